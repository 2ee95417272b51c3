// The tables of records: the best ranked games of each mode, with the players' names and the
// transcripts for replays. The figures of every game, ranked or not, are finished.h's.
#pragma once

#include "model/transcript.h"
#include "store/finished.h"

// One mode's table, as the Records dialog shows it.
typedef struct {
    Record best[RECORD_LIMIT]; // the best first
    int count;                 // how many of those there are
    int played;                // how many games of the mode have ended, ranked or not
    Bests bests;               // the figures that a game's panel shows
} RecordTable;

// A game that has just ended, and how its mode's table is ordered.
typedef struct {
    int score;
    Micros elapsed;
    HowEnded ended;
    bool lowest_wins;
    bool daily;         // it was a day's game
    bool timed;         // the mode keeps averages of its times
    int steps;          // if not 0, the table goes by the fewest steps instead of the score
    bool is_unrecorded; // the game counts as played, and gets no place in the table
    int par;            // if not 0, the table goes by how far the score is over this
    bool best_tries;    // of several tries at one seed, only the best stays in the table
} RecordEntry;

// Fills in a mode's table: by its usual order or, with `by_time`, by the shortest time.
void records_load(Store *store, Category category, bool by_time, RecordTable *table);

// Adds a game to the finished ones. A ranked one also gets a record, under the name that the player
// last typed or else the login name. Returns that record's id, or 0 if it got none.
int64_t records_add(Store *store, Category category, RecordEntry entry,
                    const Transcript *transcript);

// Changes the name on a record. Later records get that name too.
void records_rename(Store *store, int64_t id, const char *name);

// Returns the mode at which the Records dialog opens: that of the game's newest record or, without
// one, the mode that was played most. The text is empty if no game has ended.
Phrase records_last_mode(Store *store, const char *game);

// Lists the game's modes in which a game has ended, and `category.mode` even if none has. The
// caller frees the array.
Phrase *records_modes(Store *store, Category category, int *count);

// Writes every record as members of a JSON array.
void records_describe(Store *store, Buffer *json);
