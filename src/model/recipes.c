#include "model/recipes.h"

#include "base/calendar.h"
#include "base/json.h"
#include "base/random.h"
#include "base/rect.h"
#include "model/assets.h"

#include <assert.h>
#include <string.h>

static Recipe recipes[RECIPE_LIMIT];
static int count;
static const char *fruit_names[FRUIT_LAST + 1];
static char fruit_letters[FRUIT_LAST + 2] = ".";

static Rect filled_part(const uint8_t *fruits) {
    Rect part = {0};
    for (int i = 0; i < GRID_CELLS; i++)
        if (fruits[i])
            part = rect_union(part, (Rect){i % GRID_SIDE, i / GRID_SIDE, 1, 1});
    return part;
}

static Placement placement_at(const uint8_t *fruits, Point corner, bool mirrored) {
    Rect part = filled_part(fruits);
    Placement placement = {0};
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            int cell = (corner.y + y) * GRID_SIDE + corner.x + (mirrored ? part.width - 1 - x : x);
            placement.fruits[cell] = fruits[(part.y + y) * GRID_SIDE + part.x + x];
            placement.cells |= (placement.fruits[cell] ? 1U : 0U) << cell;
        }
    }
    return placement;
}

static void add_recipe(const char *dish, const uint8_t *fruits) {
    assert(count < RECIPE_LIMIT);
    Recipe *recipe = &recipes[count++];
    Rect part = filled_part(fruits);
    recipe->dish = dish;
    for (int i = 0; i < GRID_CELLS; i++)
        recipe->pattern[i] = fruit_names[fruits[i]];
    for (int y = 0; y + part.height <= GRID_SIDE; y++) {
        for (int x = 0; x + part.width <= GRID_SIDE; x++) {
            Placement plain = placement_at(fruits, (Point){x, y}, false);
            Placement mirrored = placement_at(fruits, (Point){x, y}, true);
            recipe->placements[recipe->placement_count++] = plain;
            if (memcmp(plain.fruits, mirrored.fruits, sizeof plain.fruits) != 0)
                recipe->placements[recipe->placement_count++] = mirrored;
        }
    }
}

static void read_recipes(void) {
    static char *text; // the names point into it
    uint8_t fruit_count = 0;
    char *rest = NULL;
    text = memory_copy_text((const char *)asset_find("recipes.txt").data);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '#')
            continue;
        if (strncmp(line + 1, " = ", 3) == 0) {
            assert(fruit_count < FRUIT_LAST);
            fruit_letters[++fruit_count] = line[0];
            fruit_names[fruit_count] = line + 4;
            continue;
        }
        uint8_t fruits[GRID_CELLS];
        for (int y = 0; y < GRID_SIDE; y++) {
            const char *row = strtok_r(NULL, "\n", &rest);
            assert(row && strlen(row) == GRID_SIDE);
            for (int x = 0; x < GRID_SIDE; x++)
                fruits[y * GRID_SIDE + x] = (uint8_t)strcspn(fruit_letters, (char[]){row[x], 0});
        }
        add_recipe(line, fruits);
    }
}

int recipe_count(void) {
    if (count == 0)
        read_recipes();
    return count;
}

const Recipe *recipe_at(int index) {
    return index < recipe_count() ? &recipes[index] : NULL;
}

const Recipe *recipe_named(const char *dish) {
    for (int i = 0; i < recipe_count(); i++)
        if (strcmp(recipes[i].dish, dish) == 0)
            return &recipes[i];
    return NULL;
}

const char *fruit_name(int fruit) {
    return recipe_count() > 0 ? fruit_names[fruit] : NULL;
}

int fruit_named(const char *name) {
    for (int fruit = FRUIT_APPLE; fruit <= FRUIT_LAST; fruit++)
        if (strcmp(name, fruit_name(fruit)) == 0)
            return fruit;
    return 0;
}

char fruit_letter(int fruit) {
    return (char)(recipe_count() > 0 ? fruit_letters[fruit] : 0);
}

int fruit_of_letter(char letter) {
    for (int fruit = FRUIT_APPLE; fruit <= FRUIT_LAST; fruit++)
        if (letter == fruit_letter(fruit))
            return fruit;
    return 0;
}

int recipe_needs(const Recipe *recipe, int fruit) {
    int needed = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        needed += recipe->placements[0].fruits[i] == fruit;
    return needed;
}

static bool stands(const Placement *placement, const char *const *grid, int stand_ins) {
    for (int i = 0; i < GRID_CELLS; i++) {
        const char *wanted = fruit_names[placement->fruits[i]];
        if (!wanted || (grid[i] && strcmp(grid[i], wanted) == 0))
            continue;
        if (!grid[i] || strcmp(grid[i], "golden-apple") != 0 || stand_ins-- == 0)
            return false;
    }
    return true;
}

const Placement *recipe_find(const Recipe *recipe, const char *const *grid) {
    for (int stand_ins = 0; stand_ins <= 1; stand_ins++)
        for (int i = 0; i < recipe->placement_count; i++)
            if (stands(&recipe->placements[i], grid, stand_ins))
                return &recipe->placements[i];
    return NULL;
}

bool recipe_matches(const Recipe *recipe, const char *const *grid) {
    const Placement *placement = recipe_find(recipe, grid);
    for (int i = 0; placement && i < GRID_CELLS; i++)
        if (grid[i] && !placement->fruits[i])
            return false;
    return placement != NULL;
}

void recipe_describe(const Recipe *recipe, Buffer *json) {
    json_text(json, "dish", recipe->dish);
    json_open_array(json, "pattern");
    for (int i = 0; i < GRID_CELLS; i++)
        json_text(json, NULL, recipe->pattern[i]);
    json_close_array(json);
}

// Returns 0 for a recipe of apples only, 1 for one with one other kind of fruit, and 2 for more.
static int difficulty(const Recipe *recipe) {
    const char *other = NULL;
    for (int i = 0; i < GRID_CELLS; i++) {
        const char *fruit = recipe->pattern[i];
        if (!fruit || strcmp(fruit, "apple") == 0)
            continue;
        if (other && other != fruit)
            return 2;
        other = fruit;
    }
    return other != NULL;
}

// Draws a recipe for an order on a date: the first draw that is none of the three in `avoided`.
static const Recipe *draw(int date, int order, const Recipe *const *avoided) {
    const Recipe *fitting[RECIPE_LIMIT] = {NULL};
    int found = 0;
    for (int i = 0; i < recipe_count(); i++)
        if (difficulty(&recipes[i]) == order)
            fitting[found++] = &recipes[i];
    Random random = {(uint64_t)date * ORDER_COUNT + (uint64_t)order};
    for (;;) {
        const Recipe *recipe = fitting[random_below(&random, found)];
        if (!avoided || (recipe != avoided[0] && recipe != avoided[1] && recipe != avoided[2]))
            return recipe;
    }
}

// A day draws again only if it would repeat the day before, and then avoids the first draws of both
// the day before and the day after.
const Recipe *recipe_ordered(int date, int order) {
    int yesterday = calendar_date(calendar_day_number(date) - 1);
    int tomorrow = calendar_date(calendar_day_number(date) + 1);
    const Recipe *first = draw(date, order, NULL);
    if (first != draw(yesterday, order, NULL))
        return first;
    const Recipe *avoided[] = {first, recipe_ordered(yesterday, order),
                               draw(tomorrow, order, NULL)};
    return draw(date, order, avoided);
}

Size recipe_span(const Recipe *recipe) {
    Size span = {0, 0};
    for (int i = 0; i < GRID_CELLS; i++)
        if (recipe->placements[0].fruits[i])
            span = (Size){int_max(span.width, i % GRID_SIDE + 1), i / GRID_SIDE + 1};
    return span;
}
