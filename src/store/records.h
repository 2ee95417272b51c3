// The best and the latest ranked games of each mode, with their names and transcripts.
#pragma once

#include "model/transcript.h"
#include "store/finished.h"

typedef struct {
    Record best[RECORD_LIMIT];
    int count;
    int played; // the mode's games that have ended in any way
    Bests bests;
} RecordTable;

// How a game ended.
typedef struct {
    int score;
    Micros elapsed;
    HowEnded ended;
    bool lowest_wins, daily, timed;
    int steps;          // set if the table goes by the fewest steps, and not by the score
    bool is_unrecorded; // the game is counted, but gets no record
    int par;            // set if the table goes by the score over par
    bool best_tries;    // a seed has one record, its best
} RecordEntry;

void records_load(Store *store, Category category, bool by_time, RecordTable *table);

// Keeps the game's figures and, if it is ranked, enters it under the last name used or the login
// name. Returns its record's id, or 0.
int64_t records_add(Store *store, Category category, RecordEntry entry,
                    const Transcript *transcript);

void records_rename(Store *store, int64_t id, const char *name);

// The mode of the game's newest record or, if it has none, the one played most; or an empty text.
Phrase records_last_mode(Store *store, const char *game);

// The modes that have been played and the category's own, in order. The caller frees the array.
Phrase *records_modes(Store *store, Category category, int *count);

// Writes every record as members of a JSON array.
void records_describe(Store *store, Buffer *json);
