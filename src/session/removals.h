// Removing the player's pictures and kinds of item. Each is only hidden at first, so that all that
// was removed in a row can be put back together.
#pragma once

#include "session/contents.h"

void session_remove_picture(Session *session, int id);

// Removes a kind of item. Its stacks go with it, and so does the undo history, which may hold it.
void session_remove_item(Session *session, int id);

// Puts back all that is hidden, or deletes it for good. Returns how many pictures were deleted,
// which in putting back are those that the album has no more room for.
int session_settle_removals(Session *session, bool put_back);
