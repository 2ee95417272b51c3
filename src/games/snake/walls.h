// Random walls that are always fair.
//
// Every wall is a straight line with a free cell all around it, the frame included. So one can walk
// round any wall, which makes every free cell reachable and none a dead end.
#pragma once

#include "games/snake/snake.h"

// `amount` is 0 for none, 1 for few, 2 for many. No wall enters `clear`.
void walls_place(Field *field, int amount, Rect clear, uint64_t seed);
