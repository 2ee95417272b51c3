// Solving for a goal other than the usual one.
#pragma once

#include "games/puzzle/solver/solver.h"

// The tiles in order after the gap, as in Korf's list.
Board goal_gap_first(int columns, int rows);

// Whether moves lead from one board to the other, which has the same size.
bool goal_is_reachable(const Board *board, const Board *goal);

// As solver_solve. Where the goal's gap is not in a corner, the solution is a shortest one only on
// boards of up to nine cells.
void goal_solve(Solver *solver, const Board *board, const Board *goal, SearchLimit limit,
                Plan *plan);
