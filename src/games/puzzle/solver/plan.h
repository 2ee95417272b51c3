// A solution, and the limits that a search for one works under.
#pragma once

#include "games/puzzle/puzzle.h"

#include <stdatomic.h>

enum { PLAN_LIMIT = 4096 };

typedef struct {
    int length;
    bool optimal;
    uint8_t tiles[PLAN_LIMIT]; // the tiles to move, in order
} Plan;

typedef struct {
    Micros deadline;
    const atomic_bool *cancelled;
} SearchLimit;
