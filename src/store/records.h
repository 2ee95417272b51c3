// The records table, shared by every game that keeps a score: the ten best of each mode.
#pragma once

#include "base/buffer.h"
#include "base/utf8.h"
#include "store/store.h"

enum { RECORD_LIMIT = 10, RECORD_NAME_LIMIT = 24 };

typedef struct {
    int64_t id;
    int score;
    Micros elapsed;
    char name[4 * RECORD_NAME_LIMIT + 1];
    char date[12]; // 2026-12-25
    bool daily;
} Record;

typedef struct {
    Record best[RECORD_LIMIT];
    int count;
    int played;          // finished games, ranked or not
    int recent_count;    // of the last five ranked results,
    double recent_score; // and their averages
    Micros recent_elapsed;
} RecordTable;

// A ranked game that has just ended.
typedef struct {
    const char *game, *mode;
    int score;
    bool lowest_wins, daily;
    Micros elapsed;
    uint64_t seed;
    const char *options, *log;
} Result;

void records_load(Store *store, const char *game, const char *mode, RecordTable *table);
void records_count_game(Store *store, const char *game, const char *mode);

// Enters it under the last name used, or the login name. Returns its place from 1, and the record;
// or 0 if it is not among the best.
int records_add(Store *store, const Result *result, Record *record);

void records_rename(Store *store, const Record *record);

// The mode `step` (-1 or 1) places from `mode` among those played; empty if there is none.
Phrase records_neighbouring_mode(Store *store, const char *game, const char *mode, int step);

// Writes the members of a JSON array.
void records_describe(Store *store, Buffer *json);
