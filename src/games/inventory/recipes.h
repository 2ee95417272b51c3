// The recipes of art/recipes.txt, and each day's orders. The file is read once, by the main thread.
#pragma once

#include "base/basics.h"

enum { RECIPE_SIDE = 3, RECIPE_CELLS = 9, RECIPE_LIMIT = 32, ORDER_COUNT = 3 };

// Item names, row by row; NULL for an empty cell.
typedef const char *Pattern[RECIPE_CELLS];

typedef struct {
    const char *dish;
    Pattern pattern;
} Recipe;

int recipe_count(void);
const Recipe *recipe_at(int index);
const Recipe *recipe_named(const char *dish); // or NULL

// In any position and mirrored. One golden apple may stand for any fruit.
bool recipe_matches(const Recipe *recipe, const char *const *grid);

// The same for everyone on that date, which is as 20261225. Order 0 needs apples only.
const Recipe *recipe_ordered(int date, int order);
