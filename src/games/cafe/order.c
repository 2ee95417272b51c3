#include "games/cafe/order.h"

#include <string.h>

Order order_plain(const Recipe *recipe) {
    Order order = {0};
    memcpy(order.fruits, recipe->placements[0].fruits, sizeof order.fruits);
    return order;
}

bool order_is_plain(const Order *order) {
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (order->portions[cell] || order->plates[cell])
            return false;
    return true;
}

static Order placed_at(const Order *order, Size span, Point corner, bool mirrored) {
    Order placement = {0};
    for (int y = 0; y < span.height; y++) {
        for (int x = 0; x < span.width; x++) {
            int from = y * GRID_SIDE + x;
            int to = (corner.y + y) * GRID_SIDE + corner.x + (mirrored ? span.width - 1 - x : x);
            placement.fruits[to] = order->fruits[from];
            placement.portions[to] = order->portions[from];
            placement.plates[to] = order->plates[from];
        }
    }
    return placement;
}

int order_placements(const Order *order, const Recipe *recipe, Order *placements) {
    Size span = recipe_span(recipe);
    Order mirror = placed_at(order, span, (Point){0, 0}, true);
    int sides = memcmp(order, &mirror, sizeof mirror) == 0 ? 1 : 2;
    int count = 0;
    for (int y = 0; y + span.height <= GRID_SIDE; y++)
        for (int x = 0; x + span.width <= GRID_SIDE; x++)
            for (int side = 0; side < sides; side++)
                placements[count++] = placed_at(order, span, (Point){x, y}, side);
    return count;
}

// Reads one cell off `*rows`.
static bool read_cell(Order *order, int cell, const char **rows) {
    char mark = **rows;
    order->fruits[cell] = (uint8_t)fruit_of_letter(mark);
    order->plates[cell] = mark == '_';
    if (!order->fruits[cell] && mark != '_' && mark != '.')
        return false;
    ++*rows;
    if (order->fruits[cell] && **rows >= '1' && **rows <= '0' + PORTION_LIMIT)
        order->portions[cell] = (uint8_t)(*(*rows)++ - '0');
    return true;
}

bool order_read(Order *order, const Recipe *recipe, const char *rows) {
    Size span = recipe_span(recipe);
    const uint8_t *fruits = recipe->placements[0].fruits;
    *order = (Order){0};
    for (int y = 0; y < span.height; y++) {
        if (y > 0 && *rows++ != '/')
            return false;
        for (int x = 0; x < span.width; x++)
            if (!read_cell(order, y * GRID_SIDE + x, &rows))
                return false;
    }
    if (memcmp(order->fruits, fruits, GRID_CELLS) != 0) // a mirror image is the same dish
        *order = placed_at(order, span, (Point){0, 0}, true);
    return !*rows && memcmp(order->fruits, fruits, GRID_CELLS) == 0;
}

Phrase order_rows(const Order *order, const Recipe *recipe) {
    Size span = recipe_span(recipe);
    Phrase rows = {""};
    char *end = rows.text;
    for (int y = 0; y < span.height; y++) {
        if (y > 0)
            *end++ = '/';
        for (int cell = y * GRID_SIDE; cell < y * GRID_SIDE + span.width; cell++) {
            *end++ = (char)(order->plates[cell] ? '_' : fruit_letter(order->fruits[cell]));
            if (order->portions[cell])
                *end++ = (char)('0' + order->portions[cell]);
        }
    }
    return rows;
}

CellFault order_fault_at(const Order *placement, const Stack *cells, int cell) {
    if (placement->fruits[cell] && cells[cell].item != placement->fruits[cell])
        return CELL_LACKS_FRUIT;
    if (placement->portions[cell] && cells[cell].count != placement->portions[cell])
        return CELL_HAS_WRONG_PORTION;
    return placement->plates[cell] && cells[cell].item ? CELL_COVERS_PLATE : CELL_FITS;
}

bool order_stands(const Order *placement, const Stack *cells) {
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (order_fault_at(placement, cells, cell))
            return false;
    return true;
}

bool order_is_symmetric(const Order *order) {
    int width = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (order->fruits[cell])
            width = int_max(width, cell % GRID_SIDE + 1);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int column = cell % GRID_SIDE;
        int twin = cell - column + width - 1 - column;
        if (column < width && (order->fruits[cell] != order->fruits[twin] ||
                               order->portions[cell] != order->portions[twin] ||
                               order->plates[cell] != order->plates[twin]))
            return false;
    }
    return true;
}
