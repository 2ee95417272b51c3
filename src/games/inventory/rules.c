#include "games/inventory/rules.h"

#include "base/json.h"
#include "games/inventory/cells.h"

static bool start(void *state, const Setup *setup) {
    (void)setup;
    *(Inventory *)state = (Inventory){0};
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    return inventory_apply(state, move, items);
}

static bool restart(void *state, const Setup *setup, const Items *items, Error *error) {
    return cells_lay_out(state, setup->position, items, error);
}

static Move any_move(Random *random) {
    static const char verbs[] = "TTTTTTMMEEERSPPNCCCCOO";
    Move move = {.verb = verbs[random_below(random, COUNT(verbs) - 1)]};
    move.from = random_below(random, GRID_CELLS);
    move.to = random_below(random, move.verb == INVENTORY_SPREAD ? 1 << GRID_CELLS : GRID_CELLS);
    move.amount = 1 + random_below(random, 4);
    return move;
}

static void write_ledger(Buffer *json, const char *name, const int *counts) {
    json_open_array(json, name);
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (counts[id] > 0)
            json_numbers(json, NULL, (int[]){id, counts[id]}, 2);
    json_close_array(json);
}

static void encode(const void *state, Buffer *json) {
    const Inventory *inventory = state;
    json_open_array(json, "cells");
    for (int i = 0; i < GRID_CELLS; i++)
        if (inventory->cells[i].count > 0)
            json_numbers(json, NULL,
                         (int[]){i, inventory->cells[i].item, inventory->cells[i].count}, 3);
    json_close_array(json);
    write_ledger(json, "eaten", inventory->eaten);
    write_ledger(json, "made", inventory->made);
    write_ledger(json, "spent", inventory->spent);
    const ServedDay *days = inventory->days;
    json_numbers(json, "orders", (int[]){days->date, days->orders, inventory->trees}, 3);
    json_open_array(json, "earlier");
    for (int i = 1; i < INVENTORY_DAYS && days[i].orders; i++)
        json_numbers(json, NULL, (int[]){days[i].date, days[i].orders}, 2);
    json_close_array(json);
}

// Reads the counts of what was eaten, made or spent. It keeps as much as can be true, and returns
// how many entries were not.
static int read_ledger(Inventory *inventory, const Items *items, const char *document,
                       const char *path, int *counts) {
    int numbers[2 * ITEM_LIMIT];
    int count = document_numbers(document, path, numbers, COUNT(numbers));
    int bad = count % 2 != 0;
    for (int i = 0; i + 1 < count; i += 2) {
        int item = item_exists(items, numbers[i]) ? numbers[i] : ITEM_NONE;
        int most = inventory_supply(inventory, items, item);
        if (counts == inventory->made)
            most = items->by_id[item].type == ITEM_DISH ? INVENTORY_MADE_LIMIT : 0;
        int kept = most == INVENTORY_ENDLESS || counts[item] ? 0 : int_min(numbers[i + 1], most);
        counts[item] += kept;
        bad += kept != numbers[i + 1];
    }
    return bad;
}

static int read_days(Inventory *inventory, const char *document) {
    enum { ALL_ORDERS = (1 << ORDER_COUNT) - 1 };
    int latest[3] = {0};
    int earlier[2 * (INVENTORY_DAYS - 1)] = {0};
    int bad = document_numbers(document, "$.orders", latest, COUNT(latest)) % 3 != 0;
    bad += document_numbers(document, "$.earlier", earlier, COUNT(earlier)) % 2 != 0;
    inventory->days[0] = (ServedDay){latest[0], latest[1] & ALL_ORDERS};
    inventory->trees = int_min(latest[2], INVENTORY_MADE_LIMIT);
    const int *pair = earlier;
    for (int i = 1; i < INVENTORY_DAYS; i++, pair += 2)
        inventory->days[i] = (ServedDay){pair[0], pair[1] & ALL_ORDERS};
    return bad;
}

// The stacks are loaded through the rules, which know what is allowed.
static int decode(void *state, const Items *items, const char *document) {
    Inventory *inventory = state;
    int numbers[3 * GRID_CELLS] = {0};
    int bad = read_days(inventory, document);
    bad += read_ledger(inventory, items, document, "$.made", inventory->made);
    bad += read_ledger(inventory, items, document, "$.spent", inventory->spent);
    bad += read_ledger(inventory, items, document, "$.eaten", inventory->eaten);
    int count = document_numbers(document, "$.cells", numbers, COUNT(numbers));
    bad += count % 3 != 0;
    for (int i = 0; i + 2 < count; i += 3) {
        Move take = {INVENTORY_TAKE, numbers[i + 1], numbers[i], numbers[i + 2]};
        bad += !inventory_apply(inventory, take, items).changed ||
               inventory->cells[take.to].count != take.amount;
    }
    return bad;
}

const Rules inventory_rules = {
    .version = 1,
    .state_size = sizeof(Inventory),
    .start = start,
    .apply = apply,
    .any_move = any_move,
    .encode = encode,
    .decode = decode,
    .restart = restart,
};
