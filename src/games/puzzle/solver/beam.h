// A good solution of any board, quickly: a beam search puts one row or column in place at a time,
// and then the last 5×5 or less as a whole.
#pragma once

#include "games/puzzle/solver/plan.h"

// Solves the board, adding the moves to `plan` and making them on `board`. A beam can die out, so
// the board may be left with only some of its lines in place.
void beam_search(Board *board, const atomic_bool *cancelled, Plan *plan);
