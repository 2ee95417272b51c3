#include "store/save_file.h"

#include "store/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

Trouble save_file_locate(SaveFile *file, const char *path) {
    *file = (SaveFile){.is_default = !path, .claim = -1, .vanished = -1};
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    Buffer found = {0};
    if (path)
        buffer_add_text(&found, path);
    else if (data && data[0] == '/')
        buffer_print(&found, "%s/orchard/orchard.db", data);
    else if (home && home[0])
        buffer_print(&found, "%s/.local/share/orchard/orchard.db", home);
    file->path = found.data;
    return (Trouble){.kind = file->path ? TROUBLE_NONE : TROUBLE_NO_HOME};
}

static void release_claim(SaveFile *file) {
    if (file->claim >= 0)
        close(file->claim);
    file->claim = -1;
}

void save_file_free(SaveFile *file) {
    release_claim(file);
    if (file->vanished >= 0)
        close(file->vanished);
    free(file->path);
}

// The offsets are those of "Database File Format" in SQLite's documentation.
static FileFacts facts_of(const uint8_t *header, off_t size) {
    bool database = size >= 72 && memcmp(header, "SQLite format 3", 16) == 0;
    bool ours = database && bytes_big_endian(header + 68) == SCHEMA_APPLICATION_ID;
    off_t page = header[17] == 1 ? 65536 : header[16] << 8;
    return (FileFacts){.empty = size == 0,
                       .ours = ours,
                       .other_database = database && !ours,
                       .truncated = ours && page > 0 && size % page != 0,
                       .version = bytes_big_endian(header + 60),
                       .change_counter = bytes_big_endian(header + 24)};
}

Trouble save_file_examine(const SaveFile *file, FileFacts *facts) {
    *facts = (FileFacts){.empty = true};
    int descriptor = open(file->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return errno == ENOENT || errno == ENOTDIR ? (Trouble){0} : trouble_from_errno();
    Trouble trouble = {0};
    struct stat status;
    uint8_t header[100] = {0};
    if (fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode))
        trouble =
            (Trouble){S_ISDIR(status.st_mode) ? TROUBLE_SYSTEM : TROUBLE_FOREIGN, .number = EISDIR};
    else if (fstat(descriptor, &status) != 0 || read(descriptor, header, sizeof header) < 0)
        trouble = trouble_from_errno();
    else
        *facts = facts_of(header, status.st_size);
    close(descriptor);
    return trouble;
}

static Trouble make_folders(const SaveFile *file) {
    char *path = memory_copy_text(file->path);
    char *last = strrchr(path, '/');
    Trouble trouble = {0};
    for (char *slash = strchr(path, '/'); slash && !trouble.kind; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        if (slash == path)
            ; // the root
        else if (stat(path, &status) != 0)
            trouble = mkdir(path, 0700) == 0 || errno == EEXIST ? trouble : trouble_from_errno();
        else if (slash == last && file->is_default && status.st_mode & 077)
            chmod(path, status.st_mode & 0700);
        *slash = '/';
    }
    free(path);
    return trouble;
}

Trouble save_file_claim(SaveFile *file) {
    release_claim(file);
    Trouble trouble = make_folders(file);
    if (trouble.kind)
        return trouble;
    file->claim = open(file->path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file->claim < 0)
        return trouble_from_errno();
    // On SMB a lock bars reading and writing too, so ours is on a byte that never holds data: in
    // SQLite's lock-byte page, just after those that it locks itself. This kind of lock belongs to
    // the descriptor, and ends with the process however that ends.
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0x40000200, .l_len = 1};
    struct flock of_orchard_1_0 = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    bool locked = fcntl(file->claim, F_OFD_SETLK, &lock) == 0 &&
                  fcntl(file->claim, F_OFD_GETLK, &of_orchard_1_0) == 0;
    if (locked && of_orchard_1_0.l_type == F_UNLCK)
        return (Trouble){0};
    trouble = locked || errno == EAGAIN || errno == EACCES ? (Trouble){.kind = TROUBLE_SECOND_COPY}
                                                           : trouble_from_errno();
    release_claim(file);
    return trouble;
}

static bool copy_bytes(int from, int to) {
    off_t offset = 0;
    ssize_t sent = 1;
    while (sent > 0)
        sent = sendfile(to, from, &offset, 1 << 20);
    return sent == 0 && fsync(to) == 0;
}

// A deleted file can still be read through the old claim, and only it has the cold tables.
static Trouble bring_back(SaveFile *file) {
    if (copy_bytes(file->vanished, file->claim))
        return (Trouble){0};
    Trouble trouble = trouble_from_errno();
    unlink(file->path);
    return trouble;
}

Trouble save_file_renew_claim(SaveFile *file) {
    struct stat held;
    struct stat named;
    if (file->claim >= 0 && fstat(file->claim, &held) == 0 && stat(file->path, &named) == 0 &&
        held.st_dev == named.st_dev && held.st_ino == named.st_ino)
        return (Trouble){0};
    if (file->claim >= 0) {
        if (file->vanished >= 0)
            close(file->vanished);
        file->vanished = file->claim;
        file->claim = -1;
    }
    FileFacts now;
    Trouble trouble = save_file_claim(file);
    if (!trouble.kind)
        trouble = save_file_examine(file, &now);
    if (!trouble.kind && !now.empty &&
        !(now.ours && file->loaded.ours && now.change_counter == file->loaded.change_counter))
        trouble.kind = TROUBLE_REPLACED;
    if (!trouble.kind && now.empty && file->vanished >= 0)
        trouble = bring_back(file);
    if (trouble.kind)
        release_claim(file);
    return trouble;
}

// Creates PATH.KIND-N for the first N that is free, and returns its descriptor.
static int create_beside(const SaveFile *file, const char *kind, Buffer *name) {
    for (int number = 1;; number++) {
        buffer_clear(name);
        buffer_print(name, "%s.%s-%d", file->path, kind, number);
        int descriptor = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

// Keeps errno as the cause, and leaves no half-made file behind.
static Trouble abandon(Buffer *name) {
    Trouble trouble = trouble_from_errno();
    unlink(name->data);
    return trouble;
}

Trouble save_file_set_aside(SaveFile *file, Buffer *name) {
    int descriptor = create_beside(file, "damaged", name);
    if (descriptor < 0)
        return trouble_from_errno();
    close(descriptor);
    if (rename(file->path, name->data) != 0)
        return abandon(name);
    // A journal belongs with its database, and must not be applied to the new one.
    static const char *const companions[] = {"-journal", "-wal", "-shm"};
    for (int i = 0; i < COUNT(companions); i++) {
        Buffer from = {0};
        Buffer to = {0};
        buffer_print(&from, "%s%s", file->path, companions[i]);
        buffer_print(&to, "%s%s", name->data, companions[i]);
        rename(from.data, to.data);
        buffer_free(&from);
        buffer_free(&to);
    }
    file->loaded = (FileFacts){.empty = true};
    return save_file_claim(file);
}

Trouble save_file_keep_copy(const SaveFile *file, Buffer *name) {
    int descriptor = create_beside(file, "copy", name);
    if (descriptor < 0)
        return trouble_from_errno();
    Trouble trouble = copy_bytes(file->claim, descriptor) ? (Trouble){0} : abandon(name);
    close(descriptor);
    return trouble;
}

// The copy gets its name only once it is whole.
static Trouble copy_whole(const SaveFile *file, const char *name) {
    Buffer part = {0};
    buffer_print(&part, "%s.part", name);
    int descriptor = open(part.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool made =
        descriptor >= 0 && copy_bytes(file->claim, descriptor) && rename(part.data, name) == 0;
    Trouble trouble = made ? (Trouble){0} : abandon(&part);
    if (descriptor >= 0)
        close(descriptor);
    buffer_free(&part);
    return trouble;
}

Trouble save_file_keep_format(const SaveFile *file, FileFacts facts) {
    Buffer name = {0};
    buffer_print(&name, "%s.format-%u", file->path, facts.version);
    FileFacts kept;
    Trouble trouble = save_file_examine(&(SaveFile){.path = name.data}, &kept);
    if (!trouble.kind && kept.empty)
        trouble = copy_whole(file, name.data);
    else if (trouble.kind || kept.change_counter != facts.change_counter) // the name is taken
        trouble = save_file_keep_copy(file, &name);
    buffer_free(&name);
    return trouble;
}
