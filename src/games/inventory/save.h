// The inventory in the save and in JSON. These are the members of Game with the same names.
#pragma once

#include "games/game.h"

void inventory_describe(const void *state, const void *view, const Items *items, Buffer *json);
void inventory_encode(const void *state, Buffer *json);
bool inventory_decode(void *state, const Items *items, Document document);
void inventory_save_rows(const void *state, const Items *items, Store *store);
int inventory_load_rows(void *state, const Items *items, Store *store);
