// The recipes of art/recipes.txt, and each day's orders. The file is read once, by the main thread.
#pragma once

#include "base/rect.h"
#include "model/stacks.h"

enum { RECIPE_LIMIT = 32, PLACEMENT_LIMIT = 12, ORDER_COUNT = 3 };

// The kinds of fruit in recipes are numbered from 1, in the order of the file.
enum { FRUIT_APPLE = 1, FRUIT_LAST = 6 };

const char *fruit_name(int fruit); // NULL for 0
int fruit_named(const char *name); // 0 if there is none
char fruit_letter(int fruit);      // as in art/recipes.txt; '.' for 0
int fruit_of_letter(char letter);  // 0 if there is none

// A pattern is the names of the items in the grid, row by row, with NULL for an empty cell.
typedef const char *Pattern[GRID_CELLS];

// A pattern at one place in the grid, mirrored or not.
typedef struct {
    uint8_t fruits[GRID_CELLS];
    unsigned cells; // a bit for each cell that the pattern fills
} Placement;

typedef struct {
    const char *dish;
    Pattern pattern;
    Placement

        // The topmost placement is first, then the leftmost, then the unmirrored.
        placements[PLACEMENT_LIMIT];

    int placement_count;
} Recipe;

int recipe_count(void);
const Recipe *recipe_at(int index);

// NULL if there is none.
const Recipe *recipe_named(const char *dish);

// Returns in how many cells the recipe has that fruit.
int recipe_needs(const Recipe *recipe, int fruit);

// Returns the columns and rows that the recipe's pattern takes.
Size recipe_span(const Recipe *recipe);

// Returns the first place where the recipe's pattern stands in the grid, whatever the other cells
// hold, or NULL. A golden apple may stand for one fruit, but only if the pattern is nowhere without
// it.
const Placement *recipe_find(const Recipe *recipe, const char *const *grid);

// Whether the recipe's pattern stands in the grid, with nothing else there.
bool recipe_matches(const Recipe *recipe, const char *const *grid);

// Writes the members `dish` and `pattern`, which scripts read.
void recipe_describe(const Recipe *recipe, Buffer *json);

// Returns the recipe of one of a day's orders. It is the same for everyone on that date, and never
// the same two days running. Order 0 needs apples only.
const Recipe *recipe_ordered(int date, int order);
