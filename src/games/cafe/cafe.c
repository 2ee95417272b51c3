#include "games/cafe/cafe.h"

Move cafe_move_at(int index) {
    int row = index / GRID_CELLS;
    int cell = index % GRID_CELLS;
    if (row < GRID_CELLS)
        return (Move){CAFE_DRAG, .from = row, .to = cell};
    return row == GRID_CELLS ? (Move){CAFE_BRING, .to = cell} : (Move){CAFE_EAT, .from = cell};
}

// A jar goes with its last fruit.
static void take(Cafe *cafe, int cell, int amount) {
    stack_take(&cafe->cells[cell], amount);
    cafe->jars[cell] &= cafe->cells[cell].count > 0;
}

static bool move_fruit(Cafe *cafe, Move move) {
    if (!is_grid_cell(move.from) || !is_grid_cell(move.to))
        return false;
    Stack *from = &cafe->cells[move.from];
    Stack *to = &cafe->cells[move.to];
    if (move.verb == CAFE_BRING)
        return stack_add(to, FRUIT_APPLE, 1) > 0;
    if (from->count == 0)
        return false;
    if (move.verb == CAFE_EAT) {
        take(cafe, move.from, 1);
        return true;
    }
    bool adds_up = from->item == to->item;
    bool would_split = adds_up && from->count + to->count > STACK_LIMIT;
    bool moves_jar = cafe->jars[move.from] || (cafe->jars[move.to] && !adds_up);
    if (move.verb != CAFE_DRAG || from == to || would_split || moves_jar)
        return false;
    stack_move(from, to, from->count);
    return true;
}

int cafe_placements(const Guest *guest, Order *placements) {
    return order_placements(&guest->order, recipe_at(guest->recipe), placements);
}

// Measures how far the grid is from a placement. A player sees the fruit first, so one that is
// missing weighs more than a few wrong portions and plates. A jar in the way takes more than a move
// to clear.
static int distance_to(const Cafe *cafe, const Order *placement) {
    int distance = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        CellFault fault = order_fault_at(placement, cafe->cells, cell);
        if (fault == CELL_LACKS_FRUIT)
            distance += cafe->jars[cell] ? 12 : 8;
        else if (fault)
            distance += 2 + (fault == CELL_COVERS_PLATE && cafe->jars[cell]);
    }
    return distance;
}

Order cafe_nearest_placement(const Cafe *cafe, const Guest *guest) {
    Order placements[PLACEMENT_LIMIT];
    int nearest = 0;
    for (int i = 1, count = cafe_placements(guest, placements); i < count; i++)
        if (distance_to(cafe, &placements[i]) < distance_to(cafe, &placements[nearest]))
            nearest = i;
    return placements[nearest];
}

// Whether the recipe's fruit stands in the grid, whatever the portions and the plates. That is far
// quicker to tell than the whole order, and nearly always false.
static bool has_pattern(const Cafe *cafe, const Recipe *recipe) {
    for (int i = 0; i < recipe->placement_count; i++) {
        const uint8_t *fruits = recipe->placements[i].fruits;
        int cell = 0;
        while (cell < GRID_CELLS && (!fruits[cell] || fruits[cell] == cafe->cells[cell].item))
            cell++;
        if (cell == GRID_CELLS)
            return true;
    }
    return false;
}

static bool serve(Cafe *cafe, Guest *guest) {
    if (guest->served || !has_pattern(cafe, recipe_at(guest->recipe)))
        return false;
    Order placements[PLACEMENT_LIMIT];
    int count = cafe_placements(guest, placements);
    for (const Order *placement = placements; placement < placements + count; placement++) {
        if (!order_stands(placement, cafe->cells))
            continue;
        for (int cell = 0; cell < GRID_CELLS; cell++)
            take(cafe, cell, order_takes(placement, cell));
        guest->served = guest->just_served = true;
        guest->served_at = *placement;
        return true;
    }
    return false;
}

static bool serve_leftmost(Cafe *cafe) {
    for (int i = 0; i < cafe->guest_count; i++)
        if (serve(cafe, &cafe->guests[i]))
            return true;
    return false;
}

Outcome cafe_apply(Cafe *cafe, Move move) {
    if (cafe_waiting(cafe) == 0 || !move_fruit(cafe, move))
        return (Outcome){0};
    cafe->moves++;
    for (int i = 0; i < cafe->guest_count; i++)
        cafe->guests[i].just_served = false;
    int served = 0;
    while (serve_leftmost(cafe))
        served++;

    Outcome outcome = {.changed = true};
    if (cafe_waiting(cafe) == 0)
        outcome.cue = "win";
    else if (served > 0)
        outcome.cue = served > 1 ? "bells" : "bell";
    else
        outcome.cue = move.verb == CAFE_EAT ? "bite" : "slide";
    return outcome;
}

const Order *cafe_just_served(const Cafe *cafe, int guest) {
    return cafe->guests[guest].just_served ? &cafe->guests[guest].served_at : NULL;
}

int cafe_waiting(const Cafe *cafe) {
    int waiting = 0;
    for (int i = 0; i < cafe->guest_count; i++)
        waiting += !cafe->guests[i].served;
    return waiting;
}

int cafe_stars(int moves, int par) {
    if (moves <= par)
        return 3;
    return par > 0 && moves <= par + 2 ? 2 : 1;
}
