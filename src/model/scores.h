// Finished games, as the records keep them.
#pragma once

#include "base/basics.h"

enum { RECORD_LIMIT = 10, RECORD_NAME_LIMIT = 24, AVERAGE_KINDS = 2 };

typedef struct {
    int64_t id;
    int score;
    Micros elapsed;
    char name[4 * RECORD_NAME_LIMIT + 1];
    char date[12]; // 2026-12-25
    bool daily;
} Record;

// The mean time of some ranked games in a row, without the best and the worst of them.
typedef struct {
    int games; // 5 or 12; 0 until there are that many
    Micros latest, best;
} Average;

// What there is to beat in one mode.
typedef struct {
    int score; // or 0
    Average averages[AVERAGE_KINDS];
} Bests;
