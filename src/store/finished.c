#include "store/finished.h"

#include "base/json.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_AVERAGED = 12 };
static const int averaged_games[AVERAGE_KINDS] = {5, MOST_AVERAGED};

static const char *const outcomes[] = {[ENDED_UNRANKED] = "unranked",
                                       [ENDED_RANKED] = "ranked",
                                       [ENDED_GIVEN_UP] = "given-up",
                                       [ENDED_RESUMED] = "resumed",
                                       [ENDED_HELPED] = "helped"};

static PastGame read_row(const Rows *rows) {
    PastGame game = {
        .number = rows_number(rows, 0),
        .score = int_max(0, rows_int(rows, 1)),
        .elapsed = int_max(0, rows_int(rows, 2)) * MILLISECOND,
    };
    for (int i = 0; i < COUNT(outcomes); i++)
        if (strcmp(rows_text(rows, 4), outcomes[i]) == 0)
            game.ended = (HowEnded)i;
    utf8_copy(game.date, sizeof game.date, rows_text(rows, 3));
    return game;
}

int finished_count(Store *store, Category category) {
    int number = 0;
    Values key = VALUES(TEXT(category.game), TEXT(category.mode));
    for (Rows rows = database_select(store_database(store), "tally.get", key); rows_next(&rows);)
        number = rows_int(&rows, 0);
    return number;
}

typedef struct {
    PastGames list;
    int limit;
    // Only rows with a lower number are taken: the file repeats the rows in memory, and may still
    // hold one that was taken back.
    int64_t below;
} Reading;

static bool take_row(const Rows *rows, void *context) {
    Reading *reading = context;
    PastGames *list = &reading->list;
    PastGame game = read_row(rows);
    if (game.number < reading->below) {
        reading->below = game.number;
        list->games = memory_grow(list->games, list->count, &list->capacity, sizeof game);
        list->games[list->count++] = game;
    }
    return list->count < reading->limit;
}

PastGames finished_list(Store *store, Category category, int limit, bool ranked_only) {
    Reading reading = {.limit = limit, .below = (int64_t)finished_count(store, category) + 1};
    Values key = VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(ranked_only));
    reading.list.partial = !store_read_cold(store, "finished.latest", key, take_row, &reading);
    return reading.list;
}

void finished_list_free(PastGames *list) {
    free(list->games);
    *list = (PastGames){0};
}

static Micros saved_best(Store *store, Category category, int games) {
    Micros best = DID_NOT_FINISH;
    Values key = VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(games));
    for (Rows rows = database_select(store_database(store), "average.best", key); rows_next(&rows);)
        best = (rows_int(&rows, 0) * MILLISECOND + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH;
    return best;
}

void finished_averages(Store *store, Category category, Average *averages) {
    Reading reading = {.limit = MOST_AVERAGED, .below = INT64_MAX};
    Micros times[MOST_AVERAGED];
    database_read(store_database(store), "finished.latest",
                  VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(true)), take_row,
                  &reading);
    for (int i = 0; i < reading.list.count; i++) {
        const PastGame *game = &reading.list.games[i];
        times[i] = game->ended == ENDED_RANKED ? game->elapsed : DID_NOT_FINISH;
    }
    for (int kind = 0; kind < AVERAGE_KINDS; kind++) {
        int games = averaged_games[kind];
        averages[kind] = (Average){0};
        if (reading.list.count < games)
            continue;
        Micros latest = average_of(times, games);
        averages[kind] =
            (Average){games, latest, time_earlier(latest, saved_best(store, category, games))};
    }
    finished_list_free(&reading.list);
}

// The latest average is worked out when it is needed, and saved only once another game follows.
static void save_averages(Store *store, Category category) {
    Average averages[AVERAGE_KINDS];
    finished_averages(store, category, averages);
    for (int kind = 0; kind < AVERAGE_KINDS; kind++)
        if (averages[kind].games && averages[kind].latest != DID_NOT_FINISH)
            store_write(store, "average.put",
                        VALUES(TEXT(category.game), TEXT(category.mode),
                               NUMBER(averages[kind].games),
                               NUMBER(averages[kind].latest / MILLISECOND)));
}

Phrase finished_today(void) {
    Phrase date = {""};
    struct tm today;
    if (localtime_r(&(time_t){time(NULL)}, &today))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &today);
    return date;
}

void finished_add(Store *store, Category category, PastGame game, bool timed) {
    if (timed)
        save_averages(store, category);
    Phrase date = finished_today();
    store_write(store, "finished.add",
                VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(game.score),
                       NUMBER(game.elapsed / MILLISECOND), TEXT(date.text),
                       TEXT(outcomes[game.ended])));
}

void finished_take_back(Store *store, Category category) {
    store_write(store, "finished.take_back", VALUES(TEXT(category.game), TEXT(category.mode)));
}

enum { NAME_SIZE = 64 };

typedef struct {
    PastGame figures;
    int64_t order; // its place among the games of all modes; 0 before format 3
    char game[NAME_SIZE], mode[NAME_SIZE];
} Line;

typedef struct {
    Line *lines;
    int count, capacity;
} Lines;

static bool take_line(const Rows *rows, void *context) {
    Lines *all = context;
    Line line = {.figures = read_row(rows), .order = rows_number(rows, 7)};
    utf8_copy(line.game, sizeof line.game, rows_text(rows, 5));
    utf8_copy(line.mode, sizeof line.mode, rows_text(rows, 6));
    all->lines = memory_grow(all->lines, all->count, &all->capacity, sizeof line);
    all->lines[all->count++] = line;
    return true;
}

static int by_age(const void *first, const void *second) {
    const Line *a = first;
    const Line *b = second;
    const int orders[] = {
        (a->order > b->order) - (a->order < b->order),
        strcmp(a->figures.date, b->figures.date),
        strcmp(a->game, b->game),
        strcmp(a->mode, b->mode),
        (a->figures.number > b->figures.number) - (a->figures.number < b->figures.number),
    };
    for (int i = 0; i < COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

bool finished_describe(Store *store, Buffer *json) {
    Lines all = {0};
    bool whole = store_read_cold(store, "finished.all", NO_VALUES, take_line, &all);
    if (all.count > 0)
        qsort(all.lines, (size_t)all.count, sizeof *all.lines, by_age);
    for (int i = 0; i < all.count; i++) {
        const Line *line = &all.lines[i];
        if (i > 0 && by_age(line, line - 1) == 0)
            continue;
        json_open_object(json, NULL);
        json_text(json, "game", line->game);
        json_text(json, "mode", line->mode);
        json_number(json, "score", line->figures.score);
        json_number(json, "elapsed_ms", line->figures.elapsed / MILLISECOND);
        json_text(json, "date", line->figures.date);
        json_bool(json, "finished", line->figures.ended != ENDED_GIVEN_UP);
        json_bool(json, "ranked", finished_is_ranked(&line->figures));
        json_close_object(json);
    }
    free(all.lines);
    return whole;
}
