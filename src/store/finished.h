// Every game that has ended, with its figures, and the averages that are made of them.
#pragma once

#include "model/scores.h"
#include "store/store.h"

typedef struct {
    const char *game, *mode;
} Category;

// How a game ended, and so what it is to the averages.
typedef enum {
    ENDED_UNRANKED, // nothing
    ENDED_RANKED,   // its time
    ENDED_GIVEN_UP, // a DNF; the game itself may go on, and end once more
    ENDED_RESUMED,  // nothing: it is ranked, but has been a DNF
    ENDED_HELPED,   // a DNF that was finished with help, as formats before 5 wrote it
} HowEnded;

typedef struct {
    int64_t number; // within its mode
    int score;
    Micros elapsed;
    HowEnded ended;
    char date[sizeof "2026-12-25"];
} PastGame;

static inline bool finished_is_ranked(const PastGame *game) {
    return game->ended != ENDED_UNRANKED && game->ended != ENDED_HELPED;
}

// Finished games, the newest first. The owner calls finished_list_free.
typedef struct {
    PastGame *games;
    int count, capacity;
    bool partial; // some games are missing, because the file was locked
} PastGames;

Phrase finished_today(void); // the local date

void finished_add(Store *store, Category category, PastGame game, bool timed);

// Removes a mode's last game, which has been taken up again after all.
void finished_take_back(Store *store, Category category);

// Returns how many games of the mode have ended, in whatever way.
int finished_count(Store *store, Category category);

// Fills in AVERAGE_KINDS averages.
void finished_averages(Store *store, Category category, Average *averages);

// Lists a mode's latest games, at most `limit`. With `ranked_only` it lists only those that the
// averages are made of.
PastGames finished_list(Store *store, Category category, int limit, bool ranked_only);
void finished_list_free(PastGames *list);

// Writes every game that has ended as members of a JSON array, the oldest first. Returns false if
// the file stayed locked.
bool finished_describe(Store *store, Buffer *json);
