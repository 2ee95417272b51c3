// What the kitchen makes of the inventory: what can be cooked or served, and what to do next.
#pragma once

#include "games/inventory/places.h"

// What Cook would make, or NULL. `scene->view` may be NULL.
const Recipe *kitchen_recipe(const Scene *scene);

Move kitchen_serve_move(const Scene *scene, int order);
bool kitchen_can_serve(const Scene *scene, int order);

// The fruit that the chosen recipe's faint pattern shows in that cell, or NULL; and whether the
// cell holds something else.
const char *kitchen_faint_fruit(const Scene *scene, int cell);
bool kitchen_is_wrong(const Scene *scene, int cell);

// For a screen reader: the first faint cell that is still to be filled.
Phrase kitchen_missing(const Scene *scene);

// The item that the chosen recipe lacks first, whose grey slot is marked; or ITEM_NONE.
int kitchen_fruit_to_earn(const Scene *scene);

// The one sentence that says what to do now.
Phrase kitchen_next_step(const Scene *scene);

// The fruit that today's open orders need, and that is neither in the basket nor in the grid.
Reward kitchen_lacks(const Scene *scene);
