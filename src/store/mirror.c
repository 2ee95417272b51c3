#include "store/mirror.h"

#include "store/beside.h"
#include "store/schema.h"
#include "store/tables.h"

#include <fcntl.h>
#include <unistd.h>

static const Trouble replaced = {.kind = TROUBLE_REPLACED};

void mirror_disconnect(Mirror *mirror) {
    database_close(mirror->connection); // which rolls back
    mirror->connection = NULL;
}

static Database *connection(Mirror *mirror) {
    if (!mirror->connection)
        mirror->connection = database_open(mirror->file->path, DATABASE_NORMAL);
    return mirror->connection;
}

// The header is judged under SQLite's lock, when any journal has been rolled back.
static Trouble begin(Mirror *mirror) {
    if (!database_script(connection(mirror), "BEGIN IMMEDIATE"))
        return database_trouble(mirror->connection);
    return save_file_is_as_left(mirror->file) ? (Trouble){0} : replaced;
}

static Trouble commit(Mirror *mirror) {
    if (!database_trouble(mirror->connection).kind && database_script(mirror->connection, "COMMIT"))
        save_file_examine(mirror->file, &mirror->file->known);
    return database_trouble(mirror->connection);
}

Trouble mirror_repeat(Mirror *mirror, const Statement *statements) {
    Trouble trouble = save_file_is_held(mirror->file) ? begin(mirror) : replaced;
    if (!trouble.kind) {
        statement_run_all(statements, mirror->connection);
        trouble = commit(mirror);
    }
    if (trouble.kind)
        mirror_disconnect(mirror);
    return trouble;
}

// For a new file, and one of an older format, whose cold rows are all in the snapshot.
static Trouble replace_content(Mirror *mirror, Database *snapshot) {
    SaveFile *file = mirror->file;
    database_number(connection(mirror), "PRAGMA user_version"); // rolls a journal back
    Trouble trouble = database_trouble(mirror->connection);
    if (!trouble.kind && !save_file_is_as_left(file))
        trouble = replaced;
    if (!trouble.kind && !file->known.empty)
        trouble = save_file_keep_format(file, file->known);
    if (trouble.kind)
        return trouble;
    if (database_copy(snapshot, mirror->connection))
        save_file_examine(file, &file->known);
    return database_trouble(mirror->connection);
}

static Trouble update_tables(Mirror *mirror, Database *snapshot) {
    database_script(connection(mirror), "PRAGMA foreign_keys = OFF");
    Trouble trouble = begin(mirror);
    if (trouble.kind)
        return trouble;
    tables_write(snapshot, mirror->connection);
    return database_trouble(snapshot).kind ? database_trouble(snapshot) : commit(mirror);
}

static Trouble write_snapshot(Mirror *mirror, Database *snapshot) {
    FileFacts known = mirror->file->known;
    Trouble trouble = known.empty || (int)known.version < schema_version()
                          ? replace_content(mirror, snapshot)
                          : update_tables(mirror, snapshot);
    mirror_disconnect(mirror);
    return trouble;
}

// Makes a save at `path` of the snapshot, and of whatever cold rows can be read from `source`,
// which may be NULL.
static Trouble make_anew(const char *path, Database *snapshot, const SaveFile *source,
                         bool despite_lock, Losses *losses) {
    unlink(beside(path, "-journal"));
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return trouble_from_errno();
    close(descriptor);
    Database *fresh = database_open(path, DATABASE_NORMAL);
    Trouble trouble = {0};
    if (database_copy(snapshot, fresh) && source) {
        Database *old = save_file_open_damaged(source, despite_lock);
        trouble = salvage_tables(old, fresh, true, losses);
        database_close(old);
        database_run(fresh, "picture.remove_unused", NO_VALUES);
    }
    database_run(fresh, "picture.remove_cut", NO_VALUES);
    salvage_count_pictures(fresh, losses);
    if (!trouble.kind)
        trouble = database_trouble(fresh);
    database_close(fresh);
    if (trouble.kind)
        unlink(path);
    return trouble;
}

// The damaged file keeps its place until the new one is whole, so a kill loses nothing.
static Trouble rebuild(Mirror *mirror, Database *snapshot) {
    SaveFile *file = mirror->file;
    const char *part = beside(file->path, ".part");
    const char *aside = beside_numbered(file->path, "damaged");
    Losses losses = {0};
    Trouble trouble =
        make_anew(part, snapshot, mirror->damage == DAMAGE_TOTAL ? NULL : file, false, &losses);
    if (!trouble.kind)
        trouble = beside_swap(file->path, part, aside);
    if (trouble.kind)
        return trouble;
    mirror->damage = DAMAGE_NONE;
    mirror->fate.set_aside_as = aside;
    mirror->fate.losses = losses;
    return save_file_move_to(file, file->path);
}

// Leaves the save alone for that reason, and goes on in a new file beside it. The pictures come
// from the file that was ours or, if that was overwritten in place, from the one that is there now.
static Trouble divert(Mirror *mirror, Database *snapshot, Trouble reason) {
    SaveFile *file = mirror->file;
    const char *name = beside_numbered(file->path, "conflict");
    const SaveFile *source = mirror->damage == DAMAGE_TOTAL ? NULL : file;
    Trouble trouble = file->former >= 0 ? beside_copy(file->former, name)
                                        : make_anew(name, snapshot, source, true, &(Losses){0});
    if (trouble.kind)
        return trouble;
    mirror->damage = DAMAGE_NONE;
    mirror->fate.diverted_to = name;
    mirror->fate.diverted_for = reason;
    trouble = save_file_move_to(file, name);
    return trouble.kind ? trouble : write_snapshot(mirror, snapshot);
}

Trouble mirror_snapshot(Mirror *mirror, Database *snapshot) {
    SaveFile *file = mirror->file;
    mirror_disconnect(mirror);
    if (mirror->detour.kind && !mirror->fate.diverted_to)
        return divert(mirror, snapshot, mirror->detour);
    Trouble trouble = save_file_renew_claim(file);
    if (!trouble.kind && mirror->damage)
        trouble.kind = save_file_is_as_left(file) ? TROUBLE_DAMAGED : TROUBLE_REPLACED;
    if (!trouble.kind)
        trouble = write_snapshot(mirror, snapshot);

    if (trouble.kind == TROUBLE_REPLACED || trouble.kind == TROUBLE_SECOND_COPY)
        trouble = divert(mirror, snapshot, trouble);
    // Once in a run: a disk that ruins every file must not be filled with them.
    if (trouble.kind == TROUBLE_DAMAGED && !mirror->fate.set_aside_as)
        trouble = rebuild(mirror, snapshot);
    return trouble;
}
