#include "store/file_updater.h"

#include "model/album.h"
#include "store/beside.h"
#include "store/schema.h"
#include "store/tables.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

// A snapshot is tried so often if the file goes while it is being written.
enum { SNAPSHOT_TRIES = 3 };

static const Trouble replaced = {.kind = TROUBLE_REPLACED};

void file_updater_disconnect(FileUpdater *updater) {
    database_close(updater->connection); // closing rolls back an open transaction
    updater->connection = NULL;
}

static Database *connection(FileUpdater *updater) {
    if (!updater->connection)
        updater->connection = database_open(updater->file->path, DATABASE_NORMAL);
    return updater->connection;
}

// Begins a transaction. The file's header is judged under SQLite's lock, when any journal has been
// rolled back.
static Trouble begin(FileUpdater *updater) {
    if (!database_script(connection(updater), "BEGIN IMMEDIATE"))
        return database_trouble(updater->connection);
    return save_file_is_as_left(updater->file) ? (Trouble){0} : replaced;
}

static Trouble commit(FileUpdater *updater) {
    if (!database_trouble(updater->connection).kind &&
        database_script(updater->connection, "COMMIT"))
        save_file_examine(updater->file, &updater->file->known);
    return database_trouble(updater->connection);
}

Trouble file_updater_repeat(FileUpdater *updater, const Statement *statements) {
    Trouble trouble = save_file_is_held(updater->file) ? begin(updater) : replaced;
    if (!trouble.kind) {
        statement_run_all(statements, updater->connection);
        trouble = commit(updater);
    }
    if (trouble.kind)
        file_updater_disconnect(updater);
    return trouble.kind && save_file_has_gone(updater->file) ? replaced : trouble;
}

// Overwrites the whole file with the snapshot. That suits a new file, and one of an older format,
// whose cold rows are all in the snapshot.
static Trouble replace_content(FileUpdater *updater, Database *snapshot) {
    SaveFile *file = updater->file;
    database_number(connection(updater), "PRAGMA user_version"); // rolls a journal back
    Trouble trouble = database_trouble(updater->connection);
    if (!trouble.kind && !save_file_is_as_left(file))
        trouble = replaced;
    if (!trouble.kind && !file->known.empty)
        trouble = save_file_keep_format(file, file->known);
    if (trouble.kind)
        return trouble;
    if (database_copy(snapshot, updater->connection))
        save_file_examine(file, &file->known);
    return database_trouble(updater->connection);
}

static Trouble update_tables(FileUpdater *updater, Database *snapshot) {
    database_script(connection(updater), "PRAGMA foreign_keys = OFF");
    Trouble trouble = begin(updater);
    if (trouble.kind)
        return trouble;
    tables_write(snapshot, updater->connection);
    return database_trouble(snapshot).kind ? database_trouble(snapshot) : commit(updater);
}

static Trouble write_snapshot(FileUpdater *updater, Database *snapshot) {
    FileFacts known = updater->file->known;
    Trouble trouble = known.empty || (int)known.version < schema_version()
                          ? replace_content(updater, snapshot)
                          : update_tables(updater, snapshot);
    file_updater_disconnect(updater);
    return trouble;
}

// A file that has been overwritten may have other photos under the names of ours. Those that came
// from the snapshot are ours in any case.
static void remove_foreign_photos(Database *fresh, Database *snapshot, Database *source) {
    for (Rows rows = database_select(source, "album.digests", NO_VALUES); rows_next(&rows);) {
        int id = rows_int(&rows, 0);
        if (!database_has_rows(snapshot, "picture.row", VALUES(TEXT(album_picture(id).text))))
            database_run(fresh, "picture.remove_foreign",
                         VALUES(NUMBER(id), TEXT(rows_text(&rows, 1))));
    }
}

// Makes a save at `path` of the snapshot, and of whatever cold rows can be read from `source`,
// which may be NULL. If the new file `is_beside` that one, the source may be locked, or no longer
// ours.
static Trouble make_anew(const char *path, Database *snapshot, const SaveFile *source,
                         bool is_beside, SalvageLosses *losses) {
    unlink(beside(path, "-journal"));
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return trouble_from_errno();
    close(descriptor);
    Database *fresh = database_open(path, DATABASE_NORMAL);
    Trouble trouble = {0};
    if (database_copy(snapshot, fresh) && source) {
        Database *old = save_file_open_damaged(source, is_beside);
        trouble = salvage_tables(old, fresh, true, losses);
        if (is_beside)
            remove_foreign_photos(fresh, snapshot, old);
        database_close(old);
        database_run(fresh, "picture.remove_unused", NO_VALUES);
        database_run(fresh, "picture.remove_medium", NO_VALUES);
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
static Trouble rebuild(FileUpdater *updater, Database *snapshot) {
    SaveFile *file = updater->file;
    const char *part = beside(file->path, ".part");
    const char *aside = beside_numbered(file->path, "damaged");
    SalvageLosses losses = {0};
    Trouble trouble =
        make_anew(part, snapshot, updater->damage == DAMAGE_TOTAL ? NULL : file, false, &losses);
    if (!trouble.kind)
        trouble = beside_swap(file->path, part, aside);
    if (trouble.kind)
        return trouble;
    updater->damage = DAMAGE_NONE;
    updater->relocation.set_aside_as = aside;
    updater->relocation.losses = losses;
    return save_file_move_to(file, file->path);
}

// Leaves the save alone for that reason, and goes on in a new file beside it. The cold rows that
// the snapshot lacks come from the file that was ours or, if that was overwritten in place, from
// the one that is there now.
static Trouble divert(FileUpdater *updater, const Snapshot *snapshot, Trouble reason) {
    SaveFile *file = updater->file;
    const char *name = beside_numbered(file->path, "conflict");
    const SaveFile *source = snapshot->has_cold_rows ? NULL : file;
    SalvageLosses losses = {0};
    save_file_keep_former(file);
    Trouble trouble = file->former >= 0 ? beside_copy(file->former, name)
                                        : make_anew(name, snapshot->content, source, true, &losses);
    if (trouble.kind)
        return trouble;
    updater->damage = DAMAGE_NONE;
    updater->relocation.diverted_to = name;
    updater->relocation.diverted_for = reason;
    updater->relocation.losses = losses;
    trouble = save_file_move_to(file, name);
    return trouble.kind ? trouble : write_snapshot(updater, snapshot->content);
}

// Gives ENOENT if the file goes meanwhile, whatever SQLite or its header makes of that.
static Trouble write_to_save(FileUpdater *updater, Database *snapshot) {
    SaveFile *file = updater->file;
    Trouble trouble = save_file_renew_claim(file);
    if (!trouble.kind && updater->damage)
        trouble.kind = save_file_is_as_left(file) ? TROUBLE_DAMAGED : TROUBLE_REPLACED;
    if (!trouble.kind)
        trouble = write_snapshot(updater, snapshot);
    return trouble.kind && save_file_has_gone(file) ? (Trouble){TROUBLE_SYSTEM, .number = ENOENT}
                                                    : trouble;
}

Trouble file_updater_snapshot(FileUpdater *updater, const Snapshot *snapshot) {
    file_updater_disconnect(updater);
    if (!updater->damage && !updater->relocation.set_aside_as)
        updater->damage = snapshot->damage;
    if (snapshot->detour.kind && !updater->relocation.diverted_to)
        return divert(updater, snapshot, snapshot->detour);
    Trouble trouble = write_to_save(updater, snapshot->content);
    for (int tries = 1; trouble.number == ENOENT && tries < SNAPSHOT_TRIES; tries++)
        trouble = write_to_save(updater, snapshot->content);

    if (trouble.kind == TROUBLE_REPLACED || trouble.kind == TROUBLE_SECOND_COPY)
        trouble = divert(updater, snapshot, trouble);
    // The file is rebuilt only once in a run: a disk that ruins every file must not be filled with
    // them.
    if (trouble.kind == TROUBLE_DAMAGED && !updater->relocation.set_aside_as)
        trouble = rebuild(updater, snapshot->content);
    return trouble;
}
