// The Café's chapters, and the sentences with which some levels teach.
#pragma once

#include "games/levels.h"

extern const Levels cafe_levels;

const char *cafe_lesson(int level); // translated; NULL if it has none
