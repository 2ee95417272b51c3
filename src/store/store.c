#include "store/store.h"

#include "base/language.h"
#include "store/schema.h"
#include "store/tables.h"
#include "store/writer.h"

#include <stdlib.h>
#include <sys/stat.h>

// How long quitting waits for another program to let go of the save.
#define LOCK_PATIENCE (15 * SECOND)

// How long a frame may wait to read a cold table, before it reads in spite of the lock.
enum { READER_PATIENCE_MS = 100 };

struct Store {
    StoreMode mode;
    SaveFile file;
    Database *memory;
    Database *reader; // of the cold tables in the file; NULL until needed
    ino_t reader_file;
    bool unread; // the file could not be loaded, and is left alone
    bool holds_cold_rows, told_of_rebuild;
    Writer *writer;
    Statement *uncommitted;
    bool needs_snapshot;
    Trouble lasting; // nothing is written for the rest of this run
    int bad_rows;
    Buffer set_aside_as, copied_as;
    bool replacing_tried;
    Trouble replacing;
    Buffer replaced_as;
};

static void close_reader(Store *store) {
    database_close(store->reader);
    store->reader = NULL;
}

// A reader whose file has been deleted goes on reading that, until there is a new one.
static void open_reader(Store *store) {
    struct stat status;
    if (stat(store_path(store), &status) != 0 ||
        (store->reader && status.st_ino == store->reader_file))
        return;
    close_reader(store);
    store->reader = database_open(store->file.path, DATABASE_NORMAL);
    store->reader_file = status.st_ino;
}

static Trouble read_file(Store *store, Database *file, SchemaReport *report) {
    database_close(store->memory);
    return schema_load(file, &store->memory, false, report);
}

static Trouble start_empty(Store *store) {
    close_reader(store);
    database_close(store->memory);
    store->memory = database_open_memory();
    store->needs_snapshot = true;
    return schema_create(store->memory);
}

// Fills the memory database from a file that is ours.
static Trouble load(Store *store) {
    FileFacts *facts = &store->file.loaded;
    SchemaReport report = {0};
    open_reader(store);
    Trouble first = store->reader ? read_file(store, store->reader, &report) : trouble_from_errno();
    Trouble trouble = first;
    if (first.kind == TROUBLE_LOCKED) {
        close_reader(store);
        Database *file = database_open(store->file.path, DATABASE_UNLOCKED);
        trouble = read_file(store, file, &report);
        database_close(file);
    }
    // Looked at again, since opening it may have rolled back an interrupted transaction.
    Trouble unreadable = save_file_examine(&store->file, facts);
    if (facts->empty && !unreadable.kind)
        return start_empty(store);
    if (!trouble.kind)
        trouble = facts->truncated ? (Trouble){.kind = TROUBLE_DAMAGED} : unreadable;
    if (trouble.kind) // a file read in the middle of someone's write only seems damaged
        return first.kind ? first : trouble;
    if (store->reader)
        database_script(store->reader, "PRAGMA shrink_memory");
    store->needs_snapshot = store->holds_cold_rows = report.migrated;
    store_note_bad_rows(store, report.rows_repaired);
    return trouble;
}

static Trouble judge(const SaveFile *file) {
    const FileFacts *facts = &file->loaded;
    if (facts->ours && (int32_t)facts->version > schema_version())
        return (Trouble){.kind = TROUBLE_NEWER};
    if (facts->empty || facts->ours)
        return (Trouble){0};
    // Junk under our own name is a ruined save; anywhere else it may be somebody's document.
    return (Trouble){.kind = file->is_default && !facts->other_database ? TROUBLE_DAMAGED
                                                                        : TROUBLE_FOREIGN};
}

// Returns why the file's content could not be had.
static Trouble open_file(Store *store, const char *path) {
    SaveFile *file = &store->file;
    Trouble trouble = save_file_locate(file, path);
    if (!trouble.kind)
        trouble = save_file_examine(file, &file->loaded);
    if (!trouble.kind)
        trouble = judge(file);
    if (trouble.kind && trouble.kind != TROUBLE_DAMAGED)
        return trouble;
    if (store->mode == STORE_PLAY) {
        Trouble claim = save_file_claim(file);
        if (claim.kind == TROUBLE_SECOND_COPY)
            store->lasting = claim;
    }
    if (trouble.kind)
        return trouble;
    return file->loaded.empty ? start_empty(store) : load(store);
}

Store *store_open(const char *path, StoreMode mode) {
    Store *store = memory_new(sizeof *store);
    store->mode = mode;
    store->memory = database_open_memory();
    store->writer = writer_new(&store->file);
    Trouble trouble = open_file(store, path);
    if (trouble.kind)
        start_empty(store);
    if (trouble.kind == TROUBLE_DAMAGED && store->file.claim >= 0) {
        if (save_file_set_aside(&store->file, &store->set_aside_as).kind)
            buffer_clear(&store->set_aside_as);
        else
            trouble.kind = TROUBLE_NONE;
    }
    if (trouble.kind)
        store->lasting = trouble;
    store->unread = trouble.kind != TROUBLE_NONE;
    // Without the claim, only a snapshot checks that the file is safe to write. Trying one at once
    // also tells the player straight away.
    store->needs_snapshot |= store->file.claim < 0;
    return store;
}

Database *store_database(Store *store) {
    return store->memory;
}

static bool read_rows(Database *database, const char *name, Values values, TakeRow *take,
                      void *context) {
    bool wants_more = true;
    Rows rows = database_select(database, name, values);
    while (wants_more && rows_next(&rows))
        wants_more = take(&rows, context);
    rows_finish(&rows);
    return wants_more;
}

void store_read_cold(Store *store, const char *name, Values values, TakeRow *take, void *context) {
    if (!read_rows(store->memory, name, values, take, context) || store->unread)
        return;
    open_reader(store);
    if (!store->reader)
        return;
    database_set_patience(store->reader, READER_PATIENCE_MS);
    read_rows(store->reader, name, values, take, context);
    database_script(store->reader, "PRAGMA shrink_memory");
    TroubleKind trouble = database_trouble(store->reader).kind;
    if (trouble)
        close_reader(store);
    if (trouble == TROUBLE_LOCKED) {
        Database *file = database_open(store->file.path, DATABASE_UNLOCKED);
        read_rows(file, name, values, take, context);
        database_close(file);
    }
}

void store_write(Store *store, const char *name, Values values) {
    store->holds_cold_rows = true;
    if (database_run(store->memory, name, values) >= 0)
        statement_add(&store->uncommitted, name, values);
}

static bool may_write(const Store *store) {
    return store->mode == STORE_PLAY && !store->lasting.kind &&
           !database_trouble(store->memory).kind;
}

static void send_snapshot(Store *store) {
    Database *snapshot = database_open_memory();
    database_copy(store->memory, snapshot);
    writer_send_snapshot(store->writer, snapshot);
    store->needs_snapshot = false;
}

void store_commit(Store *store) {
    Statement *statements = store->uncommitted;
    store->uncommitted = NULL;
    if (!may_write(store) || store->needs_snapshot)
        statement_free_all(statements);
    else if (statements)
        writer_send_statements(store->writer, statements);
    if (may_write(store) && (store->needs_snapshot || writer_status(store->writer).worth_retrying))
        send_snapshot(store);
    if (store->holds_cold_rows && store_is_saved(store)) {
        tables_forget_cold(store->memory);
        store->holds_cold_rows = false;
    }
}

bool store_is_saved(Store *store) {
    WriterStatus status = writer_status(store->writer);
    return may_write(store) && !store->uncommitted && !store->needs_snapshot && !status.busy &&
           !status.behind;
}

Trouble store_trouble(Store *store) {
    if (store->lasting.kind)
        return store->lasting;
    Trouble in_memory = database_trouble(store->memory);
    return in_memory.kind ? in_memory : writer_status(store->writer).trouble;
}

const char *store_path(const Store *store) {
    return store->file.path ? store->file.path : "";
}

void store_note_bad_rows(Store *store, int count) {
    if (count == 0)
        return;
    if (store->bad_rows == 0 && may_write(store)) {
        if (store->file.claim < 0)
            store->lasting = save_file_claim(&store->file);
        if (!store->lasting.kind)
            store->lasting = save_file_keep_copy(&store->file, &store->copied_as);
        if (store->lasting.kind)
            buffer_clear(&store->copied_as);
    }
    store->bad_rows += count;
    store->needs_snapshot = true;
}

bool store_is_missing(const Store *store) {
    struct stat status;
    return stat(store_path(store), &status) != 0;
}

bool store_was_rebuilt(Store *store) {
    bool news = !store->told_of_rebuild && writer_status(store->writer).set_aside_as;
    store->told_of_rebuild |= news;
    return news;
}

bool store_replace(Store *store, const char *path) {
    store_commit(store);
    writer_wait(store->writer);
    Database *other = database_open(path, DATABASE_UNLOCKED);
    Database *memory = NULL;
    Trouble trouble = store_trouble(store);
    if (!trouble.kind)
        trouble = schema_load(other, &memory, true, &(SchemaReport){0});
    if (!trouble.kind)
        trouble = save_file_keep_copy(&store->file, &store->replaced_as);
    if (!trouble.kind) {
        Database *file = database_open(store->file.path, DATABASE_NORMAL);
        database_copy(memory, file);
        trouble = database_trouble(file);
        database_close(file);
    }
    store->replacing_tried = true;
    store->replacing = trouble;
    if (!trouble.kind) {
        Database *replaced = store->memory;
        store->memory = memory;
        memory = replaced;
    }
    database_close(memory);
    database_close(other);
    return !trouble.kind;
}

static bool later_report(Store *store, Error *report) {
    const char *rebuilt = writer_status(store->writer).set_aside_as;
    if (rebuilt)
        error_set(report,
                  tr("The save was damaged, so it was written anew. The old file is now “%s”."),
                  rebuilt);
    else if (store->replacing.kind)
        error_set(report, tr("The old save could not be restored: %s."),
                  trouble_cause(store->replacing).text);
    else if (store->replacing_tried)
        error_set(report, tr("Your save is back. The one that it replaced is kept as “%s”."),
                  store->replaced_as.data);
    return rebuilt || store->replacing_tried;
}

bool store_report(Store *store, Error *report) {
    if (later_report(store, report))
        return true;
    if (store->set_aside_as.size) {
        error_set(report,
                  tr("The save was damaged, so a new one was started. The old file is now “%s”."),
                  store->set_aside_as.data);
        return true;
    }
    if (store->bad_rows == 0 || database_trouble(store->memory).kind)
        return false;
    Error kept = {""};
    if (store->copied_as.size)
        error_set(&kept, tr(" A copy of the file as it was is “%s”."), store->copied_as.data);
    error_set(report,
              tr_plural("%d entry in the save was not valid and was left out or put right.%s",
                        "%d entries in the save were not valid and were left out or put right.%s",
                        store->bad_rows),
              store->bad_rows, kept.text);
    return true;
}

bool store_close(Store *store, Error *error) {
    store_commit(store);
    Micros give_up = time_now() + LOCK_PATIENCE;
    WriterStatus status = writer_wait(store->writer);
    for (bool again = status.behind; again && may_write(store);) {
        send_snapshot(store);
        status = writer_wait(store->writer);
        again = status.trouble.kind == TROUBLE_LOCKED && time_now() < give_up;
    }
    if (status.behind)
        error_set(error, tr("The last moves were not saved to “%s”: %s."), store_path(store),
                  trouble_cause(status.trouble).text);
    writer_free(store->writer);
    close_reader(store);
    database_close(store->memory);
    save_file_free(&store->file);
    buffer_free(&store->set_aside_as);
    buffer_free(&store->copied_as);
    buffer_free(&store->replaced_as);
    free(store);
    return !status.behind;
}
