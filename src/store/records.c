#include "store/records.h"

#include "base/json.h"
#include "base/language.h"
#include "store/settings.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void records_load(Store *store, const char *game, const char *mode, RecordTable *table) {
    Database *database = store_database(store);
    Values key = VALUES(TEXT(game), TEXT(mode));
    *table = (RecordTable){0};
    for (Rows rows = database_select(database, "result.best", key); rows_next(&rows);) {
        Record *record = &table->best[table->count++];
        record->id = rows_number(&rows, 0);
        record->score = rows_int(&rows, 1);
        record->elapsed = rows_int(&rows, 2) * MILLISECOND;
        utf8_copy(record->name, sizeof record->name, rows_text(&rows, 3));
        utf8_copy(record->date, sizeof record->date, rows_text(&rows, 4));
        record->daily = rows_number(&rows, 5);
    }
    for (Rows rows = database_select(database, "tally.get", key); rows_next(&rows);)
        table->played = rows_int(&rows, 0);
    for (Rows rows = database_select(database, "result.last_five", key); rows_next(&rows);) {
        table->recent_count = rows_int(&rows, 0);
        int divisor = int_max(1, table->recent_count);
        table->recent_score = (double)rows_int(&rows, 1) / divisor;
        table->recent_elapsed = rows_int(&rows, 2) * MILLISECOND / divisor;
    }
}

void records_count_game(Store *store, const char *game, const char *mode) {
    store_write(store, "tally.add", VALUES(TEXT(game), TEXT(mode)));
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

int records_add(Store *store, const Result *result, Record *record) {
    char date[sizeof record->date] = "";
    struct tm today;
    if (localtime_r(&(time_t){time(NULL)}, &today))
        strftime(date, sizeof date, "%Y-%m-%d", &today);
    Phrase name = player_name(store);
    store_write(store, "result.add",
                VALUES(TEXT(result->game), TEXT(result->mode), NUMBER(result->score),
                       NUMBER(result->lowest_wins ? -result->score : result->score),
                       NUMBER(result->elapsed / MILLISECOND), TEXT(name.text), TEXT(date),
                       NUMBER(result->daily), NUMBER(result->seed), TEXT(result->options),
                       TEXT(result->log)));
    int64_t id = 0;
    for (Rows rows = database_select(store_database(store), "result.newest", NO_VALUES);
         rows_next(&rows);)
        id = rows_number(&rows, 0);

    RecordTable table;
    records_load(store, result->game, result->mode, &table);
    for (int i = 0; i < table.count; i++) {
        if (table.best[i].id == id) {
            *record = table.best[i];
            return i + 1;
        }
    }
    return 0;
}

void records_rename(Store *store, const Record *record) {
    store_write(store, "result.rename", VALUES(NUMBER(record->id), TEXT(record->name)));
    settings_set_text(store, "name", record->name);
}

Phrase records_neighbouring_mode(Store *store, const char *game, const char *mode, int step) {
    Phrase found = {""};
    Rows rows =
        database_select(store_database(store), "tally.modes", VALUES(TEXT(game), TEXT(mode)));
    while (rows_next(&rows)) {
        int order = strcmp(rows_text(&rows, 0), mode);
        if (step < 0 ? order < 0 : order > 0 && !found.text[0])
            found = phrase("%s", rows_text(&rows, 0));
    }
    return found;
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
