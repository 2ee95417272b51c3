// The shortest way to serve everyone, by iterative deepening. It may run on any thread, once the
// recipes have been read.
#pragma once

#include "games/cafe/cafe.h"

#include <stdatomic.h>

enum { CAFE_PLAN_LIMIT = 24 };

typedef struct {
    Move moves[CAFE_PLAN_LIMIT];
    int length;
    int64_t positions; // that the search looked into
} CafePlan;

typedef struct {
    int most_moves;
    Micros deadline;
    const atomic_bool *cancelled; // or NULL
    bool no_eating, no_adding_up; // to learn whether a deal's par needs them
} CafeLimits;

// False if no way was found within the limits, which does not prove that there is none.
bool cafe_solve(const Cafe *cafe, CafeLimits limits, CafePlan *plan);
