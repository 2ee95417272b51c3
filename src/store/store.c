#include "store/store.h"

#include "base/language.h"
#include "store/beside.h"
#include "store/cold_reader.h"
#include "store/loading.h"
#include "store/report.h"
#include "store/tables.h"
#include "store/writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// A write that takes longer than this is trouble, and nothing but quitting waits for it any longer.
#define WRITE_PATIENCE (5 * SECOND)

// How long quitting waits for another program to let go of the save, and how long in all.
#define LOCK_PATIENCE (15 * SECOND)
#define QUIT_PATIENCE (20 * SECOND)

static const Trouble slow = {.kind = TROUBLE_SLOW};

struct Store {
    StoreMode mode;
    SaveFile file;         // it belongs to the writer while that is busy
    const char *path;      // the file that is being saved to, or ""
    const char *save_path; // the same, until play goes to a file beside it
    Database *memory;
    ColdReader reader;
    bool reads_file, holds_cold_rows, met_own_lock;

    Writer *writer;
    Statement *uncommitted;
    bool needs_snapshot, has_written;
    KnownDamage damage; // damage that the writer is yet to hear of
    Trouble lasting;    // if set, why nothing is written for the rest of this run
    Trouble detour;     // why the save is left alone, and play must go to a file beside it
    bool is_second_copy, has_play, holds_file;
    int64_t last_played; // in seconds since 1970, cut to the minute

    StoreReport report;
    bool has_news;
};

// Whether play may go to a file beside the save. It may not if there is no home folder, or if the
// file is no save and so was named by mistake.
static bool can_go_beside(Trouble trouble) {
    bool is_no_save = trouble.kind == TROUBLE_FOREIGN ||
                      (trouble.kind == TROUBLE_SYSTEM && trouble.number == EISDIR);
    return trouble.kind && trouble.kind != TROUBLE_NO_HOME && !is_no_save;
}

static void leave_file_alone(Store *store, Trouble reason) {
    store->detour = reason;
    store->holds_file = false;
    save_file_unclaim(&store->file);
}

// A save from before the time of the last move was kept has only its file's time to go by:
// `modified`, in nanoseconds.
static void load_last_played(Store *store, int64_t modified) {
    Rows rows = database_select(store->memory, "setting.get", VALUES(TEXT("played")));
    bool is_kept = rows_next(&rows);
    store->last_played = is_kept ? rows_number(&rows, 0) : modified / 1000000000;
    rows_finish(&rows);
    if (!is_kept)
        database_run(store->memory, "setting.put",
                     VALUES(TEXT("played"), NUMBER(store->last_played)));
}

Store *store_open(const char *path, StoreMode mode) {
    Store *store = memory_new(sizeof *store);
    LoadedSave loaded = loading_run(&store->file, path, mode);
    store->mode = mode;
    store->path = store->save_path = store->file.path ? store->file.path : "";
    store->memory = loaded.memory;
    store->writer = writer_new(&store->file);
    store->is_second_copy = loaded.second_copy;
    store->holds_file = store->file.claimed;
    store->damage = loaded.damage;
    if (mode != STORE_READ && can_go_beside(loaded.trouble))
        leave_file_alone(store, loaded.trouble);
    else
        store->lasting = loaded.trouble;
    load_last_played(store, loaded.is_new ? 0 : store->file.known.modified);
    store->report.started_anew = loaded.damage && loaded.is_new;
    store->report.early_losses = loaded.losses;
    store->holds_cold_rows = loaded.is_whole;
    store->reads_file = !loaded.is_whole;
    if (store->reads_file)
        cold_reader_open(&store->reader, store->path);
    // Without the claim, only a snapshot checks that the file is safe to write. Trying one at once
    // also tells the player straight away.
    store->needs_snapshot = !store->reads_file || loaded.damage || !store->file.claimed;
    store_note_bad_rows(store, loaded.report.rows_repaired);
    return store;
}

Database *store_database(Store *store) {
    return store->memory;
}

enum { EXPORT_PATIENCE_MS = 15000 };

bool store_read_cold(Store *store, const char *name, Values values, TakeRow *take, void *context) {
    if (!database_read(store->memory, name, values, take, context) || !store->reads_file)
        return true;
    store->reader.patience_ms = store->mode == STORE_READ ? EXPORT_PATIENCE_MS : 0;
    // This is asked before the read, since afterwards the write may be over.
    bool is_writing = writer_status(store->writer).busy;
    TroubleKind trouble =
        cold_reader_read(&store->reader, store->path, name, values, take, context).kind;
    if (trouble == TROUBLE_LOCKED && is_writing)
        store->met_own_lock = true;
    if (trouble == TROUBLE_DAMAGED && !store->report.relocation.set_aside_as && !store->damage) {
        store->damage = DAMAGE_PARTIAL;
        store->needs_snapshot = true;
    }
    return trouble != TROUBLE_LOCKED;
}

bool store_is_unreadable(const Store *store) {
    return store->reader.watch.is_busy;
}

bool store_is_readable_again(Store *store) {
    if (!cold_reader_is_free_again(&store->reader))
        return false;
    store->met_own_lock = false;
    return true;
}

bool store_is_readable_soon(Store *store) {
    return store->met_own_lock && writer_status(store->writer).trouble.kind != TROUBLE_LOCKED;
}

void store_write(Store *store, const char *name, Values values) {
    store->holds_cold_rows = store->has_written = true;
    if (database_run(store->memory, name, values) >= 0)
        statement_add(&store->uncommitted, name, values);
}

void store_note_play(Store *store) {
    int64_t minute = time(NULL) / 60 * 60;
    if (minute != store->last_played)
        store_write(store, "setting.put", VALUES(TEXT("played"), NUMBER(minute)));
    store->last_played = minute;
    store->has_play = true;
}

int64_t store_last_played(Store *store) {
    return store->last_played;
}

static bool awaits_play(const Store *store) {
    return (store->is_second_copy || store->detour.kind) && !store->has_play;
}

bool store_holds_file(const Store *store) {
    return store->holds_file;
}

bool store_is_second_copy(const Store *store) {
    return store->is_second_copy && !store->has_play;
}

bool store_is_held_by_another(Store *store) {
    return store_is_second_copy(store) && save_file_is_held_by_another(&store->file);
}

bool store_plays_beside(const Store *store) {
    return store->detour.kind || store_is_second_copy(store) || store->path != store->save_path;
}

static bool may_write(const Store *store) {
    return store->mode != STORE_READ && !store->lasting.kind && !awaits_play(store) &&
           !database_trouble(store->memory).kind;
}

static void send_snapshot(Store *store) {
    Database *snapshot = database_open_memory();
    database_copy(store->memory, snapshot);
    writer_send_snapshot(store->writer,
                         (Snapshot){snapshot, !store->reads_file, store->damage, store->detour});
    store->needs_snapshot = false;
    store->damage = DAMAGE_NONE;
}

Phrase store_answer_key(const char *path) {
    return phrase("answered%s.%u", strrchr(path, '.'), save_file_facts_of(path).change_counter);
}

static void follow_relocation(Store *store) {
    Relocation relocation = writer_status(store->writer).relocation;
    if (relocation.set_aside_as == store->report.relocation.set_aside_as &&
        relocation.diverted_to == store->report.relocation.diverted_to)
        return;
    // A damaged file must never be offered.
    if (relocation.set_aside_as != store->report.relocation.set_aside_as)
        store_write(store, "setting.put",
                    VALUES(TEXT(store_answer_key(relocation.set_aside_as).text), NUMBER(1)));
    if (relocation.diverted_to != store->report.relocation.diverted_to) {
        store->path = relocation.diverted_to;
        store->detour = (Trouble){0};
    }
    store->report.relocation = relocation;
    store->has_news = true;
}

void store_commit(Store *store) {
    follow_relocation(store);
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
        cold_reader_open(&store->reader, store->path);
        store->holds_cold_rows = false;
        store->reads_file = store->holds_file = true;
    }
}

bool store_is_saved(Store *store) {
    WriterStatus status = writer_status(store->writer);
    bool is_told = status.relocation.set_aside_as == store->report.relocation.set_aside_as &&
                   status.relocation.diverted_to == store->report.relocation.diverted_to &&
                   !store->has_news;
    return may_write(store) && !store->uncommitted && !store->needs_snapshot && !status.busy &&
           !status.behind && is_told;
}

Trouble store_trouble(Store *store) {
    if (store->lasting.kind)
        return store->lasting;
    Trouble in_memory = database_trouble(store->memory);
    if (in_memory.kind)
        return in_memory;
    WriterStatus status = writer_status(store->writer);
    bool is_late = status.busy && time_now() >= status.since + WRITE_PATIENCE;
    return is_late && !status.trouble.kind ? slow : status.trouble;
}

Micros store_deadline(Store *store) {
    WriterStatus status = writer_status(store->writer);
    return status.busy && !store_trouble(store).kind ? status.since + WRITE_PATIENCE : NEVER;
}

const char *store_save_path(const Store *store) {
    return store->save_path;
}

const char *store_path(const Store *store) {
    return store->path;
}

// Rows are dropped from a file only once there is a copy of it. A damaged file is kept anyway.
static void keep_copy_or_leave_alone(Store *store) {
    if (writer_wait(store->writer, &(Micros){WRITE_PATIENCE}).busy) {
        store->detour = slow;
        return;
    }
    Trouble trouble = store->file.claimed ? (Trouble){0} : save_file_renew_claim(&store->file);
    if (!trouble.kind)
        trouble = save_file_keep_copy(&store->file, &store->report.copied_as);
    if (trouble.kind)
        leave_file_alone(store, trouble);
}

void store_note_bad_rows(Store *store, int count) {
    if (count == 0)
        return;
    if (store->report.bad_rows == 0 && store->mode != STORE_READ && !store->lasting.kind &&
        !store->detour.kind && !store->damage)
        keep_copy_or_leave_alone(store);
    store->report.bad_rows += count;
    store->needs_snapshot = true;
}

bool store_is_missing(const Store *store) {
    struct stat status;
    return stat(store->path, &status) != 0;
}

bool store_has_news(Store *store) {
    follow_relocation(store);
    bool news = store->has_news;
    store->has_news = false;
    return news;
}

static Trouble overwrite_file(Store *store, Database *content) {
    if (!save_file_is_held(&store->file) || !save_file_is_as_left(&store->file))
        return (Trouble){.kind = TROUBLE_REPLACED};
    Trouble trouble = save_file_keep_copy(&store->file, &store->report.replaced_as);
    if (trouble.kind)
        return trouble;
    Database *file = database_open(store->path, DATABASE_NORMAL);
    if (database_copy(content, file))
        save_file_examine(&store->file, &store->file.known);
    trouble = database_trouble(file);
    database_close(file);
    if (trouble.kind && save_file_is_as_left(&store->file) && !beside_has_journal(store->path))
        unlink(store->report.replaced_as); // nothing was replaced, so that is only a twin
    return trouble;
}

static Trouble go_on_in(Store *store, const char *path) {
    Trouble trouble = save_file_move_to(&store->file, path);
    if (trouble.kind)
        return trouble;
    store->path = path;
    store->detour = (Trouble){0};
    store->damage = DAMAGE_NONE;
    store->is_second_copy = false;
    store->needs_snapshot = true;
    return trouble;
}

bool store_replace(Store *store, const char *path) {
    store->needs_snapshot = true; // this also brings back a file that has been deleted meanwhile
    store_commit(store);
    bool is_stuck = writer_wait(store->writer, &(Micros){WRITE_PATIENCE}).busy;
    follow_relocation(store);
    int64_t modified = save_file_facts_of(path).modified;
    Database *other = database_open(path, DATABASE_NORMAL);
    Database *memory = NULL;
    Trouble trouble = is_stuck ? slow : store_trouble(store);
    if (!trouble.kind && save_file_in_use(path))
        trouble.kind = TROUBLE_SECOND_COPY;
    if (!trouble.kind)
        trouble = schema_load(other, &memory, true, &(SchemaReport){0});
    database_close(other);
    if (!trouble.kind)
        trouble = store_plays_beside(store) ? go_on_in(store, path) : overwrite_file(store, memory);
    store->report.replacing = trouble;
    if (trouble.kind) {
        database_close(memory);
        return false;
    }
    database_close(store->memory);
    store->memory = memory;
    store->holds_cold_rows = true;
    load_last_played(store, modified);
    store_write(store, "setting.put", VALUES(TEXT("played"), NUMBER(store->last_played)));
    return true;
}

bool store_report(Store *store, Buffer *text) {
    Trouble detour = store->detour.kind ? store->detour : (Trouble){.kind = TROUBLE_SECOND_COPY};
    return !database_trouble(store->memory).kind &&
           report_word(&store->report, store->path, awaits_play(store) ? detour : (Trouble){0},
                       text);
}

// Returns once the file has everything, there is no more to be tried, or the patience is used up.
static WriterStatus flush(Store *store, Micros *patience) {
    store_commit(store);
    Micros give_up = time_now() + LOCK_PATIENCE;
    WriterStatus status = writer_wait(store->writer, patience);
    if (status.busy)
        return status;
    // A file that was replaced after the last move would take this run's play with it.
    bool replaced =
        store->has_written && !store_is_missing(store) && !save_file_is_held(&store->file);
    for (bool again = status.behind || replaced; again && may_write(store);) {
        send_snapshot(store);
        status = writer_wait(store->writer, patience);
        again = !status.busy && status.trouble.kind == TROUBLE_LOCKED && time_now() < give_up;
    }
    // Rather than be lost, the play goes beside a save that still cannot be written.
    if (status.behind && store->has_play && may_write(store) && !store->detour.kind) {
        store->detour = status.trouble;
        send_snapshot(store);
        WriterStatus beside = writer_wait(store->writer, patience);
        status = beside.behind ? status : beside;
    }
    return status;
}

bool store_close(Store *store, Error *error) {
    Micros patience = QUIT_PATIENCE;
    WriterStatus status = flush(store, &patience);
    bool has_news = store_has_news(store);
    if (has_news && !status.behind && !status.busy)
        status = flush(store, &patience);
    if (status.busy)
        status.trouble = slow;
    Buffer text = {0};
    if (status.behind || status.busy)
        buffer_print(&text, tr("The last moves were not saved to “%s”: %s."), store->path,
                     trouble_cause(status.trouble).text);
    else if (has_news)
        store_report(store, &text);
    else if (store_trouble(store).kind)
        buffer_print(&text, tr("What was played in this run was not saved: %s."),
                     trouble_cause(store_trouble(store)).text);
    error_set(error, "%s", buffer_text(&text));
    buffer_free(&text);

    cold_reader_free(&store->reader);
    database_close(store->memory);
    if (status.busy) // the writer still uses the rest, and ends with the process, as in a kill
        return false;
    writer_free(store->writer);
    save_file_free(&store->file);
    free(store);
    return !error->text[0];
}
