// Shortest solutions, by iterative-deepening A* over the pattern tables.
#pragma once

#include "games/puzzle/solver/patterns.h"
#include "games/puzzle/solver/plan.h"

// Looks for a solution of `least` to `most` moves, the shortest first; there must be none shorter.
// If it finds one, that is put in `plan`, marked as optimal. Adds to the number of boards expanded.
bool optimal_search(const Patterns *patterns, const Board *board, int least, int most,
                    SearchLimit limit, Plan *plan, int64_t *expanded);
