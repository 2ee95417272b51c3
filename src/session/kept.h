// A look at the unfinished games that are in the save, without taking them up.
#pragma once

#include "session/contents.h"

enum { EARLIER_LIMIT = 20 };

// Copies the kept games that no list or button of their own opens, the newest first, and returns
// how many. They are the free games and, in a game without a streak, days that have passed.
int session_list_earlier(const GameSlot *slot, KeptGame earlier[EARLIER_LIMIT]);

// Gives a slot that has the kept game on its screen. It borrows from `slot`, and the caller frees
// its `play` and nothing else. That does not exist if the row is no use.
GameSlot session_peek(Session *session, const GameSlot *slot, int turn);
