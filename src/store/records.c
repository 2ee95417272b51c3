#include "store/records.h"

#include "base/json.h"
#include "base/language.h"
#include "base/utf8.h"
#include "store/settings.h"
#include "store/transcript_row.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

// The merit of a record that goes by steps is this less its steps, and so is above any score.
enum { MERIT_OF_NO_STEPS = 1000000000 };

void records_load(Store *store, Category category, bool by_time, RecordTable *table) {
    Database *database = store_database(store);
    *table = (RecordTable){0};
    Values order = VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(by_time));
    for (Rows rows = database_select(database, "result.best", order); rows_next(&rows);) {
        Record *record = &table->best[table->count++];
        record->id = rows_number(&rows, 0);
        record->score = rows_int(&rows, 1);
        record->elapsed = rows_int(&rows, 2) * MILLISECOND;
        utf8_copy(record->name, sizeof record->name, rows_text(&rows, 3));
        utf8_copy(record->date, sizeof record->date, rows_text(&rows, 4));
        record->daily = rows_number(&rows, 5);
        record->par = rows_int(&rows, 6) <= 0 ? record->score + rows_int(&rows, 6) : 0;
        if (table->count == 1 && rows_int(&rows, 6) > record->score)
            table->bests.steps = MERIT_OF_NO_STEPS - rows_int(&rows, 6);
    }
    table->played = finished_count(store, category);
    table->bests.score = table->best[0].score;
    finished_averages(store, category, table->bests.averages);
}

static Phrase player_name(Store *store) {
    Phrase name = settings_text(store, "name");
    if (!name.text[0]) {
        const struct passwd *user = getpwuid(getuid());
        const char *login = user ? user->pw_name : getenv("USER");
        name = phrase("%s", login ? login : tr("Player"));
    }
    utf8_shorten(name.text, RECORD_NAME_LIMIT);
    return name;
}

// Returns the number by which a record is ranked, the highest first. It is saved with the record.
static int merit_of(RecordEntry entry) {
    if (entry.steps)
        return MERIT_OF_NO_STEPS - entry.steps;
    return entry.lowest_wins ? entry.par - entry.score : entry.score;
}

int64_t records_add(Store *store, Category category, RecordEntry entry,
                    const Transcript *transcript) {
    finished_add(store, category,
                 (PastGame){.score = entry.score, .elapsed = entry.elapsed, .ended = entry.ended},
                 entry.timed);
    bool is_ranked = entry.ended == ENDED_RANKED || entry.ended == ENDED_RESUMED;
    if (!is_ranked || entry.score == 0 || entry.is_unrecorded)
        return 0;
    Phrase date = finished_today();
    Phrase name = player_name(store);
    transcript_row_write(store, "result.add",
                         VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(entry.score),
                                NUMBER(merit_of(entry)), NUMBER(entry.elapsed / MILLISECOND),
                                TEXT(name.text), TEXT(date.text), NUMBER(entry.daily)),
                         transcript, NO_VALUES);
    int64_t id = 0;
    for (Rows rows = database_select(store_database(store), "result.newest", NO_VALUES);
         rows_next(&rows);)
        id = rows_number(&rows, 0);
    if (entry.best_tries)
        store_write(
            store, "result.keep_best_try",
            VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(transcript->setup.seed)));
    return id;
}

void records_rename(Store *store, int64_t id, const char *name) {
    store_write(store, "result.rename", VALUES(NUMBER(id), TEXT(name)));
    settings_set_text(store, "name", name);
}

Phrase records_last_mode(Store *store, const char *game) {
    Rows rows = database_select(store_database(store), "result.last_mode", VALUES(TEXT(game)));
    Phrase mode = phrase("%s", rows_next(&rows) ? rows_text(&rows, 0) : "");
    rows_finish(&rows);
    return mode;
}

Phrase *records_modes(Store *store, Category category, int *count) {
    Phrase *modes = NULL;
    int capacity = 0;
    Values key = VALUES(TEXT(category.game), TEXT(category.mode));
    *count = 0;
    for (Rows rows = database_select(store_database(store), "tally.modes", key);
         rows_next(&rows);) {
        modes = memory_grow(modes, *count, &capacity, sizeof *modes);
        modes[(*count)++] = phrase("%s", rows_text(&rows, 0));
    }
    return modes;
}

void records_describe(Store *store, Buffer *json) {
    Rows rows = database_select(store_database(store), "record.all", NO_VALUES);
    while (rows_next(&rows)) {
        json_open_object(json, NULL);
        json_text(json, "game", rows_text(&rows, 0));
        json_text(json, "mode", rows_text(&rows, 1));
        json_number(json, "place", rows_number(&rows, 2));
        json_number(json, "score", rows_number(&rows, 3));
        json_number(json, "elapsed_ms", rows_number(&rows, 4));
        json_text(json, "name", rows_text(&rows, 5));
        json_text(json, "date", rows_text(&rows, 6));
        json_bool(json, "daily", rows_number(&rows, 7));
        json_unsigned(json, "seed", (uint64_t)rows_number(&rows, 8));
        json_text(json, "log", rows_text(&rows, 9));
        json_close_object(json);
    }
}
