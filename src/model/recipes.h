// The recipes of art/recipes.txt, and each day's orders. The file is read once, by the main thread.
#pragma once

#include "base/rect.h"
#include "model/stacks.h"

enum { RECIPE_LIMIT = 32, PLACEMENT_LIMIT = 12, ORDER_COUNT = 3 };

// The kinds of fruit in recipes are numbered from 1, in the order of the file.
enum { FRUIT_APPLE = 1, FRUIT_LAST = 6 };

const char *fruit_name(int fruit); // NULL for 0
int fruit_named(const char *name); // or 0
char fruit_letter(int fruit);      // as in the file; '.' for 0
int fruit_of_letter(char letter);  // or 0

// Item names, row by row; NULL for an empty cell.
typedef const char *Pattern[GRID_CELLS];

// A pattern at one place in the grid, mirrored or not.
typedef struct {
    uint8_t fruits[GRID_CELLS];
    unsigned cells; // a bit for each that it fills
} Placement;

typedef struct {
    const char *dish;
    Pattern pattern;
    Placement
        placements[PLACEMENT_LIMIT]; // the topmost first, then the leftmost, then the unmirrored
    int placement_count;
} Recipe;

int recipe_count(void);
const Recipe *recipe_at(int index);
const Recipe *recipe_named(const char *dish);      // or NULL
int recipe_needs(const Recipe *recipe, int fruit); // in how many cells

// The columns and rows of its first placement, which touches the top and the left.
Size recipe_span(const Recipe *recipe);

// The first place where the pattern stands, whatever the other cells hold; or NULL. Only if there
// is no other may a golden apple stand for one fruit.
const Placement *recipe_find(const Recipe *recipe, const char *const *grid);

// Whether it stands there with nothing else in the grid.
bool recipe_matches(const Recipe *recipe, const char *const *grid);

// The public `dish` and `pattern`.
void recipe_describe(const Recipe *recipe, Buffer *json);

// The same for everyone on that date, which is as 20261225, and never the same two days running.
// Order 0 needs apples only.
const Recipe *recipe_ordered(int date, int order);
