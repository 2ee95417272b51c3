#include "store/store.h"

#include "base/language.h"
#include "store/schema.h"
#include "store/writer.h"

#include <stdlib.h>

// How long quitting waits for another program to let go of the save.
#define LOCK_PATIENCE (15 * SECOND)

struct Store {
    StoreMode mode;
    SaveFile file;
    Database *memory;
    Writer *writer;
    Statement *uncommitted;
    bool needs_snapshot;
    Trouble lasting; // nothing is written for the rest of this run
    int bad_rows;
    Buffer set_aside_as, copied_as;
};

static Trouble read_file(Store *store, DatabaseAccess access) {
    Database *file = database_open(store->file.path, access);
    database_close(store->memory);
    store->memory = database_open_memory();
    database_copy(file, store->memory);
    database_close(file);
    return database_trouble(store->memory);
}

// Fills the memory database from a file that is ours or empty.
static Trouble load(Store *store) {
    FileFacts *facts = &store->file.loaded;
    Trouble locked = {0};
    if (!facts->empty) {
        Trouble trouble = read_file(store, DATABASE_NORMAL);
        if (trouble.kind == TROUBLE_LOCKED) {
            locked = trouble;
            trouble = read_file(store, DATABASE_UNLOCKED);
        }
        // Looked at again, since opening it may have rolled back an interrupted transaction.
        if (!trouble.kind)
            trouble = save_file_examine(&store->file, facts);
        if (!trouble.kind && facts->truncated)
            trouble.kind = TROUBLE_DAMAGED;
        if (trouble.kind)
            return locked.kind ? locked : trouble;
    }
    SchemaReport report = {0};
    Trouble trouble = schema_prepare(store->memory, &report);
    if (trouble.kind) // a file read in the middle of someone's write only seems damaged
        return locked.kind ? locked : trouble;
    store->needs_snapshot = report.migrated;
    store_note_bad_rows(store, report.rows_repaired);
    return trouble;
}

static void start_empty(Store *store) {
    database_close(store->memory);
    store->memory = database_open_memory();
    schema_prepare(store->memory, &(SchemaReport){0});
    store->needs_snapshot = true;
}

static Trouble judge(const SaveFile *file) {
    const FileFacts *facts = &file->loaded;
    if (facts->ours && (int32_t)facts->version > schema_version())
        return (Trouble){TROUBLE_NEWER, 0};
    if (facts->empty || facts->ours)
        return (Trouble){0};
    // Junk under our own name is a ruined save; anywhere else it may be somebody's document.
    return (Trouble){file->is_default && !facts->other_database ? TROUBLE_DAMAGED : TROUBLE_FOREIGN,
                     0};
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
    return trouble.kind ? trouble : load(store);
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
    // Without the claim, only a snapshot checks that the file is safe to write. Trying one at once
    // also tells the player straight away.
    store->needs_snapshot |= store->file.claim < 0;
    return store;
}

Database *store_database(Store *store) {
    return store->memory;
}

void store_write(Store *store, const char *name, Values values) {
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

bool store_loading_report(const Store *store, Error *report) {
    if (store->set_aside_as.size) {
        error_set(report,
                  tr("The save was damaged, so a new one was started. The old file is now “%s”."),
                  store->set_aside_as.data);
        return true;
    }
    if (store->bad_rows == 0)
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
                  trouble_cause(status.trouble));
    writer_free(store->writer);
    database_close(store->memory);
    save_file_free(&store->file);
    buffer_free(&store->set_aside_as);
    buffer_free(&store->copied_as);
    free(store);
    return !status.behind;
}
