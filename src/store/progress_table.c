#include "store/progress_table.h"
#include "base/utf8.h"
#include "store/transcript_row.h"

static bool take_day(const Rows *rows, void *progress) {
    Day day = {
        .date = rows_int(rows, 0),
        .finished = true,
        .best = rows_int(rows, 1),
        .par = rows_int(rows, 2),
        .best_helped = rows_number(rows, 3),
    };
    progress_put_day(progress, day, false);
    return true;
}

void progress_table_load_days(Store *store, const char *game, Progress *progress) {
    store_read_cold(store, "day.all", VALUES(TEXT(game)), take_day, progress);
}

void progress_table_load(Store *store, const char *game, Progress *progress) {
    Database *database = store_database(store);
    for (int level = 0; level <= LEVEL_LIMIT; level++)
        progress->stars[level] = LEVEL_NOT_DONE;
    for (Rows rows = database_select(database, "level.all", VALUES(TEXT(game))); rows_next(&rows);)
        if (rows_int(&rows, 0) <= LEVEL_LIMIT)
            progress->stars[rows_int(&rows, 0)] = rows_int(&rows, 1);

    progress->kept_count = 0;
    for (Rows rows = database_select(database, "play.kept", VALUES(TEXT(game)));
         rows_next(&rows);) {
        KeptGame kept = {rows_int(&rows, 0),          rows_int(&rows, 1),
                         rows_int(&rows, 2),          .board = rows_number(&rows, 4),
                         .moves = rows_int(&rows, 5), .score = rows_int(&rows, 7)};
        utf8_copy(kept.subject, sizeof kept.subject, rows_text(&rows, 6));
        utf8_copy(kept.last_played, sizeof kept.last_played, rows_text(&rows, 3));
        progress->kept = memory_grow(progress->kept, progress->kept_count, &progress->kept_capacity,
                                     sizeof kept);
        progress->kept[progress->kept_count++] = kept;
    }
}

void progress_table_put_stars(Store *store, const char *game, int level, int stars) {
    store_write(store, "level.put", VALUES(TEXT(game), NUMBER(level), NUMBER(stars)));
}

void progress_table_put_day(Store *store, const char *game, Day day, Micros elapsed,
                            const Transcript *transcript) {
    transcript_row_write(store, "day.put", VALUES(TEXT(game)), transcript,
                         VALUES(NUMBER(day.best), NUMBER(day.par), NUMBER(day.best_helped),
                                NUMBER(elapsed / MILLISECOND)));
}

BoardFacts progress_table_board(Store *store, const char *game, int64_t key) {
    BoardFacts facts = {0};
    Values board = VALUES(TEXT(game), NUMBER(key));
    for (Rows rows = database_select(store_database(store), "board.get", board); rows_next(&rows);)
        facts = (BoardFacts){.tried = rows_number(&rows, 0),
                             .finished = rows_number(&rows, 1),
                             .prized = rows_number(&rows, 2),
                             .help = (HelpTaken)rows_int(&rows, 3),
                             .forgiven = rows_number(&rows, 4)};
    return facts;
}

void progress_table_put_board(Store *store, const char *game, int64_t key, BoardFacts facts) {
    store_write(store, "board.put",
                VALUES(TEXT(game), NUMBER(key), NUMBER(facts.tried), NUMBER(facts.finished),
                       NUMBER(facts.prized), NUMBER(facts.help), NUMBER(facts.forgiven)));
}
