// What the makers of the Café's deals and of its chapters share.
#pragma once

#include "games/cafe/deals.h"
#include "games/cafe/solver.h"
#include "greedy.h"

#include <stdio.h>

static int par_of(const Cafe *cafe, int most, CafePlan *plan) {
    return cafe_solve(cafe, (CafeLimits){most, .deadline = NEVER}, plan) ? plan->length : 0;
}

static void choose_guests(Cafe *cafe, int guests, Random *random) {
    while (cafe->guest_count < guests) {
        int recipe = random_below(random, recipe_count());
        bool taken = false;
        for (int i = 0; i < cafe->guest_count; i++)
            taken |= cafe->guests[i].recipe == recipe;
        if (!taken)
            cafe->guests[cafe->guest_count++] =
                (Guest){recipe, .order = order_plain(recipe_at(recipe))};
    }
}

// Spreads the fruit over this many new stacks. False if the grid is full.
static bool scatter(Cafe *cafe, int fruit, int total, int stacks, Random *random) {
    int cells[GRID_CELLS];
    for (int i = 0; i < stacks; i++) {
        int empty[GRID_CELLS];
        int count = 0;
        for (int cell = 0; cell < GRID_CELLS; cell++)
            if (cafe->cells[cell].count == 0)
                empty[count++] = cell;
        if (count == 0)
            return false;
        cells[i] = empty[random_below(random, count)];
        cafe->cells[cells[i]] = (Stack){fruit, 1};
    }
    for (int i = stacks; i < total && stacks > 0; i++)
        cafe->cells[cells[random_below(random, stacks)]].count++;
    return true;
}

// Returns how many of that fruit serving the order takes.
static int order_total(const Order *order, int fruit) {
    int total = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        total += order->fruits[cell] == fruit ? order_takes(order, cell) : 0;
    return total;
}

// The guests get just the fruit that they need, and most of their apples.
static bool deal_fruit(Cafe *cafe, Random *random) {
    for (int fruit = FRUIT_LAST; fruit >= FRUIT_APPLE; fruit--) {
        int total = 0;
        int widest = 0;
        for (int i = 0; i < cafe->guest_count; i++) {
            total += order_total(&cafe->guests[i].order, fruit);
            widest = int_max(widest, recipe_needs(recipe_at(cafe->guests[i].recipe), fruit));
        }
        if (fruit == FRUIT_APPLE) {
            total = int_max(0, total - random_below(random, 3));
            widest = int_max(1, widest - 1);
        }
        int stacks = int_min(total, widest + random_below(random, 2));
        if (!scatter(cafe, fruit, total, stacks, random))
            return false;
    }
    return true;
}

static bool is_anything_ready(const Cafe *cafe) {
    return may_serve_within(cafe, 0);
}

static void print(Cafe cafe) {
    Buffer line = {0};
    cafe_write_cells(&cafe, &line);
    buffer_add_text(&line, " ");
    cafe_write_orders(&cafe, &line);
    printf("%s %d\n", line.data, cafe.par);
    buffer_free(&line);
}
