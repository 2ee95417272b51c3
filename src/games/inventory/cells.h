// The cells as --cells gives them: "apple:3,,pear:2".
#pragma once

#include "games/inventory/inventory.h"

// Returns the stacks to their sources, and lays out those of `text` instead. On failure nothing
// changes.
bool cells_lay_out(Inventory *inventory, const char *text, const Items *items, Error *error);
