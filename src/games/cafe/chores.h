// A lower bound for the Café's solver. A chore is a move that changes how much a stack holds:
// bringing an apple, eating, or adding up. The chores that a position needs are counted in an
// easier game, in which it does not matter where a stack stands, and guests wait until they are
// called.
#pragma once

#include "games/cafe/cafe.h"

enum { CHORES_HOPELESS = 31 }; // no number of chores will do, or at least this many

typedef struct Chores Chores;

Chores *chores_new(const Cafe *cafe); // for that deal's guests; the caller frees it

// Returns the fewest chores that give the waiting guests, one bit each, their fruit from `cells`.
int chores_needed(Chores *chores, const Stack *cells, unsigned waiting);
