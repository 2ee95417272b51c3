#include "games/puzzle/solver/goal.h"

Board goal_gap_first(int columns, int rows) {
    Board goal = {columns, rows, 0, {0}};
    for (int cell = 0; cell < board_cells(&goal); cell++)
        goal.tiles[cell] = (uint8_t)cell;
    return goal;
}

bool goal_is_reachable(const Board *board, const Board *goal) {
    return board_is_solvable(board) == board_is_solvable(goal);
}

static int distance_to(const Board *board, const Board *goal) {
    int total = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        total += board->tiles[cell]
                     ? board_distance(board, cell, board_find(goal, board->tiles[cell]))
                     : 0;
    return total;
}

// Searches for a way to the goal in so many moves, on a board that is small enough to need no
// tables.
static bool reach(const Board *board, const Board *goal, int moves, Plan *plan) {
    int distance = distance_to(board, goal);
    for (int direction = 0; direction < 4 && distance > 0 && distance <= moves; direction++) {
        int cell = board_neighbour(board, board->gap, direction);
        if (cell < 0 || (plan->length > 0 && board->tiles[cell] == plan->tiles[plan->length - 1]))
            continue;
        Board moved = *board;
        board_slide(&moved, cell);
        plan->tiles[plan->length++] = board->tiles[cell];
        if (reach(&moved, goal, moves - 1, plan))
            return true;
        plan->length--;
    }
    return distance == 0;
}

// Mirrored and renumbered, a goal with its gap in a corner is the usual one.
static void solve_for_corner(Solver *solver, const Board *board, const Board *goal,
                             SearchLimit limit, Plan *plan) {
    int columns = board->columns;
    int mirrored[BOARD_CELL_LIMIT] = {0};
    for (int cell = 0; cell < board_cells(board); cell++)
        mirrored[cell] =
            (goal->gap < columns ? board->rows - 1 - cell / columns : cell / columns) * columns +
            (goal->gap % columns == 0 ? columns - 1 - cell % columns : cell % columns);
    Board usual = {columns, board->rows, mirrored[board->gap], {0}};
    for (int cell = 0; cell < board_cells(board); cell++)
        usual.tiles[mirrored[cell]] =
            (uint8_t)(board->tiles[cell] ? mirrored[board_find(goal, board->tiles[cell])] + 1 : 0);
    solver_solve(solver, &usual, limit, plan);
    for (int i = 0; i < plan->length; i++)
        plan->tiles[i] = goal->tiles[mirrored[plan->tiles[i] - 1]];
}

void goal_solve(Solver *solver, const Board *board, const Board *goal, SearchLimit limit,
                Plan *plan) {
    // The moves that take the goal's gap to its nearest corner are undone at the end.
    Board cornered = *goal;
    uint8_t detour[2 * BOARD_SIDE_LIMIT];
    int length = 0;
    int ways[] = {2 * (goal->gap / goal->columns) < goal->rows ? 0 : 2,
                  2 * (goal->gap % goal->columns) < goal->columns ? 3 : 1};
    for (int i = 0; i < COUNT(ways); i++) {
        for (int cell = 0; (cell = board_neighbour(goal, cornered.gap, ways[i])) >= 0;) {
            detour[length++] = cornered.tiles[cell];
            board_slide(&cornered, cell);
        }
    }
    if (length > 0 && board_cells(board) <= 9) {
        *plan = (Plan){.optimal = true};
        for (int moves = distance_to(board, goal); !reach(board, goal, moves, plan);)
            moves += 2;
        return;
    }
    solve_for_corner(solver, board, &cornered, limit, plan);
    plan->optimal &= length == 0;
    while (length-- > 0) {
        if (plan->length > 0 && plan->tiles[plan->length - 1] == detour[length])
            plan->length--;
        else
            plan->tiles[plan->length++] = detour[length];
    }
    plan->optimal |= plan->length == distance_to(board, goal);
}
