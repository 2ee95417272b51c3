// Every game that has ended, with its figures, and the averages that are made of them.
#pragma once

#include "model/scores.h"
#include "store/store.h"

typedef struct {
    const char *game, *mode;
} Category;

// The last two began ranked, and count as a DNF in the averages.
typedef enum { ENDED_UNRANKED, ENDED_RANKED, ENDED_GIVEN_UP, ENDED_HELPED } FinishKind;

typedef struct {
    int64_t number; // within its mode
    int score;
    Micros elapsed;
    FinishKind ended;
    char date[sizeof "2026-12-25"];
} Finished;

static inline bool finished_is_ranked(const Finished *game) {
    return game->ended == ENDED_RANKED || game->ended == ENDED_GIVEN_UP;
}

// Newest first. The owner calls finished_list_free.
typedef struct {
    Finished *games;
    int count, capacity;
    bool partial; // the file was locked
} FinishedList;

Phrase finished_today(void); // the local date

void finished_add(Store *store, Category category, Finished game, bool timed);

// For the mode's last game, which was given up and has been brought back.
void finished_take_back(Store *store, Category category);

int finished_count(Store *store, Category category);                        // however they ended
void finished_averages(Store *store, Category category, Average *averages); // AVERAGE_KINDS

// The latest games, at most `limit`; with `ranked_only`, that includes those that count as a DNF.
FinishedList finished_list(Store *store, Category category, int limit, bool ranked_only);
void finished_list_free(FinishedList *list);

// Writes the members of a JSON array, oldest first. False if the file stayed locked.
bool finished_describe(Store *store, Buffer *json);
