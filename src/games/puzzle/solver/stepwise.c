#include "games/puzzle/solver/stepwise.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A breadth-first search follows the gap and two tiles, and treats all other tiles as alike.
enum { BITS = 6, MASK = (1 << BITS) - 1, STATES = 1 << 3 * BITS };

typedef struct {
    Board *board;
    Plan *plan;
    bool done[BOARD_CELL_LIMIT];
    int *came_from, *queue;
} Placer;

static int pack(int gap, int first, int second) {
    return gap | first << BITS | second << 2 * BITS;
}

// Returns the first state found with both tiles in their cells.
static int search(Placer *placer, int start, int first_cell, int second_cell) {
    memset(placer->came_from, -1, STATES * sizeof(int));
    placer->came_from[start] = placer->queue[0] = start;
    int end = 1;
    int next = 0;
    for (; placer->queue[next] >> BITS != pack(0, first_cell, second_cell) >> BITS; next++) {
        int state = placer->queue[next];
        int gap = state & MASK;
        int first = state >> BITS & MASK;
        int second = state >> 2 * BITS;
        for (int direction = 0; direction < 4; direction++) {
            int cell = board_neighbour(placer->board, gap, direction);
            if (cell < 0 || placer->done[cell])
                continue;
            int moved = pack(cell, first == cell ? gap : first, second == cell ? gap : second);
            if (placer->came_from[moved] < 0) {
                placer->came_from[moved] = state;
                placer->queue[end++] = moved;
            }
        }
        assert(next + 1 < end && "the board must be solvable");
    }
    return placer->queue[next];
}

static void slide(Placer *placer, int cell) {
    assert(placer->plan->length < PLAN_LIMIT);
    placer->plan->tiles[placer->plan->length++] = placer->board->tiles[cell];
    board_slide(placer->board, cell);
}

// Brings home the tiles of two cells, or of one cell given twice, and leaves them alone after.
static void place(Placer *placer, int first_cell, int second_cell) {
    Board *board = placer->board;
    int start =
        pack(board->gap, board_find(board, first_cell + 1), board_find(board, second_cell + 1));
    int steps = 0;
    for (int state = search(placer, start, first_cell, second_cell); state != start;
         state = placer->came_from[state])
        placer->queue[steps++] = state & MASK;
    while (steps > 0)
        slide(placer, placer->queue[--steps]);
    placer->done[first_cell] = placer->done[second_cell] = true;
}

void stepwise_solve(Board *board, Plan *plan) {
    if (board_is_solved(board))
        return;
    Placer placer = {
        board, plan, {false}, memory_new(STATES * sizeof(int)), memory_new(STATES * sizeof(int))};
    int columns = board->columns;
    int last_rows = (board->rows - 2) * columns;
    for (int cell = 0; cell < last_rows; cell++)
        if (!placer.done[cell])
            place(&placer, cell, cell % columns == columns - 2 ? cell + 1 : cell);
    for (int cell = last_rows; cell < last_rows + columns - 1; cell++)
        place(&placer, cell, cell + columns);
    // Only the last column is left: the gap, and a tile that may have to go up.
    if (board->gap != board_cells(board) - 1)
        slide(&placer, board_cells(board) - 1);
    free(placer.came_from);
    free(placer.queue);
}
