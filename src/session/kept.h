// A look at the unfinished games that are in the save, without taking them up.
#pragma once

#include "session/contents.h"

enum { EARLIER_LIMIT = 20 };

// Copies the kept games that no list or button of their own opens, the newest first, and returns
// how many. They are the free games and, in a game without a streak, days that have passed.
int session_list_earlier(const GameSlot *slot, KeptGame earlier[EARLIER_LIMIT]);

// Returns a slot that has the kept game of that turn in its `play`, which does not exist if the row
// is no use. The slot borrows from `slot`, so the caller frees its `play` and nothing else.
GameSlot session_peek(Session *session, const GameSlot *slot, int turn);
