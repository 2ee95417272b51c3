// A seeded generator (SplitMix64) that gives the same numbers on every machine. What a seed gives
// is public, so its arithmetic must never change.
#pragma once

#include "base/basics.h"

typedef struct {
    uint64_t state; // start it at the seed
} Random;

uint64_t random_next(Random *random);

// Returns a number from 0 to `limit` - 1, each as likely as any other.
int random_below(Random *random, int limit);

// An unpredictable seed, short enough to read off the screen.
uint64_t random_fresh_seed(void);
