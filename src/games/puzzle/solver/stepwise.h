// The solution that cannot fail, the way a person finds it: a tile at a time, and the last two of
// a row together. It is long, so it only finishes what the beam search could not.
#pragma once

#include "games/puzzle/solver/plan.h"

// Adds its moves to `plan` and makes them on `board`, which ends solved.
void stepwise_solve(Board *board, Plan *plan);
