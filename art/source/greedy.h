// The greedy player of the Café, who always takes a shortest way to the next guest that can be
// served. The maker of the deals and their test share it. It follows the rules themselves, not the
// solver.
#pragma once

#include "games/cafe/stuck.h"

// A move puts at most two cells right.
static bool may_serve_within(const Cafe *cafe, int moves) {
    for (int guest = 0; guest < cafe->guest_count; guest++) {
        const Recipe *recipe = recipe_at(cafe->guests[guest].recipe);
        for (int i = 0; !cafe->guests[guest].served && i < recipe->placement_count; i++) {
            const uint8_t *fruits = recipe->placements[i].fruits;
            int wrong = 0;
            for (int cell = 0; cell < GRID_CELLS; cell++)
                wrong += fruits[cell] && fruits[cell] != cafe->cells[cell].item;
            if (wrong <= 2 * moves)
                return true;
        }
    }
    return false;
}

static bool greedy_can_finish(const Cafe *cafe, int budget);

// Tries every way to a serve in exactly `moves`, and sets `found` if there is one.
static bool greedy_serves(const Cafe *cafe, int moves, int budget, bool *found) {
    if (!may_serve_within(cafe, moves))
        return false;
    for (int i = 0; i < CAFE_MOVE_COUNT; i++) {
        Cafe next = *cafe;
        if (!cafe_apply(&next, cafe_move_at(i)).changed)
            continue;
        bool served = cafe_waiting(&next) < cafe_waiting(cafe);
        *found |= served;
        if (served ? greedy_can_finish(&next, budget - 1)
                   : moves > 1 && greedy_serves(&next, moves - 1, budget - 1, found))
            return true;
    }
    return false;
}

// Whether any greedy player, however lucky in breaking ties, serves everyone within `budget` moves.
static bool greedy_can_finish(const Cafe *cafe, int budget) {
    bool found = false;
    if (cafe_waiting(cafe) == 0)
        return true;
    for (int moves = 1; moves <= budget && !found && !cafe_is_stuck(cafe); moves++)
        if (greedy_serves(cafe, moves, budget, &found))
            return true;
    return false;
}
