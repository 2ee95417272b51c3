// The inventory's screen: the grid, and beside it the apple, the stove, the orders and the basket.
#pragma once

#include "games/scene.h"

void inventory_view(Scene *scene);
