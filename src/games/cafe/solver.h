// The shortest way to serve everyone, by iterative deepening. It may run on any thread, once the
// recipes have been read.
#pragma once

#include "games/cafe/cafe.h"

#include <stdatomic.h>

enum { CAFE_PLAN_LIMIT = 24 };

typedef struct {
    Move moves[CAFE_PLAN_LIMIT];
    int length;
    int64_t positions; // how many positions the search looked into
} CafePlan;

typedef struct {
    int most_moves;
    Micros deadline;
    const atomic_bool *cancelled; // may be NULL
    bool no_eating, no_adding_up; // forbid those moves, to learn whether a par needs them
} CafeLimits;

// Finds a shortest way. Returns false if there is none within the limits, which does not prove that
// there is none at all.
bool cafe_solve(const Cafe *cafe, CafeLimits limits, CafePlan *plan);
