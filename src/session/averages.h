// Which free games count in the averages of a timed game, and when one becomes a DNF.
//
// Each mode has at most one open try: the ranked free game that has a move in it, and whose time
// will count if it is finished. It becomes a DNF when its board gets help, or at a move in its
// retry or in another ranked free game of the mode. The game itself keeps its rank, and can go on.
#pragma once

#include "session/slot.h"
#include "store/finished.h"

// Call it after every move, before `slot->has_moved` is set.
void averages_follow_move(Store *store, const GameSlot *slot);

void averages_follow_help(Store *store, const GameSlot *slot);

// Call it when the slot's game has ended. Returns what that is to the averages.
HowEnded averages_follow_end(Store *store, const GameSlot *slot);
