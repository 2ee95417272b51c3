#include "games/puzzle/solver/optimal.h"

#include <string.h>

// A square board mirrored in its diagonal is just as far from solved, so the tables are read for
// both and the larger estimate is used.
enum { PLAIN, MIRRORED, VIEWS };

// No board up to 4×4 needs more than 80 moves.
enum { DEPTH_LIMIT = 96, CHECK_EVERY = 1 << 14 };

typedef struct {
    Placing placings[VIEWS][PATTERN_GROUPS];
    uint8_t distances[VIEWS][PATTERN_GROUPS];
    uint8_t totals[VIEWS];
} Estimate;

typedef struct {
    const Patterns *patterns;
    SearchLimit limit;
    int views;
    uint8_t tiles[PATTERN_CELLS];
    int neighbours[PATTERN_CELLS][5];       // ended by -1
    uint8_t cell_in[VIEWS][PATTERN_CELLS];  // a cell as each view sees it
    uint8_t group_in[VIEWS][PATTERN_CELLS]; // and a tile's group
    uint8_t path[DEPTH_LIMIT];
    int bound;
    int64_t expanded;
    bool stopped;
} Search;

// Updates `estimate` for a move. False as soon as it is over `budget`.
static inline bool estimate_move(const Search *search, Estimate *estimate, int from, int to,
                                 int budget) {
    for (int view = 0; view < search->views; view++) {
        int group = search->group_in[view][search->tiles[from]];
        const Pattern *pattern = &search->patterns->groups[group];
        Placing placing = pattern_move(search->patterns, pattern, estimate->placings[view][group],
                                       search->cell_in[view][from], search->cell_in[view][to]);
        int distance = pattern_distance(search->patterns, pattern, placing);
        int total = estimate->totals[view] + distance - estimate->distances[view][group];
        if (total > budget)
            return false;
        estimate->placings[view][group] = placing;
        estimate->distances[view][group] = (uint8_t)distance;
        estimate->totals[view] = (uint8_t)total;
    }
    return true;
}

static bool descend(Search *search, const Estimate *estimate, int gap, int came_from, int depth) {
    if (estimate->totals[PLAIN] == 0)
        return true;
    if (++search->expanded % CHECK_EVERY == 0)
        search->stopped = *search->limit.cancelled || time_now() > search->limit.deadline;
    for (const int *cell = search->neighbours[gap]; *cell >= 0 && !search->stopped; cell++) {
        Estimate next = *estimate;
        if (*cell == came_from ||
            !estimate_move(search, &next, *cell, gap, search->bound - depth - 1))
            continue;
        search->path[depth] = search->tiles[gap] = search->tiles[*cell];
        if (descend(search, &next, *cell, gap, depth + 1))
            return true;
        search->tiles[*cell] = search->tiles[gap];
    }
    return false;
}

static Estimate prepare(Search *search, const Board *board) {
    const Patterns *patterns = search->patterns;
    int side = board->columns;
    Estimate estimate = {0};
    search->views = board->columns == board->rows ? VIEWS : 1;
    for (int cell = 0; cell < board_cells(board); cell++) {
        search->tiles[cell] = board->tiles[cell];
        search->cell_in[PLAIN][cell] = (uint8_t)cell;
        search->cell_in[MIRRORED][cell] = (uint8_t)(cell % side * side + cell / side);
        int *neighbour = search->neighbours[cell];
        for (int direction = 0; direction < 4; direction++) {
            *neighbour = board_neighbour(board, cell, direction);
            neighbour += *neighbour >= 0;
        }
        *neighbour = -1;
    }
    for (int view = 0; view < search->views; view++) {
        Board seen = *board;
        for (int cell = 0; cell < board_cells(board); cell++) {
            int tile = board->tiles[cell];
            int renamed = tile ? search->cell_in[view][tile - 1] + 1 : 0;
            seen.tiles[search->cell_in[view][cell]] = (uint8_t)renamed;
            search->group_in[view][tile] = patterns->group_of[renamed];
        }
        for (int group = 0; group < patterns->count; group++) {
            Placing placing = pattern_placing(&patterns->groups[group], &seen);
            int distance = pattern_distance(patterns, &patterns->groups[group], placing);
            estimate.placings[view][group] = placing;
            estimate.distances[view][group] = (uint8_t)distance;
            estimate.totals[view] = (uint8_t)(estimate.totals[view] + distance);
        }
    }
    return estimate;
}

int64_t optimal_search(const Patterns *patterns, const Board *board, SearchLimit limit,
                       Plan *plan) {
    Search search = {patterns, limit, .stopped = time_now() > limit.deadline};
    Estimate estimate = prepare(&search, board);
    // All of a board's solutions have the same parity, and so have the estimates.
    search.bound = int_max(estimate.totals[PLAIN], estimate.totals[MIRRORED]);
    for (; search.bound < plan->length && !search.stopped; search.bound += 2) {
        if (descend(&search, &estimate, board->gap, -1, 0)) {
            plan->length = search.bound;
            memcpy(plan->tiles, search.path, (size_t)search.bound);
        }
    }
    plan->optimal = !search.stopped;
    return search.expanded;
}
