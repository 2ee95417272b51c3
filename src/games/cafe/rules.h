// The Café's rules as the shell takes them, with its state as JSON.
#pragma once

#include "games/cafe/cafe.h"

extern const Rules cafe_rules;

// The names of the modes of deals with ideas.
extern const char *const cafe_idea_modes[IDEAS_SEVERAL + 1];
