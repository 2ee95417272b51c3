#include "store/beside.h"

#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const journals[] = {"-journal", "-wal", "-shm"};

static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

const char *beside(const char *path, const char *ending) {
    char *target = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
    char *name = g_strconcat(target ? target : path, ending, NULL);
    const char *lasting = g_intern_string(name);
    g_free(name);
    free(target);
    return lasting;
}

const char *beside_numbered(const char *path, const char *kind) {
    for (int number = 1;; number++) {
        const char *name = beside(path, phrase(".%s-%d", kind, number).text);
        if (!exists(name))
            return name;
    }
}

bool beside_has_journal(const char *path) {
    for (int i = 0; i < COUNT(journals); i++)
        if (exists(beside(path, journals[i])))
            return true;
    return false;
}

// A new name lasts through a power cut only once its folder has been synced. Some file systems
// cannot do that, and the name is there all the same.
static bool rename_for_good(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return false;
    char *name = g_path_get_dirname(to);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    g_free(name);
    return true;
}

static bool copy_bytes(int from, int to) {
    char block[1 << 16];
    for (off_t done = 0;;) {
        ssize_t size = pread(from, block, sizeof block, done);
        if (size <= 0)
            return size == 0 && fsync(to) == 0;
        size = write(to, block, (size_t)size);
        if (size < 0)
            return false;
        done += size;
    }
}

Trouble beside_copy(int from, const char *name) {
    const char *part = beside(name, ".part");
    int to = open(part, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (to < 0)
        return trouble_from_errno();
    Trouble trouble = copy_bytes(from, to) ? (Trouble){0} : trouble_from_errno();
    close(to);
    if (!trouble.kind && !rename_for_good(part, beside(name, "")))
        trouble = trouble_from_errno();
    if (trouble.kind)
        unlink(part);
    return trouble;
}

Trouble beside_swap(const char *path, const char *fresh, const char *aside) {
    const char *target = beside(path, "");
    // Linking the old file to its second name first leaves a save at the path at every moment. FAT
    // and some network shares have no links.
    if (link(target, aside) != 0 && rename(target, aside) != 0)
        return trouble_from_errno();
    // A journal belongs with its database, and must not be applied to the new one.
    for (int i = 0; i < COUNT(journals); i++)
        rename(beside(target, journals[i]), beside(aside, journals[i]));
    return rename_for_good(fresh, target) ? (Trouble){0} : trouble_from_errno();
}
