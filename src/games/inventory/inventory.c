#include "games/inventory/inventory.h"

#include <string.h>

static bool is_cell(int cell) {
    return cell >= 0 && cell < INVENTORY_CELLS;
}

int inventory_supply(const Inventory *inventory, const Items *items, int item) {
    if (!item_exists(items, item))
        return 0;
    if (items->by_id[item].type != ITEM_HARVEST)
        return INVENTORY_ENDLESS;
    int supply = items->by_id[item].won - inventory->eaten[item];
    for (int i = 0; i < INVENTORY_CELLS; i++)
        supply -= inventory->cells[i].item == item ? inventory->cells[i].count : 0;
    return supply;
}

int inventory_cell_for(const Inventory *inventory, int item) {
    int empty = -1;
    for (int i = 0; i < INVENTORY_CELLS; i++) {
        Stack stack = inventory->cells[i];
        if (stack.item == item && stack.count < INVENTORY_STACK_LIMIT)
            return i;
        if (stack.count == 0 && empty < 0)
            empty = i;
    }
    return empty;
}

// Returns how many went in.
static int add(Stack *stack, int item, int amount) {
    if (stack->count > 0 && stack->item != item)
        return 0;
    amount = int_clamp(amount, 0, INVENTORY_STACK_LIMIT - stack->count);
    if (amount > 0)
        *stack = (Stack){item, stack->count + amount};
    return amount;
}

static void take_out(Stack *stack, int amount) {
    stack->count -= int_clamp(amount, 0, stack->count);
    if (stack->count == 0)
        stack->item = ITEM_NONE;
}

static void move_stack(Stack *from, Stack *to, int amount) {
    if (from->count > 0 && from->item != to->item && amount >= from->count) {
        Stack other = *to;
        *to = *from;
        *from = other;
    } else {
        take_out(from, add(to, from->item, int_min(amount, from->count)));
    }
}

static void eat(Inventory *inventory, Stack *stack, const Items *items) {
    if (items->by_id[stack->item].type == ITEM_HARVEST)
        inventory->eaten[stack->item]++;
    take_out(stack, 1);
}

static void sort(Inventory *inventory) {
    int totals[ITEM_LIMIT] = {0};
    for (int i = 0; i < INVENTORY_CELLS; i++)
        totals[inventory->cells[i].item] += inventory->cells[i].count;
    memset(inventory->cells, 0, sizeof inventory->cells);
    int cell = 0;
    for (int item = 0; item < ITEM_LIMIT; item++)
        while (totals[item] > 0)
            totals[item] -= add(&inventory->cells[cell++], item, totals[item]);
}

Outcome inventory_apply(Inventory *inventory, Move move, const Items *items) {
    Inventory before = *inventory;
    Stack *cells = inventory->cells;
    if (move.verb == INVENTORY_TAKE && is_cell(move.to))
        add(&cells[move.to], move.from,
            int_min(move.amount, inventory_supply(inventory, items, move.from)));
    else if (move.verb == INVENTORY_MOVE && is_cell(move.from) && is_cell(move.to) &&
             move.from != move.to)
        move_stack(&cells[move.from], &cells[move.to], move.amount);
    else if (move.verb == INVENTORY_RETURN && is_cell(move.from))
        take_out(&cells[move.from], move.amount);
    else if (move.verb == INVENTORY_EAT && is_cell(move.from))
        eat(inventory, &cells[move.from], items);
    else if (move.verb == INVENTORY_SORT)
        sort(inventory);
    else if (move.verb == INVENTORY_EMPTY)
        memset(cells, 0, sizeof inventory->cells);
    bool changed = memcmp(&before, inventory, sizeof before) != 0;
    return (Outcome){changed, .cue = changed && move.verb == INVENTORY_EAT ? "bite" : NULL};
}

bool inventory_allows(const Inventory *inventory, Move move, const Items *items) {
    Inventory trial = *inventory;
    return inventory_apply(&trial, move, items).changed;
}
