#include "shell/folder.h"

#include "base/language.h"
#include "base/utf8.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

void folder_free(Folder *folder) {
    for (int i = 0; i < folder->count; i++)
        free(folder->entries[i].name);
    free(folder->entries);
    free(folder->path);
    memset(folder, 0, sizeof *folder);
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcasecmp(a->name, b->name);
}

static bool is_folder(DIR *directory, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return fstatat(dirfd(directory), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
}

bool folder_go(Folder *folder, const char *path) {
    char *absolute = realpath(path, NULL);
    DIR *directory = absolute ? opendir(absolute) : NULL;
    if (!directory) {
        error_set(&folder->error, tr("Cannot open “%s”: %s."), path, error_cause(errno));
        free(absolute);
        return false;
    }
    folder_free(folder);
    folder->path = absolute;
    utf8_copy(folder->typed, sizeof folder->typed, absolute);
    for (struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        if (entry->d_name[0] == '.')
            continue;
        folder->entries =
            memory_grow(folder->entries, folder->count, &folder->capacity, sizeof(FolderEntry));
        folder->entries[folder->count++] =
            (FolderEntry){memory_copy_text(entry->d_name), is_folder(directory, entry)};
    }
    closedir(directory);
    if (folder->entries)
        qsort(folder->entries, (size_t)folder->count, sizeof(FolderEntry), compare_entries);
    return true;
}

void folder_resolve(const Folder *folder, const char *name, Buffer *path) {
    const char *home = getenv("HOME");
    buffer_clear(path);
    if (home && name[0] == '~' && (name[1] == '/' || !name[1]))
        buffer_print(path, "%s%s", home, name + 1);
    else if (name[0] == '/' || !folder->path)
        buffer_add_text(path, name);
    else
        buffer_print(path, "%s/%s", strcmp(folder->path, "/") == 0 ? "" : folder->path, name);
}
