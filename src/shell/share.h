// The line that shares a game with a friend.
#pragma once

#include "session/seat.h"

// Writes the result so far and, unless its date says which it is, the command that deals the same
// game.
void share_write(const Seat *seat, const Album *album, Buffer *line);
