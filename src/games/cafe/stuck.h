// Dead ends of the Café that can be proven by counting, with no search.
#pragma once

#include "games/cafe/cafe.h"

// True only if the fruit that is left, or the room for it, can no longer be enough for everyone.
bool cafe_is_stuck(const Cafe *cafe);
