// Snake in the save and in JSON. These are the members of Game with the same names.
#pragma once

#include "games/game.h"

void snake_describe(const void *state, const void *view, const Items *items, Buffer *json);
void snake_encode(const void *state, Buffer *json);
bool snake_decode(void *state, const Items *items, Document document);
