#include "games/puzzle/solver/optimal.h"

#include <stdlib.h>

// A square board mirrored in its diagonal is just as far from solved, so the tables are read for
// both and the larger estimate is used. An oblong one is simply read twice.
enum { PLAIN, MIRRORED, VIEWS };

// No board up to 4×4 needs more than 80 moves.
enum { DEPTH_LIMIT = 96, CHECK_EVERY = 1 << 14, SEEN_BITS = 16 };

// What moving one tile changes in one view.
typedef struct {
    const uint8_t *table;
    uint32_t *placing;
    int shift;
} Effect;

// A board from which this many moves have been tried already. Many orders of moves lead to the same
// board, and this keeps it from being searched again.
typedef struct {
    uint64_t tiles;
    int moves;
} Seen;

typedef struct {
    SearchLimit limit;
    Effect effects[PATTERN_CELLS][VIEWS]; // by tile
    uint32_t placings[VIEWS][PATTERN_GROUPS];
    uint8_t cell_in[VIEWS][PATTERN_CELLS];          // a cell as each view sees it
    int8_t onward[PATTERN_CELLS][PATTERN_CELLS][5]; // by gap and last gap; up to a -1
    int8_t distances[PATTERN_CELLS][PATTERN_CELLS]; // by tile and cell
    uint8_t path[DEPTH_LIMIT];                      // by the moves left
    int64_t expanded;
    bool stopped;
    Seen seen[1 << SEEN_BITS];
} Search;

typedef struct {
    uint64_t tiles; // four bits a cell
    int gap, came_from;
    int estimates[VIEWS];
} Node;

static bool was_seen(Search *search, uint64_t tiles, int moves) {
    Seen *seen = &search->seen[tiles * 0x9e3779b97f4a7c15U >> (64 - SEEN_BITS)];
    if (seen->tiles == tiles && seen->moves >= moves)
        return true;
    *seen = (Seen){tiles, moves};
    return false;
}

static uint32_t flip_of(const Search *search, int tile, int view, int from, int to) {
    return (uint32_t)(search->cell_in[view][from] ^ search->cell_in[view][to])
           << search->effects[tile][view].shift;
}

static void move_placings(Search *search, int tile, int from, int to) {
    for (int view = 0; view < VIEWS; view++)
        *search->effects[tile][view].placing ^= flip_of(search, tile, view, from, to);
}

// All the children are estimated before any is entered, and without a branch, so that their reads
// of the tables overlap.
static bool descend(Search *search, const Node *node, int moves) {
    if (node->estimates[PLAIN] == 0)
        return true;
    if (was_seen(search, node->tiles, moves))
        return false;
    if (++search->expanded % CHECK_EVERY == 0)
        search->stopped = *search->limit.cancelled || time_now() > search->limit.deadline;
    Node children[5];
    int count = 0;
    int gap = node->gap;
    for (const int8_t *cell = search->onward[gap][node->came_from]; *cell >= 0; cell++) {
        uint64_t tile = node->tiles >> 4 * *cell & 15;
        Node *child = &children[count];
        *child = (Node){node->tiles ^ tile << 4 * *cell ^ tile << 4 * gap, *cell, gap, {0}};
        int step = search->distances[tile][gap] - search->distances[tile][*cell];
        for (int view = 0; view < VIEWS; view++) {
            const Effect *effect = &search->effects[tile][view];
            uint32_t placing = *effect->placing;
            child->estimates[view] =
                node->estimates[view] + step - pattern_excess(effect->table, placing) +
                pattern_excess(effect->table,
                               placing ^ flip_of(search, (int)tile, view, *cell, gap));
        }
        count += int_max(child->estimates[PLAIN], child->estimates[MIRRORED]) < moves;
    }
    for (const Node *child = children; child < children + count && !search->stopped; child++) {
        int tile = (int)(child->tiles >> 4 * gap & 15);
        search->path[moves - 1] = (uint8_t)tile;
        move_placings(search, tile, child->gap, gap);
        if (descend(search, child, moves - 1))
            return true;
        move_placings(search, tile, child->gap, gap);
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
    Node root = {0, board->gap, board->gap, {0}};
    prepare_cells(search, board);
    for (int view = 0; view < VIEWS; view++) {
        for (int cell = 0; cell < board_cells(board); cell++) {
            int tile = board->tiles[cell];
            if (!tile)
                continue;
            int renamed = search->cell_in[view][tile - 1] + 1;
            int group = patterns->group_of[renamed];
            search->effects[tile][view] =
                (Effect){patterns->tables[group], &search->placings[view][group],
                         patterns->shift_of[renamed]};
            search->placings[view][group] |= (uint32_t)search->cell_in[view][cell]
                                             << patterns->shift_of[renamed];
            root.tiles |= (uint64_t)tile << 4 * cell;
        }
        root.estimates[view] = board_total_distance(board);
        for (int group = 0; group < patterns->count; group++)
            root.estimates[view] +=
                pattern_excess(patterns->tables[group], search->placings[view][group]);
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
