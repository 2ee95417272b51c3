// Additive pattern tables, for boards up to 4×4. The tiles are split into groups, and a table
// holds, for every placing of one group's tiles, the fewest moves of those tiles that bring them
// home. The sum over the groups never exceeds the true distance, and comes close to it.
//
// A placing is the cell of each tile in four bits, so a move changes it by one exclusive or. The
// moves needed exceed the tiles' plain distances by an even number, and half of that is what is
// stored. Two bits hold nearly all of those; a larger one is cut down, which only prunes less.
#pragma once

#include "games/puzzle/puzzle.h"

#include <stdatomic.h>

enum { PATTERN_CELLS = 16, PATTERN_GROUPS = 3, PATTERN_TILES = 6 };

typedef struct {
    int columns, rows, count;

    // By tile: its group, and the shift of its four bits in a placing.
    uint8_t group_of[PATTERN_CELLS], shift_of[PATTERN_CELLS];

    uint8_t *tables[PATTERN_GROUPS];
    size_t bytes;
    atomic_int holders;
} Patterns;

// All threads share the tables of the last size asked for. Building them, or waiting for another
// thread to, takes a few tenths of a second for 4×4.
Patterns *patterns_borrow(int columns, int rows);
void patterns_give_back(Patterns *patterns); // it may be NULL

static inline int pattern_excess(const uint8_t *table, uint32_t placing) {
    return 2 * (table[placing >> 2] >> (placing & 3) * 2 & 3);
}
