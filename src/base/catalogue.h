// Reads a compiled gettext catalogue (.mo) in place. gettext itself cannot be used: it stays
// English when the player's locale has not been generated, as on most minimal systems.
#pragma once

#include "base/basics.h"

// Returns the translation of `message` in plural form number `form`, which is 0 for a plain
// message. The result points into `catalogue`, and is NULL if there is no translation or the
// catalogue is malformed.
const char *catalogue_find(Bytes catalogue, const char *message, int form);
