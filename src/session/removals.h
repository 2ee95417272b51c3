// Removing the player's pictures, kinds of item and unfinished games. Each is only hidden at first,
// so that all that was removed in a row can be put back together.
#pragma once

#include "session/contents.h"

void session_remove_picture(Session *session, int id);

// Removes a kind of item. Its stacks go with it, and so does the undo history, which may hold it.
void session_remove_item(Session *session, int id);

// Removes one of the slot's kept games, which the player knows by that title.
void session_discard_game(Session *session, GameSlot *slot, int try_id, const char *title);

// Puts back all that is hidden, or deletes it for good. Returns how many pictures were deleted,
// which in putting back are those that the album has no more room for.
int session_settle_removals(Session *session, bool put_back);
