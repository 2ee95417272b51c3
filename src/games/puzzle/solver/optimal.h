// A shortest solution, by iterative-deepening A* over the pattern tables.
#pragma once

#include "games/puzzle/solver/patterns.h"
#include "games/puzzle/solver/plan.h"

// `plan` must hold some solution. Unless the limit is reached first, it becomes a shortest one and
// is marked so. Returns the number of boards expanded.
int64_t optimal_search(const Patterns *patterns, const Board *board, SearchLimit limit, Plan *plan);
