#include "games/puzzle/solver/beam.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_SIDE = 5, STEP_LIMIT = 300, COST_RANGE = 1024, SEEN_SLOTS = 1 << 18 };

// Found by trial on uniform shuffles. The squared distance makes far tiles set out early.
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
    uint16_t parent; // in the step before
    uint8_t cell;    // whose tile moves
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

// The stage's work is whatever lies inside `from` but outside `to`.
static void set_stage(Beam *beam, const Board *board, Corner from, Corner to) {
    Random random = {1};
    bool last = to.top == board->rows;
    int cells = board_cells(board);
    beam->width = last ? LAST_WIDTH : LINE_WIDTH;
    memset(beam->seen, 0, sizeof beam->seen);
    for (int tile = 0; tile < cells; tile++) {
        bool wanted = tile > 0 && !is_inside(board, to, tile - 1);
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
    for (int i = 0; i < 4 * cells; i++) {
        int neighbour = board_neighbour(board, i / 4, i % 4);
        beam->neighbours[i / 4][i % 4] = is_inside(board, from, neighbour) ? neighbour : -1;
    }
    Node *first = &beam->nodes[0];
    *first = (Node){.gap = (uint8_t)board->gap, .came_from = (uint8_t)board->gap};
    for (int cell = 0; cell < cells; cell++) {
        int tile = first->tiles[cell] = board->tiles[cell];
        first->astray = (uint8_t)(first->astray + (beam->wanted[tile] && tile != cell + 1));
    }
    beam->count = 1;
}

// Lists every move from the beam's boards in `sorted`, the cheapest first.
static int list_moves(Beam *beam) {
    int count = 0;
    int least = INT32_MAX;
    for (int i = 0; i < beam->count; i++) {
        const Node *node = &beam->nodes[i];
        for (int direction = 0; direction < 4; direction++) {
            int cell = beam->neighbours[node->gap][direction];
            if (cell < 0 || cell == node->came_from)
                continue;
            const int16_t *costs = beam->costs[node->tiles[cell]];
            int cost = node->cost + costs[node->gap] - costs[cell];
            beam->candidates[count++] = (Step){(uint16_t)i, (uint8_t)cell, cost};
            least = int_min(least, cost);
        }
    }
    int starts[COST_RANGE + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[int_min(beam->candidates[i].cost - least, COST_RANGE - 1) + 1]++;
    for (int i = 0; i < COST_RANGE; i++)
        starts[i + 1] += starts[i];
    for (int i = 0; i < count; i++)
        beam->sorted[starts[int_min(beam->candidates[i].cost - least, COST_RANGE - 1)]++] =
            beam->candidates[i];
    return count;
}

// Replaces the beam with the best boards one move on. Returns one that ends the stage, or -1.
static int advance(Beam *beam, Step *trail) {
    int moves = list_moves(beam);
    int kept = 0;
    for (int i = 0; i < moves && kept < beam->width; i++) {
        Step step = beam->sorted[i];
        const Node *parent = &beam->nodes[step.parent];
        uint8_t tile = parent->tiles[step.cell];
        uint64_t hash = parent->hash ^ beam->keys[tile][step.cell] ^ beam->keys[tile][parent->gap] ^
                        beam->keys[0][step.cell] ^ beam->keys[0][parent->gap];
        uint32_t *seen = &beam->seen[hash % SEEN_SLOTS];
        if (*seen == hash >> 32)
            continue;
        *seen = (uint32_t)(hash >> 32);
        Node *node = &beam->next[kept];
        *node = *parent;
        node->tiles[parent->gap] = tile;
        node->hash = hash;
        node->cost = step.cost;
        node->gap = step.cell;
        node->came_from = parent->gap;
        if (beam->wanted[tile])
            node->astray =
                (uint8_t)(node->astray + (tile == step.cell + 1) - (tile == parent->gap + 1));
        trail[kept] = step;
        if (node->astray == 0)
            return kept;
        kept++;
    }
    Node *spare = beam->nodes;
    beam->nodes = beam->next;
    beam->next = spare;
    beam->count = kept;
    return -1;
}

static bool run_stage(Beam *beam, Board *board, const atomic_bool *cancelled, Plan *plan) {
    if (beam->nodes[0].astray == 0)
        return true;
    int found = -1;
    int steps = 0;
    for (; found < 0; steps++) {
        if (steps == STEP_LIMIT || beam->count == 0 || *cancelled)
            return false;
        found = advance(beam, beam->trail + (ptrdiff_t)steps * beam->width);
    }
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
    return true;
}

void beam_search(Board *board, const atomic_bool *cancelled, Plan *plan) {
    size_t widest = LAST_WIDTH;
    Beam *beam = memory_new(sizeof *beam);
    beam->nodes = memory_new(widest * sizeof(Node));
    beam->next = memory_new(widest * sizeof(Node));
    beam->candidates = memory_new(4 * widest * sizeof(Step));
    beam->sorted = memory_new(4 * widest * sizeof(Step));
    beam->trail = memory_new(STEP_LIMIT * widest * sizeof(Step));
    for (Corner from = {0, 0}, to = from; from.top < board->rows; from = to) {
        int width = board->columns - from.left;
        int height = board->rows - from.top;
        if (int_max(width, height) <= LAST_SIDE)
            to.top = board->rows;
        else if (height >= width)
            to.top++;
        else
            to.left++;
        set_stage(beam, board, from, to);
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
