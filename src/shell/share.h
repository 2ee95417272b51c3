// The line that shares a game with a friend: writing one, and finding one in pasted text.
#pragma once

#include "session/slot.h"
#include "shell/arguments.h"

// Writes the result so far and, unless its date says which it is, the command that deals the same
// game.
void share_write(const GameSlot *slot, const Album *album, Buffer *line);

// Looks for a shared line in any text, and returns the index of its game, or -1. No shell sees it:
// only a game's word and that game's own flags are taken.
int share_read(const char *text, Launch *launch);
