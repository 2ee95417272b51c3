// Whether a game is ranked. That follows from who chose its board, and from what is known about the
// board: the tries and the help that it has had. docs/playing.md has the same rules as a table.
#pragma once

#include "session/slot.h"
#include "store/store.h"

// Who chose a new game's board.
typedef enum { CHOSEN_BY_ORCHARD, CHOSEN_BY_SEED, CHOSEN_FOR_RACE } Chooser;

// Returns who chose the board of a game. A retry of it counts as chosen by the same.
Chooser rank_chooser_of(const Play *play);

// Looks up what is known about the board of the slot's game, and ranks the game by it.
void rank_recall(Store *store, GameSlot *slot, Chooser chooser);

// Saves `slot->board` after a change, and ranks the game by it.
void rank_remember(Store *store, GameSlot *slot);
