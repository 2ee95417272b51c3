// The part of the migration to format 5 that needs the games' rules, which SQL cannot ask.
#pragma once

#include "session/contents.h"

// Gives each saved game the number of its board, and each day what was known about its deal. Call
// it once the slots are loaded. Returns false if there was nothing to do.
bool upgrade_boards(Session *session);
