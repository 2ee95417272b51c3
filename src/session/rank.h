// Whether a game is ranked. It follows from what is known about its board, and never from the way
// by which the player came to it. docs/playing.md has the same rules as a table.
#pragma once

#include "session/slot.h"
#include "store/store.h"

// Who chose a new game's board.
typedef enum { CHOSEN_BY_ORCHARD, CHOSEN_BY_SEED, CHOSEN_FOR_RACE } Chooser;

// Looks up what is known about the board of the slot's game, and ranks the game by it.
void rank_recall(Store *store, GameSlot *slot, Chooser chooser);

// Saves `slot->board` after a change, and ranks the game by it.
void rank_remember(Store *store, GameSlot *slot);

// What is known about the board that this setup deals. `date` is that of a daily game, or 0.
BoardFacts rank_facts_of(Store *store, const Game *game, const Setup *setup, int date);
