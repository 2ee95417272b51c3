// What the files of the inventory's view share. A place is anything that a stack can be lifted from
// or dropped on: a cell, one of the day's orders, or the source of an item.
#pragma once

#include "games/grip.h"
#include "games/inventory/inventory.h"
#include "games/stage.h"

enum {
    PLACE_ORDERS = GRID_CELLS,
    PLACE_SOURCES = PLACE_ORDERS + ORDER_COUNT, // and then by item
    PLACE_COUNT = PLACE_SOURCES + ITEM_LIMIT
};

// The rows of inventory_commands.
enum {
    KEY_FOR_MOVE,
    KEY_FOR_EAT,
    KEY_FOR_HALF,
    KEY_FOR_ONE,
    KEY_FOR_MORE,
    KEY_FOR_FEWER,
    KEY_FOR_SEND,
    KEY_FOR_RETURN,
    KEY_FOR_SORT,
    KEY_FOR_CLEAR,
    KEY_FOR_COOK,
    KEY_FOR_COOK_ALL,
    KEY_FOR_BOOK,
    KEY_FOR_CELL,
    KEY_FOR_PUT_ONE,
    KEY_FOR_SHARE_OUT,
    KEY_FOR_EDIT,
    INVENTORY_COMMAND_COUNT
};

extern const Command inventory_commands[INVENTORY_COMMAND_COUNT];

typedef struct {
    Grip grip;
    int hand;             // how many of the origin's stack have been lifted
    Inventory seen;       // at the last pass
    int serial;           // of the game then, or 0
    const Recipe *chosen; // whose ghosts are shown, or NULL
    bool invited;         // the player has shown interest, so the whole kitchen is
    Micros cooked;
    const Recipe *just_cooked; // by the last move, or NULL
    Micros planted;            // when the third order was served; 0 again after the next move
    Micros completed;          // likewise when the last dish of the book was first cooked
    bool tree_is_unseen;       // the menu has not shown the newest tree yet
    Micros tree_shown;         // when it first did
    Phrase refusal;            // why the last drop was refused, until the next move
    Micros refused;            // when the drop on `drag.target` was refused
} InventoryView;

// One pass's places.
typedef struct {
    Grid grid;
    unsigned cooking;              // a bit for each cell that Cook would take from
    DragPlace places[PLACE_COUNT]; // without an id if it is not shown
    Response responses[PLACE_COUNT];
} Places;

// What is at a place; an endless source has a count of INVENTORY_ENDLESS.
Stack place_stack(const Scene *scene, int place);

// What is being dragged, and the move that dropping it on `place` would make.
Stack place_in_hand(const Scene *scene);
Move place_drop_move(const Scene *scene, int place);
Move place_sweep_move(const Scene *scene); // of the sweep under way

// Whether the place is the source of a fruit that the player has none of, or too few.
bool place_lacks(const Scene *scene, int place);

// Names the place's widget.
void place_add(Scene *scene, Places *places, int place, Rect rect);
