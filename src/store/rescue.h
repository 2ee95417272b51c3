// Sound saves that lie beside the current one as NAME.damaged-N. Orchard 1.0 set its save aside at
// every start under SQLite 3.46 and later, although nothing was wrong with it.
#pragma once

#include "base/buffer.h"
#include "store/store.h"

// Puts in `path` the one with the most play in it, of those that the player has not answered for.
bool rescue_find(Store *store, Buffer *path);

// Notes that the player has answered for all of them.
void rescue_settle(Store *store);
