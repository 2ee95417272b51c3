#include "media/folder.h"

#include "media/picture.h"
#include "media/uri_list.h"

#include <dirent.h>
#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

void folder_free(Folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
        g_free(folder->entries[i].key);
    }
    free(folder->entries);
    free(folder->path);
    memset(folder, 0, sizeof *folder);
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcmp(a->key, b->key);
}

// Returns the name in a form for comparing without letter case. The caller frees it with g_free.
static char *folded(const char *name) {
    char *valid = g_utf8_make_valid(name, -1);
    char *result = g_utf8_casefold(valid, -1);
    g_free(valid);
    return result;
}

static void add_entry(Folder *folder, const char *name, bool only_pictures) {
    char *path = g_build_filename(folder->path, name, NULL);
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (is_folder || !only_pictures || picture_can_load(path)) {
        char *plain = folded(name);
        folder->entries =
            memory_grow(folder->entries, folder->count, &folder->capacity, sizeof(FolderEntry));
        folder->entries[folder->count++] = (FolderEntry){
            memory_copy_text(name), g_utf8_collate_key_for_filename(plain, -1), is_folder, false};
        g_free(plain);
    }
    g_free(path);
}

bool folder_go(Folder *folder, const char *path, bool only_pictures) {
    char *absolute = realpath(path, NULL);
    DIR *directory = absolute ? opendir(absolute) : NULL;
    if (!directory) {
        int cause = errno;
        free(absolute);
        errno = cause;
        return false;
    }
    folder_free(folder);
    folder->path = absolute;
    for (struct dirent *entry = readdir(directory); entry; entry = readdir(directory))
        if (entry->d_name[0] != '.')
            add_entry(folder, entry->d_name, only_pictures);
    closedir(directory);
    if (folder->entries)
        qsort(folder->entries, (size_t)folder->count, sizeof(FolderEntry), compare_entries);
    return true;
}

static void join(const Folder *folder, const char *name, Buffer *path) {
    buffer_clear(path);
    buffer_print(path, "%s/%s", strcmp(folder->path, "/") == 0 ? "" : folder->path, name);
}

void folder_entry_path(const Folder *folder, int index, Buffer *path) {
    join(folder, folder->entries[index].name, path);
}

void folder_resolve(const Folder *folder, const char *typed, Buffer *path) {
    char **addressed = uri_list_paths(typed);
    buffer_clear(path);
    if (typed[0] == '~' && (typed[1] == '/' || !typed[1]))
        buffer_print(path, "%s%s", g_get_home_dir(), typed + 1);
    else if (*addressed || typed[0] == '/' || !folder->path)
        buffer_add_text(path, *addressed ? *addressed : typed);
    else
        join(folder, typed, path);
    g_strfreev(addressed);
}

int folder_find(const Folder *folder, int first, const char *start) {
    char *wanted = folded(start);
    int found = -1;
    for (int i = 0; i < folder->count && found < 0; i++) {
        char *name = folded(folder->entries[(first + i) % folder->count].name);
        found = g_str_has_prefix(name, wanted) ? (first + i) % folder->count : -1;
        g_free(name);
    }
    g_free(wanted);
    return found;
}

const char *folder_of_pictures(void) {
    static char *usual;
    const char *named = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    if (!named && !usual)
        usual = g_build_filename(g_get_home_dir(), "Pictures", NULL);
    named = named ? named : usual;
    return g_file_test(named, G_FILE_TEST_IS_DIR) ? named : NULL;
}
