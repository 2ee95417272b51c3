#include "store/save_file.h"

#include "store/beside.h"
#include "store/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// On SMB a lock bars reading and writing too, so ours is on a byte that never holds data: in
// SQLite's lock-byte page, just after those that it locks itself. It is taken as the kind of lock
// that belongs to the descriptor, and ends with the process however that ends.
static const struct flock writers_lock = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0x40000200, .l_len = 1};

Trouble save_file_locate(SaveFile *file, const char *path) {
    *file = (SaveFile){.is_default = !path, .reading = -1, .writing = -1, .former = -1};
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char *found = NULL;
    if (path)
        found = g_strdup(path);
    else if (data && data[0] == '/')
        found = g_strconcat(data, "/orchard/orchard.db", NULL);
    else if (home && home[0])
        found = g_strconcat(home, "/.local/share/orchard/orchard.db", NULL);
    file->path = g_intern_string(found);
    g_free(found);
    return (Trouble){.kind = file->path ? TROUBLE_NONE : TROUBLE_NO_HOME};
}

static void let_go(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

void save_file_free(SaveFile *file) {
    let_go(&file->reading);
    let_go(&file->writing);
    let_go(&file->former);
}

static bool is_at(int descriptor, const char *path) {
    struct stat held;
    struct stat named;
    return descriptor >= 0 && fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

// A descriptor is closed here only if its file is no longer at the path.
static bool keep_open(int *descriptor, const char *path, int flags) {
    if (is_at(*descriptor, path))
        return true;
    let_go(descriptor);
    *descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0600);
    return *descriptor >= 0;
}

// Reads an SQLite header, by the offsets of "Database File Format" in SQLite's documentation.
static FileFacts facts_of(const uint8_t *header, const struct stat *status) {
    int64_t size = status->st_size;
    bool database = size >= 72 && memcmp(header, "SQLite format 3", 16) == 0;
    bool ours = database && bytes_big_endian(header + 68) == SCHEMA_APPLICATION_ID;
    int64_t page = header[17] == 1 ? 65536 : header[16] << 8;
    bool in_wal_mode = header[18] == 2;
    int64_t pages = page > 0 ? (size + page - 1) / page : 0;
    if (!in_wal_mode && pages < bytes_big_endian(header + 28))
        pages = bytes_big_endian(header + 28);
    return (FileFacts){.empty = size == 0,
                       .ours = ours,
                       .other_database = database && !ours,
                       .truncated = ours && size < pages * page,
                       .whole_size = pages * page,
                       .version = bytes_big_endian(header + 60),
                       .change_counter = bytes_big_endian(header + 24),
                       .counts_changes = !in_wal_mode,
                       .modified =
                           (int64_t)status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec};
}

Trouble save_file_examine(SaveFile *file, FileFacts *facts) {
    *facts = (FileFacts){.empty = true};
    if (!keep_open(&file->reading, file->path, O_RDONLY))
        return errno == ENOENT || errno == ENOTDIR ? (Trouble){0} : trouble_from_errno();
    struct stat status;
    uint8_t header[100] = {0};
    if (fstat(file->reading, &status) != 0)
        return trouble_from_errno();
    if (S_ISDIR(status.st_mode))
        return (Trouble){TROUBLE_SYSTEM, .number = EISDIR};
    if (!S_ISREG(status.st_mode))
        return (Trouble){.kind = TROUBLE_FOREIGN};
    if (pread(file->reading, header, sizeof header, 0) < 0)
        return trouble_from_errno();
    *facts = facts_of(header, &status);
    return (Trouble){0};
}

FileFacts save_file_facts_of(const char *other_path) {
    SaveFile other;
    FileFacts facts;
    save_file_locate(&other, other_path);
    if (save_file_examine(&other, &facts).kind)
        facts = (FileFacts){0};
    save_file_free(&other);
    return facts;
}

// A file that stays locked is read regardless: whatever makes no sense in it is passed over.
static Database *open_in_spite_of_lock(const char *path) {
    Database *database = database_open(path, DATABASE_READ_ONLY);
    database_number(database, "BEGIN");
    database_number(database, "PRAGMA user_version");
    if (database_take_trouble(database).kind != TROUBLE_LOCKED)
        return database;
    database_close(database);
    return database_open(path, DATABASE_UNLOCKED);
}

static Database *open_as_it_is(const SaveFile *file, bool despite_lock) {
    enum { LARGEST_SAVE = 1 << 30, WRITE_VERSION = 18, READ_VERSION = 19 };
    if (!file->known.truncated || file->known.whole_size > LARGEST_SAVE)
        return despite_lock ? open_in_spite_of_lock(file->path)
                            : database_open(file->path, DATABASE_READ_ONLY);
    size_t size = (size_t)file->known.whole_size;
    uint8_t *content = memory_new(size);
    ssize_t got = 0;
    for (size_t done = 0;
         (got = pread(file->reading, content + done, size - done, (off_t)done)) > 0;)
        done += (size_t)got;
    if (got < 0) { // SQLite will meet the same failure, and say what it is
        free(content);
        return database_open(file->path, DATABASE_READ_ONLY);
    }
    content[WRITE_VERSION] = content[READ_VERSION] = 1; // a copy in memory cannot be in WAL mode
    return database_open_bytes(content, size);
}

Database *save_file_open_damaged(const SaveFile *file, bool despite_lock) {
    Database *database = open_as_it_is(file, despite_lock);
    // With this, a definition that SQLite cannot parse costs only its own table. The connection is
    // read-only all the same.
    database_script(database, "PRAGMA writable_schema = ON");
    return database;
}

static Trouble make_folders(const SaveFile *file) {
    char *path = memory_copy_text(file->path);
    char *last = strrchr(path, '/');
    Trouble trouble = {0};
    for (char *slash = strchr(path, '/'); slash && !trouble.kind; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        if (slash == path)
            ; // the root needs no making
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
    file->claimed = false;
    Trouble trouble = make_folders(file);
    if (trouble.kind)
        return trouble;
    if (!keep_open(&file->writing, file->path, O_RDWR | O_CREAT))
        return trouble_from_errno();

    struct flock lock = writers_lock;
    file->claimed = fcntl(file->writing, F_OFD_SETLK, &lock) == 0;
    if (file->claimed)
        return (Trouble){0};
    return errno == EAGAIN || errno == EACCES ? (Trouble){.kind = TROUBLE_SECOND_COPY}
                                              : trouble_from_errno();
}

void save_file_unclaim(SaveFile *file) {
    struct flock lock = writers_lock;
    lock.l_type = F_UNLCK;
    if (file->claimed)
        fcntl(file->writing, F_OFD_SETLK, &lock);
    file->claimed = false;
}

static bool is_locked(int descriptor) {
    struct flock lock = writers_lock;
    return descriptor >= 0 && fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

// The holder of a file that has been deleted or replaced keeps its lock on that one until its next
// move, and so the file that is open is asked first.
bool save_file_is_held_by_another(SaveFile *file) {
    return is_locked(file->reading) ||
           (keep_open(&file->reading, file->path, O_RDONLY) && is_locked(file->reading));
}

bool save_file_in_use(const char *path) {
    SaveFile file;
    bool is_held = !save_file_locate(&file, path).kind && save_file_is_held_by_another(&file);
    save_file_free(&file);
    return is_held;
}

bool save_file_is_held(const SaveFile *file) {
    return file->claimed && is_at(file->writing, file->path);
}

bool save_file_is_as_left(SaveFile *file) {
    FileFacts now;
    if (save_file_examine(file, &now).kind || now.empty != file->known.empty ||
        now.ours != file->known.ours)
        return false;
    return !now.counts_changes || now.change_counter == file->known.change_counter;
}

static bool have_same_bytes(int first, int second) {
    char blocks[2][1 << 15];
    for (off_t done = 0;;) {
        ssize_t size = pread(first, blocks[0], sizeof blocks[0], done);
        if (size < 0 || pread(second, blocks[1], sizeof blocks[1], done) != size ||
            memcmp(blocks[0], blocks[1], (size_t)size) != 0)
            return false;
        if (size == 0)
            return true;
        done += size;
    }
}

// A file that is gone can still be read through its descriptor, and only it has the cold tables.
static Trouble bring_back(SaveFile *file) {
    Trouble trouble = save_file_claim(file); // claiming makes the folder, and a link's target
    if (!trouble.kind)
        trouble = beside_copy(file->former, file->path);
    file->claimed = false;
    return trouble;
}

bool save_file_has_gone(const SaveFile *file) {
    return file->claimed && !is_at(file->writing, file->path);
}

void save_file_keep_former(SaveFile *file) {
    if (!save_file_has_gone(file))
        return;
    file->former = file->writing;
    file->writing = -1;
    file->claimed = false;
}

// The former file is let go only for one that has its bytes: the path may have been deleted again
// before the claim, which then makes an empty file.
static Trouble claim_in_place_of_former(SaveFile *file) {
    Trouble trouble = save_file_claim(file);
    if (trouble.kind)
        return trouble;
    if (!have_same_bytes(file->former, file->writing)) {
        save_file_unclaim(file);
        return (Trouble){TROUBLE_SYSTEM, .number = ENOENT};
    }
    let_go(&file->former);
    return save_file_examine(file, &file->known); // the file may have gone during our last write
}

Trouble save_file_renew_claim(SaveFile *file) {
    save_file_keep_former(file);
    if (file->claimed)
        return (Trouble){0};
    FileFacts now;
    Trouble trouble = save_file_examine(file, &now);
    if (trouble.kind)
        return trouble;
    if (file->former < 0) { // the file has never been ours
        if (!now.empty && !save_file_is_as_left(file))
            return (Trouble){.kind = TROUBLE_REPLACED};
        file->known = now;
        return save_file_claim(file);
    }
    if (now.empty)
        trouble = bring_back(file);
    else if (!have_same_bytes(file->former, file->reading))
        trouble.kind = TROUBLE_REPLACED;
    return trouble.kind ? trouble : claim_in_place_of_former(file);
}

Trouble save_file_move_to(SaveFile *file, const char *path) {
    file->is_default &= path == file->path;
    file->path = path;
    let_go(&file->former);
    Trouble trouble = save_file_examine(file, &file->known);
    return trouble.kind ? trouble : save_file_claim(file);
}

Trouble save_file_keep_copy(const SaveFile *file, const char **name) {
    const char *copy = beside_numbered(file->path, "copy");
    Trouble trouble = beside_copy(file->writing, copy);
    *name = trouble.kind ? NULL : copy;
    return trouble;
}

Trouble save_file_keep_format(const SaveFile *file, FileFacts facts) {
    const char *name = beside(file->path, phrase(".format-%u", facts.version).text);
    FileFacts kept = save_file_facts_of(name);
    if (kept.empty)
        return beside_copy(file->writing, name);
    if (kept.ours && kept.change_counter == facts.change_counter)
        return (Trouble){0};
    return save_file_keep_copy(file, &name); // the name is taken
}
