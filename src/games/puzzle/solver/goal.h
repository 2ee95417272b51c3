// Solving for a goal other than the usual one.
#pragma once

#include "games/puzzle/solver/solver.h"

// Returns the goal that has the tiles in order after the gap, as in Korf's list.
Board goal_gap_first(int columns, int rows);

// Whether moves lead from one board to the other, which has the same size.
bool goal_is_reachable(const Board *board, const Board *goal);

// Solves the board for `goal`, as solver_solve does for the usual one. Where the goal's gap is not
// in a corner, the solution is a shortest one only on boards of up to nine cells.
void goal_solve(Solver *solver, const Board *board, const Board *goal, SearchLimit limit,
                Plan *plan);
