// The look of the inventory's places, and of what flies over them.
#pragma once

#include "games/inventory/places.h"

// Draws a place that place_add has named. `large` is for the endless apple.
void inventory_draw_place(Scene *scene, const Places *places, int place, bool large);

void inventory_draw_floating(Scene *scene, const Places *places);
