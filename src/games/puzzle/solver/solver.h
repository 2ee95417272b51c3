// Solves boards. It costs nothing until it is used, and then keeps the tables of one board size.
#pragma once

#include "games/puzzle/solver/patterns.h"
#include "games/puzzle/solver/plan.h"

// Start from {0}; the owner calls solver_free. For one thread at a time.
typedef struct {
    Patterns *patterns;
    int64_t expanded; // the boards expanded by all the searches for a shortest solution
} Solver;

// Whether solver_solve looks for a shortest solution of a board of this size.
bool solver_seeks_shortest(const Board *board);

// Always gives a solution of a solvable board, unless it is cancelled.
void solver_solve(Solver *solver, const Board *board, SearchLimit limit, Plan *plan);
void solver_free(Solver *solver);
