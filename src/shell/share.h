// Sharing a game with a friend, in words: the line that is copied, why a pasted one is refused, and
// who did better. The code at the end of the line is code.h's.
#pragma once

#include "session/slot.h"
#include "shell/code.h"

// Writes a sentence about the slot's game, with its result if it has one, and then its code.
void share_write(const GameSlot *slot, Buffer *line);

// Says why a code cannot be played now, or returns an empty text if it can. `date` is that of the
// day that it names, or 0.
Phrase share_refusal(CodeVerdict verdict, int date);

// Returns the date of the slot's game, or 0 if that is no day. A day that was begun in an earlier
// release may be another board than its date now deals. To a friend, that too is no day.
int share_date(const GameSlot *slot);

// Compares the friend's result with the player's: the day's best, or that of the game that has just
// ended.
Phrase share_verdict(const GameSlot *slot);
