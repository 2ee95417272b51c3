#include "games/inventory/save.h"

#include "base/json.h"
#include "games/inventory/inventory.h"

void inventory_describe(const void *state, const void *view, const Items *items, Buffer *json) {
    (void)view;
    const Inventory *inventory = state;
    json_open_array(json, "cells");
    for (int i = 0; i < INVENTORY_CELLS; i++) {
        Stack stack = inventory->cells[i];
        if (stack.count == 0) {
            json_null(json, NULL);
            continue;
        }
        json_open_object(json, NULL);
        json_text(json, "item", items->by_id[stack.item].name);
        json_number(json, "count", stack.count);
        json_close_object(json);
    }
    json_close_array(json);

    static const char *const ledgers[] = {"basket", "eaten", "won"};
    for (int ledger = 0; ledger < COUNT(ledgers); ledger++) {
        json_open_object(json, ledgers[ledger]);
        for (int id = 0; id < ITEM_LIMIT; id++) {
            const Item *item = &items->by_id[id];
            int counts[] = {inventory_supply(inventory, items, id), inventory->eaten[id],
                            item->won};
            if (item->type == ITEM_HARVEST && counts[ledger] > 0)
                json_number(json, item->name, counts[ledger]);
        }
        json_close_object(json);
    }
    json_open_object(json, "own");
    for (int id = ITEM_FIRST_OWN; id < ITEM_LIMIT; id++)
        if (item_exists(items, id))
            json_text(json, items->by_id[id].name, items->by_id[id].title);
    json_close_object(json);
}

void inventory_encode(const void *state, Buffer *json) {
    const Inventory *inventory = state;
    json_open_array(json, "cells");
    for (int i = 0; i < INVENTORY_CELLS; i++)
        if (inventory->cells[i].count > 0)
            json_numbers(json, NULL,
                         (int[]){i, inventory->cells[i].item, inventory->cells[i].count}, 3);
    json_close_array(json);
    json_open_array(json, "eaten");
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (inventory->eaten[id] > 0)
            json_numbers(json, NULL, (int[]){id, inventory->eaten[id]}, 2);
    json_close_array(json);
}

// Loading goes through the rules, which know what is allowed. Each keeps as much as it can, and
// says whether that was everything.
static bool load_stack(Inventory *inventory, const Items *items, int cell, Stack stack) {
    Move take = {INVENTORY_TAKE, stack.item, cell, stack.count};
    return inventory_apply(inventory, take, items).changed &&
           inventory->cells[cell].count == stack.count;
}

static bool load_eaten(Inventory *inventory, const Items *items, int item, int count) {
    if (!item_exists(items, item) || items->by_id[item].type != ITEM_HARVEST)
        return false;
    inventory->eaten[item] = int_clamp(count, 0, items->by_id[item].won);
    return inventory->eaten[item] == count;
}

bool inventory_decode(void *state, const Items *items, Document document) {
    int numbers[2 * ITEM_LIMIT];
    int count = document_numbers(document, "$.eaten", numbers, COUNT(numbers));
    bool valid = count % 2 == 0;
    for (int i = 0; valid && i + 1 < count; i += 2)
        valid = load_eaten(state, items, numbers[i], numbers[i + 1]);
    count = document_numbers(document, "$.cells", numbers, COUNT(numbers));
    valid &= count % 3 == 0;
    for (int i = 0; valid && i + 2 < count; i += 3)
        valid = load_stack(state, items, numbers[i], (Stack){numbers[i + 1], numbers[i + 2]});
    return valid;
}

void inventory_save_rows(const void *state, const Items *items, Store *store) {
    const Inventory *inventory = state;
    store_write(store, "inventory.clear", NO_VALUES);
    for (int i = 0; i < INVENTORY_CELLS; i++) {
        Stack stack = inventory->cells[i];
        if (stack.count > 0)
            store_write(
                store, "inventory.put",
                VALUES(NUMBER(i), TEXT(items->by_id[stack.item].name), NUMBER(stack.count)));
    }
    store_write(store, "eaten.clear", NO_VALUES);
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (inventory->eaten[id] > 0)
            store_write(store, "eaten.put",
                        VALUES(TEXT(items->by_id[id].name), NUMBER(inventory->eaten[id])));
}

int inventory_load_rows(void *state, const Items *items, Store *store) {
    Database *database = store_database(store);
    int bad = 0;
    for (Rows rows = database_select(database, "eaten.all", NO_VALUES); rows_next(&rows);)
        bad +=
            !load_eaten(state, items, item_named(items, rows_text(&rows, 0)), rows_int(&rows, 1));
    for (Rows rows = database_select(database, "inventory.all", NO_VALUES); rows_next(&rows);)
        bad += !load_stack(state, items, rows_int(&rows, 0),
                           (Stack){item_named(items, rows_text(&rows, 1)), rows_int(&rows, 2)});
    return bad;
}
