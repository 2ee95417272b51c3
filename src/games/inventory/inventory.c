#include "games/inventory/inventory.h"

#include <string.h>

static bool is_finite(const Items *items, int item) {
    return items->by_id[item].type == ITEM_HARVEST || items->by_id[item].type == ITEM_DISH;
}

int inventory_won(const Inventory *inventory, const Items *items, int item) {
    const Item *kind = &items->by_id[item];
    return kind->won + (strcmp(kind->name, "golden-apple") == 0 ? inventory->trees : 0);
}

int inventory_in_cells(const Inventory *inventory, int item) {
    int count = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        count += inventory->cells[i].item == item ? inventory->cells[i].count : 0;
    return count;
}

int inventory_dishes_known(const Inventory *inventory) {
    int dishes = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        dishes += inventory->made[id] > 0;
    return dishes;
}

bool inventory_is_empty(const Inventory *inventory) {
    for (int i = 0; i < GRID_CELLS; i++)
        if (inventory->cells[i].count > 0)
            return false;
    return true;
}

int inventory_supply(const Inventory *inventory, const Items *items, int item) {
    if (!item_exists(items, item))
        return 0;
    if (!is_finite(items, item))
        return INVENTORY_ENDLESS;
    return inventory_won(inventory, items, item) + inventory->made[item] - inventory->eaten[item] -
           inventory->spent[item] - inventory_in_cells(inventory, item);
}

int inventory_cell_for(const Inventory *inventory, int item) {
    int empty = -1;
    for (int i = 0; i < GRID_CELLS; i++) {
        Stack stack = inventory->cells[i];
        if (stack.item == item && stack.count < STACK_LIMIT)
            return i;
        if (stack.count == 0 && empty < 0)
            empty = i;
    }
    return empty;
}

static void eat(Inventory *inventory, Stack *stack, const Items *items) {
    if (is_finite(items, stack->item))
        inventory->eaten[stack->item]++;
    stack_take(stack, 1);
}

static void sort(Inventory *inventory) {
    int totals[ITEM_LIMIT] = {0};
    for (int i = 0; i < GRID_CELLS; i++)
        totals[inventory->cells[i].item] += inventory->cells[i].count;
    memset(inventory->cells, 0, sizeof inventory->cells);
    int cell = 0;
    for (int item = 0; item < ITEM_LIMIT; item++)
        while (totals[item] > 0)
            totals[item] -= stack_add(&inventory->cells[cell++], item, totals[item]);
}

static void take(Inventory *inventory, const Items *items, int item, int cell, int amount) {
    stack_add(&inventory->cells[cell], item,
              int_min(amount, inventory_supply(inventory, items, item)));
}

static void spread(Inventory *inventory, Move move, const Items *items) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (!(move.to >> cell & 1) || cell == move.from)
            continue;
        if (!is_grid_cell(move.from)) {
            take(inventory, items, move.from - GRID_CELLS, cell, move.amount);
            continue;
        }
        Stack *from = &inventory->cells[move.from];
        stack_take(from, stack_add(&inventory->cells[cell], from->item,
                                   int_min(move.amount, from->count)));
    }
}

static void name_cells(const Inventory *inventory, const Items *items, Pattern grid) {
    for (int i = 0; i < GRID_CELLS; i++)
        grid[i] = inventory->cells[i].count ? items->by_id[inventory->cells[i].item].name : NULL;
}

bool inventory_fits(const Inventory *inventory, const Items *items, const Recipe *recipe) {
    Pattern grid;
    name_cells(inventory, items, grid);
    return recipe_matches(recipe, grid);
}

unsigned inventory_cells_for(const Inventory *inventory, const Items *items, const Recipe *recipe) {
    Pattern grid;
    name_cells(inventory, items, grid);
    const Placement *placement = recipe_find(recipe, grid);
    return placement ? placement->cells : 0;
}

static void cook(Inventory *inventory, int dish, int amount, const Items *items) {
    bool is_dish = item_exists(items, dish) && items->by_id[dish].type == ITEM_DISH;
    const Recipe *recipe = is_dish ? recipe_named(items->by_id[dish].name) : NULL;
    unsigned used = recipe ? inventory_cells_for(inventory, items, recipe) : 0;
    if (!used)
        return;
    amount = int_clamp(amount, 0, INVENTORY_MADE_LIMIT - inventory->made[dish]);
    for (int i = 0; i < GRID_CELLS; i++)
        if (used >> i & 1)
            amount = int_min(amount, inventory->cells[i].count);
    for (int i = 0; i < GRID_CELLS; i++) {
        Stack *stack = &inventory->cells[i];
        if (!(used >> i & 1))
            continue;
        if (is_finite(items, stack->item))
            inventory->spent[stack->item] += amount;
        stack_take(stack, amount);
    }
    inventory->made[dish] += amount;
}

// A date before all those that are remembered may have been served, and a day counts once.
bool inventory_is_served(const Inventory *inventory, int date, int order) {
    for (int i = 0; i < INVENTORY_DAYS; i++)
        if (inventory->days[i].date <= date)
            return inventory->days[i].date == date && inventory->days[i].orders >> order & 1;
    return true;
}

static void note_served(Inventory *inventory, int date, int order) {
    ServedDay *days = inventory->days;
    int at = 0;
    while (days[at].date > date)
        at++;
    if (days[at].date != date) {
        memmove(days + at + 1, days + at, (size_t)(INVENTORY_DAYS - 1 - at) * sizeof *days);
        days[at] = (ServedDay){date, 0};
    }
    days[at].orders |= 1 << order;
}

int inventory_open_orders(const Inventory *inventory, int date) {
    int open = 0;
    for (int order = 0; order < ORDER_COUNT; order++)
        open += !inventory_is_served(inventory, date, order);
    return open;
}

static void serve(Inventory *inventory, int order, int date, int cell, const Items *items) {
    if (order < 0 || order >= ORDER_COUNT || date < 0 ||
        inventory_is_served(inventory, date, order))
        return;
    int dish = item_named(items, recipe_ordered(date, order)->dish);
    bool in_basket = !is_grid_cell(cell) && inventory_supply(inventory, items, dish) > 0;
    for (int i = 0; i < GRID_CELLS && !in_basket && !is_grid_cell(cell); i++)
        if (inventory->cells[i].item == dish)
            cell = i;
    if (!is_finite(items, dish) ||
        (!in_basket && (!is_grid_cell(cell) || inventory->cells[cell].item != dish)))
        return;
    if (!in_basket)
        stack_take(&inventory->cells[cell], 1);
    inventory->spent[dish]++;
    note_served(inventory, date, order);
    inventory->trees += inventory_open_orders(inventory, date) == 0;
}

static const char *cue_of(char verb, bool planted) {
    if (verb == INVENTORY_COOK || verb == INVENTORY_SERVE)
        return planted ? "win" : "bell";
    return verb == INVENTORY_EAT ? "bite" : NULL;
}

Outcome inventory_apply(Inventory *inventory, Move move, const Items *items) {
    Inventory before = *inventory;
    Stack *cells = inventory->cells;
    if (move.verb == INVENTORY_TAKE && is_grid_cell(move.to))
        take(inventory, items, move.from, move.to, move.amount);
    else if (move.verb == INVENTORY_MOVE && is_grid_cell(move.from) && is_grid_cell(move.to) &&
             move.from != move.to)
        stack_move(&cells[move.from], &cells[move.to], move.amount);
    else if (move.verb == INVENTORY_RETURN && is_grid_cell(move.from))
        stack_take(&cells[move.from], move.amount);
    else if (move.verb == INVENTORY_EAT && is_grid_cell(move.from))
        eat(inventory, &cells[move.from], items);
    else if (move.verb == INVENTORY_SORT)
        sort(inventory);
    else if (move.verb == INVENTORY_EMPTY)
        memset(cells, 0, sizeof inventory->cells);
    else if (move.verb == INVENTORY_SPREAD && move.from >= 0)
        spread(inventory, move, items);
    else if (move.verb == INVENTORY_COOK)
        cook(inventory, move.from, move.amount, items);
    else if (move.verb == INVENTORY_SERVE)
        serve(inventory, move.from, move.to, move.amount > 0 ? move.amount - 1 : -1, items);
    bool changed = memcmp(&before, inventory, sizeof before) != 0;
    return (Outcome){changed,
                     .cue = changed ? cue_of(move.verb, inventory->trees > before.trees) : NULL};
}

bool inventory_allows(const Inventory *inventory, Move move, const Items *items) {
    Inventory trial = *inventory;
    return inventory_apply(&trial, move, items).changed;
}
