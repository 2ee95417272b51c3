// Finished games, as the records keep them.
#pragma once

#include "base/phrase.h"

enum { RECORD_LIMIT = 10, RECORD_NAME_LIMIT = 24, AVERAGE_KINDS = 2 };

typedef struct {
    int64_t id;
    int score, par; // `par` is 0 unless the table goes by the score over par
    Micros elapsed;
    char name[4 * RECORD_NAME_LIMIT + 1];
    char date[12]; // 2026-12-25
    bool daily;
} Record;

// The mean time of some ranked games in a row, without the best and the worst of them.
typedef struct {
    int games;           // 5 or 12; 0 until there are that many
    Micros latest, best; // in whole hundredths of a second, or DID_NOT_FINISH
} Average;

#define DID_NOT_FINISH NEVER
#define HUNDREDTH (10 * MILLISECOND)

// Averages times as the World Cube Association does: each is cut to hundredths, the best and the
// worst are dropped, and the mean of the rest is rounded. So one DID_NOT_FINISH is dropped as the
// worst, and two make the average one.
Micros average_of(const Micros *times, int count);

Phrase result_time(Micros time); // "0:12.34" or "DNF"
Phrase average_text(Average average);

// A match is rounds against one opponent, until one side has won MATCH_ROUNDS of them.
enum { MATCH_ROUNDS = 3 };

typedef struct {
    int opponent;
    int won, lost;
} Match;

static inline bool match_is_over(Match match) {
    return match.won >= MATCH_ROUNDS || match.lost >= MATCH_ROUNDS;
}

// What there is to beat in one mode.
typedef struct {
    int score; // the best score, or 0 if there is none
    int steps; // the fewest steps, where the table goes by those; else 0
    Average averages[AVERAGE_KINDS];
} Bests;
