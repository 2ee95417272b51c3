// Reads a compiled gettext catalogue (.mo) in place. gettext itself cannot be used: it stays
// English when the player's locale has not been generated, as on most minimal systems.
#pragma once

#include "base/basics.h"

// Plural form number `form` (0 for a plain message) of the translation of `message`, pointing
// into `catalogue`; NULL if there is none or the catalogue is malformed.
const char *catalogue_find(Bytes catalogue, const char *message, int form);
