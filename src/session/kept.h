// The unfinished games that are in the save and not on the screen: looking at one without taking it
// up, and making room for a new one.
#pragma once

#include "session/contents.h"

// So many unfinished free games are kept for each slot, the one on the screen among them.
enum { FREE_GAMES_KEPT = 100 };

// Returns a slot that has the kept game with that id in its `play`, which does not exist if the row
// is no use. The slot borrows from `slot`, so the caller frees its `play` and nothing else.
GameSlot session_peek(Session *session, const GameSlot *slot, int try_id);

// Call it at the first move of the game on the screen. It removes the earlier try at the same board
// and, if there are too many free games, the other one with the fewest moves.
void kept_make_room(Session *session, const GameSlot *slot);
