// The kinds of thing that an inventory can hold. They are rows of the `item` table; states refer to
// them by id, and scripts by name.
#pragma once

#include "base/basics.h"

enum {
    ITEM_NONE = 0,
    ITEM_LIMIT = 64,

    // Ids 26 to 31 are for the player's own kinds; new built-in kinds start at 32.
    ITEM_FIRST_OWN = 26,

    ITEM_OWN_LIMIT = 6,
    ITEM_TITLE_LIMIT = 32, // in characters
};

typedef enum {
    ITEM_ABSENT,
    ITEM_ENDLESS,
    ITEM_HARVEST, // finite: won in the other games
    ITEM_OWN,     // endless, made from the player's picture
    ITEM_DISH,    // finite: cooked
} ItemType;

typedef struct {
    ItemType type;
    char name[24];
    char title[4 * ITEM_TITLE_LIMIT + 1];
    char picture[64]; // a path among the resources, or the name of a picture in the save
    int won;          // how many have ever been won, for ITEM_HARVEST
} Item;

typedef struct {
    Item by_id[ITEM_LIMIT];
} Items;

bool item_exists(const Items *items, int id);

// ITEM_NONE if there is none.
int item_named(const Items *items, const char *name);

// Returns an item's title in the player's language. The player's own titles are never translated.
const char *item_title(const Item *item);
const char *item_title_of(const Items *items, const char *name);
