// The rules of the inventory: what and how many each cell holds, and the kitchen.
//
// The basket is not part of the state. It is what has been won or made, less what is in the cells,
// eaten or spent, so no move, undo or restart can lose or double a fruit.
#pragma once

#include "model/recipes.h"
#include "model/rules.h"

enum {
    INVENTORY_MADE_LIMIT = 1000000000,
    INVENTORY_ENDLESS = INT32_MAX,

    // So many days are remembered, so that setting the clock back reopens nothing.
    INVENTORY_DAYS = 4,
};

// The verbs of the moves. Whatever part of a move's `amount` does not fit stays where it was.
enum {
    INVENTORY_TAKE = 'T',   // take from the source of item `from`, into cell `to`
    INVENTORY_MOVE = 'M',   // move from cell to cell; a whole stack swaps with another kind
    INVENTORY_RETURN = 'R', // return from a cell to the item's source
    INVENTORY_EAT = 'E',    // eat one from a cell
    INVENTORY_SORT = 'S',
    INVENTORY_EMPTY = 'N',
    // Put `amount` into each cell whose bit is set in `to`. It comes from cell `from`, or from the
    // source of item `from - GRID_CELLS`.
    INVENTORY_SPREAD = 'P',
    INVENTORY_COOK = 'C', // cook up to `amount` of the dish `from`
    // Serve order `from` of the date `to`: from cell `amount - 1`, or with 0 from wherever the dish
    // is.
    INVENTORY_SERVE = 'O',
};

typedef struct {
    int date, orders; // `orders` has a bit for each that was served; both are 0 for no day
} ServedDay;

typedef struct {
    Stack cells[GRID_CELLS];
    int eaten[ITEM_LIMIT], spent[ITEM_LIMIT]; // by item; only the finite kinds are counted
    int made[ITEM_LIMIT];
    ServedDay days[INVENTORY_DAYS]; // the latest dates with an order served, the latest first
    int trees;                      // each tree has also paid a golden apple
} Inventory;

Outcome inventory_apply(Inventory *inventory, Move move, const Items *items);

// Whether the move would change anything.
bool inventory_allows(const Inventory *inventory, Move move, const Items *items);

// How many the item's source has left, or INVENTORY_ENDLESS. Negative only in an invalid state.
int inventory_supply(const Inventory *inventory, const Items *items, int item);

// The first stack of this kind with room, else the first empty cell, else -1.
int inventory_cell_for(const Inventory *inventory, int item);

bool inventory_is_empty(const Inventory *inventory); // whether the grid is empty

// Returns how many different dishes have ever been cooked.
int inventory_dishes_known(const Inventory *inventory);

int inventory_won(const Inventory *inventory, const Items *items, int item);
int inventory_in_cells(const Inventory *inventory, int item);

// inventory_fits says whether the whole grid is the recipe. inventory_cells_for gives a bit for
// each cell where the recipe stands, whatever else is there.
bool inventory_fits(const Inventory *inventory, const Items *items, const Recipe *recipe);
unsigned inventory_cells_for(const Inventory *inventory, const Items *items, const Recipe *recipe);

bool inventory_is_served(const Inventory *inventory, int date, int order);
int inventory_open_orders(const Inventory *inventory, int date);
