#include "store/progress_table.h"

void progress_table_load(Store *store, const char *game, Progress *progress) {
    Database *database = store_database(store);
    for (int level = 0; level <= LEVEL_LIMIT; level++)
        progress->stars[level] = LEVEL_NOT_DONE;
    for (Rows rows = database_select(database, "level.all", VALUES(TEXT(game))); rows_next(&rows);)
        if (rows_int(&rows, 0) <= LEVEL_LIMIT)
            progress->stars[rows_int(&rows, 0)] = rows_int(&rows, 1);

    progress->day_count = 0;
    for (Rows rows = database_select(database, "day.all", VALUES(TEXT(game))); rows_next(&rows);) {
        progress->days =
            memory_grow(progress->days, progress->day_count, &progress->day_capacity, sizeof(Day));
        progress->days[progress->day_count++] = (Day){
            .date = rows_int(&rows, 0),
            .finished = rows_number(&rows, 1),
            .helped = rows_number(&rows, 2),
            .best = rows_int(&rows, 3),
            .best_helped = rows_number(&rows, 4),
        };
    }
}

void progress_table_put_stars(Store *store, const char *game, int level, int stars) {
    store_write(store, "level.put", VALUES(TEXT(game), NUMBER(level), NUMBER(stars)));
}

void progress_table_note_help(Store *store, const char *game, int date) {
    store_write(store, "day.note_help", VALUES(TEXT(game), NUMBER(date)));
}
