#include "games/inventory/cells.h"

#include "base/language.h"

#include <string.h>

static bool lay_stack(Inventory *inventory, int cell, NamedStack stack, const Items *items,
                      Error *error) {
    int item = item_named(items, stack.item.text);
    int supply = inventory_supply(inventory, items, item);
    if (item == ITEM_NONE)
        return error_set(error, tr("--cells: there is no item “%s”"), stack.item.text);
    if (stack.jar)
        return error_set(error, "%s", tr("--cells: only the Café has jars"));
    if (stack.count > supply)
        return error_set(error, tr("--cells: “%s” needs %d, and the basket has %d left"),
                         stack.item.text, stack.count, supply);
    inventory->cells[cell] = (Stack){item, stack.count};
    return true;
}

bool cells_lay_out(Inventory *inventory, const char *text, const Items *items, Error *error) {
    NamedStack stacks[GRID_CELLS];
    Inventory laid = *inventory;
    memset(laid.cells, 0, sizeof laid.cells);
    if (!stacks_read(text, stacks, error))
        return false;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (stacks[cell].count > 0 && !lay_stack(&laid, cell, stacks[cell], items, error))
            return false;
    *inventory = laid;
    return true;
}
