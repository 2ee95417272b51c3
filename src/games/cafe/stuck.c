#include "games/cafe/stuck.h"

// Throughout, a `group` is a set of guests, with bit i for guest i.

// Returns how many cells of the guest's pattern hold that fruit.
static int cells_needed(const Guest *guest, int fruit) {
    return recipe_needs(recipe_at(guest->recipe), fruit);
}

// Whether there is enough of one fruit for the whole group. A stack cannot be split, so it fills
// one cell of a pattern at a time, and each guest takes from it at most their largest helping. The
// rest of a larger stack is of no use to the group. Without portions and jars, a fruit that passes
// this test for every group is enough, by the theorem of Gale and Ryser.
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

// Whether the group can be served in some order without running out of cells. Only apples can be
// brought, so of each other fruit the grid must keep as many stacks as any one guest needs. The
// first to be served must fit their apples and plates beside all those, and the rest of the group
// must then pass the same test.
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

// Whether the stacks in cell `from` and after can fill a placement. `missing` says how many fruits
// each of its cells still lacks, and a stack goes whole to one cell. Every way is tried.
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

// Whether the grid's stacks could be moved so that they fill this placement. Apples need no stack,
// since more can be brought. A stack in a jar cannot move, so it counts only for its own cell.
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

// Whether the guest's pattern could still be filled somewhere in the grid.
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
