// Additive pattern tables, for boards up to 4×4. The tiles are split into groups, and a table
// holds, for every placing of one group's tiles, the fewest moves of those tiles that bring them
// home. The sum over the groups never exceeds the true distance, and comes close to it.
//
// A placing is the set of cells that the group occupies, and the order of its tiles in them. A move
// along a row keeps the order. A move along a column takes one tile past a few others, which a
// small table looks up, so no placing is ever unpacked.
#pragma once

#include "games/puzzle/puzzle.h"

enum { PATTERN_CELLS = 16, PATTERN_GROUPS = 3, PATTERN_TILES = 6, PATTERN_ORDERS = 720 };

typedef struct {
    uint16_t cells; // one bit each
    uint16_t order;
} Placing;

typedef struct {
    int size, orders;
    uint8_t tiles[PATTERN_TILES];
    uint16_t reorder[PATTERN_TILES][PATTERN_TILES][PATTERN_ORDERS]; // from one place to another
    uint8_t *distances;
    size_t bytes; // of the distances
} Pattern;

typedef struct {
    int columns, rows, count;
    Pattern groups[PATTERN_GROUPS];
    uint8_t group_of[PATTERN_CELLS];            // by tile
    uint16_t rank[1 << PATTERN_CELLS];          // of a set of cells, among those of its size
    uint8_t bits_set[1 << (PATTERN_CELLS - 1)]; // faster than counting, without POPCNT
} Patterns;

// Takes a few tenths of a second for 4×4. The caller frees the result.
Patterns *patterns_build(int columns, int rows);
void patterns_free(Patterns *patterns);

Placing pattern_placing(const Pattern *pattern, const Board *board);

// How many of `cells` come before `cell`.
static inline int pattern_place(const Patterns *patterns, unsigned cells, int cell) {
    return patterns->bits_set[cells & ((1U << cell) - 1)];
}

static inline Placing pattern_move(const Patterns *patterns, const Pattern *pattern,
                                   Placing placing, int from, int to) {
    unsigned cells = placing.cells ^ (1U << from) ^ (1U << to);
    return (Placing){(uint16_t)cells,
                     pattern->reorder[pattern_place(patterns, placing.cells, from)]
                                     [pattern_place(patterns, cells, to)][placing.order]};
}

static inline int pattern_distance(const Patterns *patterns, const Pattern *pattern,
                                   Placing placing) {
    return pattern->distances[patterns->rank[placing.cells] * pattern->orders + placing.order];
}
