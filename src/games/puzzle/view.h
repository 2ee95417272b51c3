// The puzzle's screen: the board, and the panel with its help or, in a replay, its review.
#pragma once

#include "games/scene.h"

void puzzle_view(Scene *scene);
