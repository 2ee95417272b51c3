#include "games/puzzle/solver/optimal.h"

#include <stdlib.h>

// A square board mirrored in its diagonal is just as far from solved, so the tables are read for
// both and the larger estimate is used. An oblong one is simply read twice.
enum { PLAIN, MIRRORED, VIEWS };

// No board up to 4×4 needs more than 80 moves.
enum { DEPTH_LIMIT = 96, CHECK_EVERY = 1 << 14, SEEN_BITS = 17 };

// Where one view keeps a tile: its own four bits among the places, and its group's placing.
typedef struct {
    const uint8_t *table;
    uint8_t shift, group_shift;
} Effect;

typedef struct {
    SearchLimit limit;
    Effect effects[PATTERN_CELLS][VIEWS];           // by tile
    uint8_t cell_in[VIEWS][PATTERN_CELLS];          // a cell as each view sees it
    int8_t onward[PATTERN_CELLS][PATTERN_CELLS][5]; // by gap and last gap; up to a -1
    int8_t distances[PATTERN_CELLS][PATTERN_CELLS]; // by tile and cell
    uint8_t path[DEPTH_LIMIT];                      // by the moves left
    int64_t expanded;
    bool stopped;
    uint64_t seen[1 << SEEN_BITS];
} Search;

typedef struct {
    uint64_t tiles;         // four bits a cell
    uint64_t places[VIEWS]; // the groups' placings, one after another
    int gap, came_from;
    int estimates[VIEWS];
} Node;

static uint64_t scrambled(uint64_t tiles) {
    return tiles * 0x9e3779b97f4a7c15U;
}

// Many orders of moves lead to the same board, and this keeps it from being searched again. The
// scrambling loses nothing: its top bits pick the slot, which holds the rest and the moves tried.
static bool was_seen(Search *search, uint64_t tiles, int moves) {
    uint64_t *seen = &search->seen[scrambled(tiles) >> (64 - SEEN_BITS)];
    uint64_t entry = scrambled(tiles) << SEEN_BITS | (uint64_t)moves;
    if (*seen - entry < DEPTH_LIMIT)
        return true;
    *seen = entry;
    return false;
}

static int excess_of(const Effect *effect, uint64_t places) {
    return pattern_excess(effect->table,
                          places >> effect->group_shift & ((1U << 4 * PATTERN_TILES) - 1));
}

// All the children are estimated before any is entered, and without a branch, so that their reads
// of the tables overlap.
static bool descend(Search *search, const Node *node, int moves) {
    if (node->estimates[PLAIN] == 0)
        return true;
    if (++search->expanded % CHECK_EVERY == 0)
        search->stopped = *search->limit.cancelled || time_now() > search->limit.deadline;
    Node children[5];
    Node *end = children;
    int gap = node->gap;
    for (const int8_t *onward = search->onward[gap][node->came_from]; *onward >= 0; onward++) {
        int cell = (uint8_t)*onward;
        uint64_t tile = node->tiles >> 4 * cell & 15;
        Node child = {node->tiles ^ tile << 4 * cell ^ tile << 4 * gap, .gap = cell, gap};
        __builtin_prefetch(&search->seen[scrambled(child.tiles) >> (64 - SEEN_BITS)]);
        int step = search->distances[tile][gap] - search->distances[tile][cell];
#pragma GCC unroll 2
        for (int view = 0; view < VIEWS; view++) {
            const Effect *effect = &search->effects[tile][view];
            uint64_t flip = search->cell_in[view][cell] ^ search->cell_in[view][gap];
            child.places[view] = node->places[view] ^ flip << effect->shift;
            child.estimates[view] = node->estimates[view] + step -
                                    excess_of(effect, node->places[view]) +
                                    excess_of(effect, child.places[view]);
        }
        *end = child;
        end += int_max(child.estimates[PLAIN], child.estimates[MIRRORED]) < moves;
    }
    for (const Node *child = children; child < end && !search->stopped; child++) {
        if (!was_seen(search, child->tiles, moves) && descend(search, child, moves - 1)) {
            search->path[moves - 1] = child->tiles >> 4 * gap & 15;
            return true;
        }
    }
    return false;
}

static void prepare_cells(Search *search, const Board *board) {
    int side = board->columns;
    for (int cell = 0; cell < board_cells(board); cell++) {
        search->cell_in[PLAIN][cell] = (uint8_t)cell;
        search->cell_in[MIRRORED][cell] =
            (uint8_t)(side == board->rows ? cell % side * side + cell / side : cell);
        for (int other = 0; other < board_cells(board); other++) {
            int8_t *onward = search->onward[cell][other];
            for (int direction = 0; direction < 4; direction++) {
                *onward = (int8_t)board_neighbour(board, cell, direction);
                onward += *onward >= 0 && *onward != other;
            }
            *onward = -1;
            search->distances[other][cell] =
                (int8_t)(other ? board_distance(board, cell, other - 1) : 0);
        }
    }
}

static Node prepare(Search *search, const Patterns *patterns, const Board *board) {
    Node root = {.gap = board->gap, board->gap};
    prepare_cells(search, board);
    for (int view = 0; view < VIEWS; view++) {
        for (int cell = 0; cell < board_cells(board); cell++) {
            int tile = board->tiles[cell];
            if (!tile)
                continue;
            int renamed = search->cell_in[view][tile - 1] + 1;
            int group = patterns->group_of[renamed];
            int group_shift = 4 * PATTERN_TILES * group; // only the last group may be smaller
            Effect effect = search->effects[tile][view] = (Effect){
                patterns->tables[group], (uint8_t)(group_shift + patterns->shift_of[renamed]),
                (uint8_t)group_shift};
            root.places[view] |= (uint64_t)search->cell_in[view][cell] << effect.shift;
            root.tiles |= (uint64_t)tile << 4 * cell;
        }
        root.estimates[view] = board_total_distance(board);
        for (int group = 0; group < PATTERN_GROUPS && patterns->tables[group]; group++)
            root.estimates[view] +=
                excess_of(&(Effect){patterns->tables[group],
                                    .group_shift = (uint8_t)(4 * PATTERN_TILES * group)},
                          root.places[view]);
    }
    return root;
}

bool optimal_search(const Patterns *patterns, const Board *board, int least, int most,
                    SearchLimit limit, Plan *plan, int64_t *expanded) {
    Search *search = memory_new(sizeof *search);
    search->limit = limit;
    search->stopped = time_now() > limit.deadline;
    Node root = prepare(search, patterns, board);
    // All of a board's solutions have the same parity, and so have the estimates.
    int bound = int_max(least, int_max(root.estimates[PLAIN], root.estimates[MIRRORED]));
    while (bound <= most && !search->stopped && !descend(search, &root, bound))
        bound += 2;
    bool found = bound <= most && !search->stopped;
    if (found)
        *plan = (Plan){bound, true, {0}};
    for (int i = 0; found && i < bound; i++)
        plan->tiles[i] = search->path[bound - 1 - i];
    *expanded += search->expanded;
    free(search);
    return found;
}
