#include "games/cafe/stuck.h"

static int cells_needed(const Guest *guest, int fruit) {
    return recipe_needs(recipe_at(guest->recipe), fruit);
}

// Stacks do not split, and a guest takes from each only once. So a group gets from one stack at
// most the sum of its members' largest helpings. Without portions and jars that is all that can go
// wrong with one kind of fruit, by the theorem of Gale and Ryser.
static bool has_fruit_for(const Cafe *cafe, unsigned group, int fruit) {
    int wanted = 0;
    int helpings = 0;
    for (int i = 0; i < cafe->guest_count; i++) {
        const Order *order = &cafe->guests[i].order;
        int largest = 0;
        for (int cell = 0; cell < GRID_CELLS && group >> i & 1; cell++) {
            int taken = order->fruits[cell] == fruit ? order_takes(order, cell) : 0;
            largest = int_max(largest, taken);
            wanted += taken;
        }
        helpings += largest;
    }
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (cafe->cells[cell].item == fruit)
            wanted -= int_min(cafe->cells[cell].count, helpings);
    return wanted <= 0;
}

// Whether one of the group has room for apples and plates beside the fruit that they all need, and
// so on.
static bool has_room_for(const Cafe *cafe, unsigned group) {
    int kept = 0;
    for (int fruit = FRUIT_APPLE + 1; fruit <= FRUIT_LAST; fruit++) {
        int most = 0;
        for (int i = 0; i < cafe->guest_count; i++)
            if (group >> i & 1)
                most = int_max(most, cells_needed(&cafe->guests[i], fruit));
        kept += most;
    }
    for (int i = 0; i < cafe->guest_count; i++) {
        int own = cells_needed(&cafe->guests[i], FRUIT_APPLE);
        for (int cell = 0; cell < GRID_CELLS; cell++)
            own += cafe->guests[i].order.plates[cell];
        if (group >> i & 1 && kept + own <= GRID_CELLS && has_room_for(cafe, group & ~(1U << i)))
            return true;
    }
    return group == 0;
}

// Whether the stacks from this cell on can be shared out, whole, to make up what `missing` has for
// each cell of the placement.
static bool can_share_out(const Cafe *cafe, int from, const Order *placement, int *missing) {
    bool is_needed = false;
    for (int to = 0; to < GRID_CELLS; to++) {
        if (missing[to] <= 0)
            continue;
        if (from == GRID_CELLS)
            return false;
        if (cafe->jars[from] || cafe->cells[from].item != placement->fruits[to])
            continue;
        is_needed = true;
        missing[to] -= cafe->cells[from].count;
        bool is_enough = can_share_out(cafe, from + 1, placement, missing);
        missing[to] += cafe->cells[from].count;
        if (is_enough)
            return true;
    }
    return from == GRID_CELLS || (!is_needed && can_share_out(cafe, from + 1, placement, missing));
}

// Apples are never short, and a stack in a jar will do only where it stands.
static bool has_stacks_for(const Cafe *cafe, const Order *placement) {
    int missing[GRID_CELLS] = {0};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (placement->fruits[cell] > FRUIT_APPLE)
            missing[cell] = order_takes(placement, cell);
        if (cafe->jars[cell] && cafe->cells[cell].item == placement->fruits[cell])
            missing[cell] -= cafe->cells[cell].count;
    }
    return can_share_out(cafe, 0, placement, missing);
}

static bool has_place_for(const Cafe *cafe, const Guest *guest) {
    Order placements[PLACEMENT_LIMIT];
    for (int i = cafe_placements(guest, placements) - 1; i >= 0; i--)
        if (has_stacks_for(cafe, &placements[i]))
            return true;
    return false;
}

bool cafe_is_stuck(const Cafe *cafe) {
    unsigned waiting = 0;
    for (int i = 0; i < cafe->guest_count; i++) {
        if (!cafe->guests[i].served && !has_place_for(cafe, &cafe->guests[i]))
            return true;
        waiting |= (cafe->guests[i].served ? 0U : 1U) << i;
    }
    for (unsigned group = waiting; group; group = (group - 1) & waiting)
        for (int fruit = FRUIT_APPLE + 1; fruit <= FRUIT_LAST; fruit++)
            if (!has_fruit_for(cafe, group, fruit))
                return true;
    return !has_room_for(cafe, waiting);
}
