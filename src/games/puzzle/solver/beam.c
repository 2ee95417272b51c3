#include "games/puzzle/solver/beam.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_SIDE = 5, STEP_LIMIT = 300, COST_RANGE = 1024, SEEN_SLOTS = 1 << 18 };

// The beams' widths and the weights were found by trial on uniform shuffles. The squared distance
// makes far tiles set out early.
enum { LINE_WIDTH = 1300, LAST_WIDTH = 6000 };
enum { WANTED_STEP = 12, WANTED_SQUARE = 4, OTHER_STEP = 4, OTHER_SQUARE = 1 };
enum { LAST_STEP = 3, LAST_SQUARE = 2 };

typedef struct {
    uint8_t tiles[BOARD_CELL_LIMIT];
    uint64_t hash; // of the gap and the wanted tiles only
    int cost;
    uint8_t gap, came_from, astray;
} Node;

typedef struct {
    uint16_t parent; // the index of the board in the step before
    uint8_t cell;    // the cell whose tile moves
    int cost;
} Step;

typedef struct {
    int width;
    bool wanted[BOARD_CELL_LIMIT];                     // by tile: must be home when the stage ends
    int neighbours[BOARD_CELL_LIMIT][4];               // -1 for none, or a cell that is done
    int16_t costs[BOARD_CELL_LIMIT][BOARD_CELL_LIMIT]; // by tile and cell
    uint64_t keys[BOARD_CELL_LIMIT][BOARD_CELL_LIMIT];
    uint32_t seen[SEEN_SLOTS]; // a newer board may push an older one out
    Node *nodes, *next;
    int count;
    Step *candidates, *sorted, *trail;
} Beam;

// The part of the board that is still to be solved runs from here to the bottom right.
typedef struct {
    int left, top;
} Corner;

static bool is_inside(const Board *board, Corner corner, int cell) {
    return cell >= 0 && cell % board->columns >= corner.left && cell / board->columns >= corner.top;
}

// The tiles whose homes lie outside `rest` are wanted. The others only count a little.
static void price_tiles(Beam *beam, const Board *board, Corner rest) {
    Random random = {1};
    bool last = rest.top == board->rows;
    int cells = board_cells(board);
    for (int tile = 0; tile < cells; tile++) {
        bool wanted = tile > 0 && !is_inside(board, rest, tile - 1);
        int step = last ? LAST_STEP : (wanted ? WANTED_STEP : OTHER_STEP);
        int square = last ? LAST_SQUARE : (wanted ? WANTED_SQUARE : OTHER_SQUARE);
        beam->wanted[tile] = wanted;
        for (int cell = 0; cell < cells; cell++) {
            int dx = tile ? abs(cell % board->columns - (tile - 1) % board->columns) : 0;
            int dy = tile ? abs(cell / board->columns - (tile - 1) / board->columns) : 0;
            beam->costs[tile][cell] = (int16_t)(step * (dx + dy) + square * (dx * dx + dy * dy));
            beam->keys[tile][cell] = wanted || tile == 0 ? random_next(&random) : 0;
        }
    }
}

static void fence_in(Beam *beam, const Board *board, Corner corner) {
    for (int cell = 0; cell < board_cells(board); cell++)
        for (int direction = 0; direction < 4; direction++) {
            int neighbour = board_neighbour(board, cell, direction);
            beam->neighbours[cell][direction] =
                is_inside(board, corner, neighbour) ? neighbour : -1;
        }
}

static void start_from(Beam *beam, const Board *board) {
    Node *first = &beam->nodes[0];
    *first = (Node){.gap = (uint8_t)board->gap, .came_from = (uint8_t)board->gap};
    for (int cell = 0; cell < board_cells(board); cell++) {
        int tile = first->tiles[cell] = board->tiles[cell];
        first->astray = (uint8_t)(first->astray + (beam->wanted[tile] && tile != cell + 1));
    }
    beam->count = 1;
    memset(beam->seen, 0, sizeof beam->seen);
}

// Lists every move from the beam's boards in `candidates`, and returns how many there are.
static int list_moves(Beam *beam) {
    int count = 0;
    for (int i = 0; i < beam->count; i++) {
        const Node *node = &beam->nodes[i];
        for (int direction = 0; direction < 4; direction++) {
            int cell = beam->neighbours[node->gap][direction];
            if (cell < 0 || cell == node->came_from)
                continue;
            const int16_t *costs = beam->costs[node->tiles[cell]];
            int cost = node->cost + costs[node->gap] - costs[cell];
            beam->candidates[count++] = (Step){(uint16_t)i, (uint8_t)cell, cost};
        }
    }
    return count;
}

// Sorts the steps by counting, the cheapest first.
static void sort_by_cost(const Step *steps, int count, Step *sorted) {
    int least = INT32_MAX;
    for (int i = 0; i < count; i++)
        least = int_min(least, steps[i].cost);
    int starts[COST_RANGE + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[int_min(steps[i].cost - least, COST_RANGE - 1) + 1]++;
    for (int i = 0; i < COST_RANGE; i++)
        starts[i + 1] += starts[i];
    for (int i = 0; i < count; i++)
        sorted[starts[int_min(steps[i].cost - least, COST_RANGE - 1)]++] = steps[i];
}

static uint64_t hash_after(const Beam *beam, Step step) {
    const Node *parent = &beam->nodes[step.parent];
    const uint64_t *tile = beam->keys[parent->tiles[step.cell]];
    const uint64_t *gap = beam->keys[0];
    return parent->hash ^ tile[step.cell] ^ tile[parent->gap] ^ gap[step.cell] ^ gap[parent->gap];
}

static bool is_first_sight(Beam *beam, uint64_t hash) {
    uint32_t *seen = &beam->seen[hash % SEEN_SLOTS];
    bool is_new = *seen != hash >> 32;
    *seen = (uint32_t)(hash >> 32);
    return is_new;
}

static void make_move(const Beam *beam, Step step, Node *node) {
    const Node *parent = &beam->nodes[step.parent];
    uint8_t tile = parent->tiles[step.cell];
    *node = *parent;
    node->tiles[parent->gap] = tile;
    node->hash = hash_after(beam, step);
    node->cost = step.cost;
    node->gap = step.cell;
    node->came_from = parent->gap;
    if (beam->wanted[tile])
        node->astray =
            (uint8_t)(node->astray + (tile == step.cell + 1) - (tile == parent->gap + 1));
}

// Replaces the beam with the best boards one move on. Returns one that ends the stage, or -1.
static int advance(Beam *beam, Step *trail) {
    int moves = list_moves(beam);
    sort_by_cost(beam->candidates, moves, beam->sorted);
    int kept = 0;
    for (int i = 0; i < moves && kept < beam->width; i++) {
        if (!is_first_sight(beam, hash_after(beam, beam->sorted[i])))
            continue;
        trail[kept] = beam->sorted[i];
        make_move(beam, trail[kept], &beam->next[kept]);
        if (beam->next[kept].astray == 0)
            return kept;
        kept++;
    }
    Node *spare = beam->nodes;
    beam->nodes = beam->next;
    beam->next = spare;
    beam->count = kept;
    return -1;
}

// Traces the moves back from board `found` of the last step, and makes them.
static void play_trail(const Beam *beam, int steps, int found, Board *board, Plan *plan) {
    uint8_t cells[STEP_LIMIT];
    for (int i = steps - 1; i >= 0; i--) {
        Step step = beam->trail[i * beam->width + found];
        cells[i] = step.cell;
        found = step.parent;
    }
    for (int i = 0; i < steps; i++) {
        plan->tiles[plan->length++] = board->tiles[cells[i]];
        board_slide(board, cells[i]);
    }
}

static bool run_stage(Beam *beam, Board *board, const atomic_bool *cancelled, Plan *plan) {
    start_from(beam, board);
    if (beam->nodes[0].astray == 0)
        return true;
    for (int step = 0; step < STEP_LIMIT && beam->count > 0 && !*cancelled; step++) {
        int found = advance(beam, beam->trail + (ptrdiff_t)step * beam->width);
        if (found >= 0) {
            play_trail(beam, step + 1, found, board, plan);
            return true;
        }
    }
    return false;
}

// Returns what a stage leaves to be solved: all but the top row or the left column, or nothing once
// the part is small.
static Corner rest_after(const Board *board, Corner corner) {
    int width = board->columns - corner.left;
    int height = board->rows - corner.top;
    if (int_max(width, height) <= LAST_SIDE)
        corner.top = board->rows;
    else if (height >= width)
        corner.top++;
    else
        corner.left++;
    return corner;
}

void beam_search(Board *board, const atomic_bool *cancelled, Plan *plan) {
    size_t widest = LAST_WIDTH;
    Beam *beam = memory_new(sizeof *beam);
    beam->nodes = memory_new(widest * sizeof(Node));
    beam->next = memory_new(widest * sizeof(Node));
    beam->candidates = memory_new(4 * widest * sizeof(Step));
    beam->sorted = memory_new(4 * widest * sizeof(Step));
    beam->trail = memory_new(STEP_LIMIT * widest * sizeof(Step));
    for (Corner part = {0, 0}; part.top < board->rows; part = rest_after(board, part)) {
        Corner rest = rest_after(board, part);
        beam->width = rest.top == board->rows ? LAST_WIDTH : LINE_WIDTH;
        price_tiles(beam, board, rest);
        fence_in(beam, board, part);
        if (!run_stage(beam, board, cancelled, plan))
            break;
    }
    free(beam->nodes);
    free(beam->next);
    free(beam->candidates);
    free(beam->sorted);
    free(beam->trail);
    free(beam);
}
