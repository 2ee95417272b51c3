// What a guest of the Café wants: a dish's pattern, in which a fruit may have a portion, and a
// cell between the fruit may have a plate.
#pragma once

#include "model/recipes.h"

enum { PORTION_LIMIT = 9 };

// A guest keeps its order in the top left corner of the grid. Moved or mirrored, an order is called
// a placement.
typedef struct {
    uint8_t fruits[GRID_CELLS];
    uint8_t portions[GRID_CELLS]; // the stack must be exactly that many; 0 for any
    bool plates[GRID_CELLS];      // the cell must be empty
} Order;

Order order_plain(const Recipe *recipe);
bool order_is_plain(const Order *order);

// Reads rows such as "l2.c/_a.", which cover just the dish's rectangle. Returns false if they are
// not that dish.
bool order_read(Order *order, const Recipe *recipe, const char *rows);
Phrase order_rows(const Order *order, const Recipe *recipe);

// Lists where the order could stand, at most PLACEMENT_LIMIT places, and returns how many. The
// topmost is first, then the leftmost, then the unmirrored.
int order_placements(const Order *order, const Recipe *recipe, Order *placements);

bool order_stands(const Order *placement, const Stack *cells);

// What keeps one cell from being as a placement wants it, the gravest first.
typedef enum { CELL_FITS, CELL_LACKS_FRUIT, CELL_HAS_WRONG_PORTION, CELL_COVERS_PLATE } CellFault;

CellFault order_fault_at(const Order *placement, const Stack *cells, int cell);

// order_takes gives how many a serving takes from one cell, and the function after it how many of
// one fruit in all.
static inline int order_takes(const Order *order, int cell) {
    return order->portions[cell] ? order->portions[cell] : order->fruits[cell] != 0;
}

// Whether the order is its own mirror image.
bool order_is_symmetric(const Order *order);
