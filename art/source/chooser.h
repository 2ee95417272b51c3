// Draws random deals with portions, jars and plates, and judges them. The makers of the Café's
// chapters and of its week share it.
#pragma once

#include "dealer.h"
#include "ideas.h"

enum { MOST_POSITIONS = 100000 };

typedef enum { ANY, BITE, ADDING, BOTH, LEFTOVER, BITE_OR_ADDING } Need;

typedef struct {
    unsigned ideas;
    int guests, par;
    Need need;
    bool is_rare;       // so there are fewer to choose from
    const char *lesson; // a deal that is given instead, for a sentence of games/cafe/lessons.c
} Place;

static void dress_order(Guest *guest, unsigned ideas, Random *random) {
    Size span = recipe_span(recipe_at(guest->recipe));
    Order *order = &guest->order;
    int cell = 0;
    do
        cell = random_below(random, GRID_CELLS);
    while (!order->fruits[cell]);
    if (ideas & PORTIONS && random_below(random, 4) > 0)
        order->portions[cell] = (uint8_t)(1 + (1 + random_below(random, 4)) / 2);
    for (cell = 0; ideas & PLATES && cell < GRID_SIDE * span.height; cell++)
        order->plates[cell] =
            !order->fruits[cell] && cell % GRID_SIDE < span.width && random_below(random, 4) > 0;
}

static bool deal(Cafe *cafe, Place place, Random *random) {
    *cafe = (Cafe){0};
    choose_guests(cafe, place.guests, random);
    for (int i = 0; i < place.guests; i++)
        dress_order(&cafe->guests[i], place.ideas, random);
    if (!deal_fruit(cafe, random))
        return false;
    for (int spare = random_below(random, 2) + (place.need != ANY); spare > 0; spare--) {
        Stack *stack = &cafe->cells[random_below(random, GRID_CELLS)];
        stack_add(stack, stack->count ? stack->item : 1 + random_below(random, FRUIT_LAST), 1);
    }
    for (int jars = place.ideas & JARS ? 1 + random_below(random, 3) : 0; jars > 0; jars--) {
        int cell = random_below(random, GRID_CELLS);
        cafe->jars[cell] = cafe->cells[cell].count > 0;
    }
    return !is_anything_ready(cafe);
}

static int count_verb(const CafePlan *plan, char verb) {
    int count = 0;
    for (int i = 0; i < plan->length; i++)
        count += plan->moves[i].verb == verb;
    return count;
}

// Whether the plan serves a portion from a stack that another guest has just taken from.
static bool serves_leftover(Cafe cafe, const CafePlan *plan) {
    for (int move = 0; move < plan->length; move++) {
        cafe_apply(&cafe, plan->moves[move]);
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            int takers = 0;
            bool has_portion = false;
            for (int i = 0; i < cafe.guest_count; i++) {
                const Order *served = cafe_just_served(&cafe, i);
                takers += served && served->fruits[cell];
                has_portion |= served && served->portions[cell];
            }
            if (takers > 1 && has_portion)
                return true;
        }
    }
    return false;
}

static bool fits(Cafe *cafe, Place place) {
    CafePlan plan;
    // Each move more takes about eight times the search, so a deal that is too hard shows it early.
    for (int short_by = 3; short_by > 0; short_by--)
        if (par_of(cafe, place.par - short_by, &plan) > 0 ||
            plan.positions > MOST_POSITIONS >> 3 * short_by)
            return false;
    cafe->par = par_of(cafe, place.par, &plan);
    bool bites = place.need == BITE || place.need == BOTH;
    bool adds = place.need == ADDING || place.need == BOTH;
    bool is_chore = count_verb(&plan, CAFE_EAT) > 2 || count_verb(&plan, CAFE_BRING) > 2;
    return cafe->par > 0 && !is_chore && plan.positions <= MOST_POSITIONS &&
           (place.need != LEFTOVER || serves_leftover(*cafe, &plan)) &&
           (!bites || (count_verb(&plan, CAFE_EAT) > 0 && needs_a_bite(cafe))) &&
           (!adds || needs_adding_up(cafe)) &&
           (place.need != BITE_OR_ADDING || needs_a_bite(cafe) || needs_adding_up(cafe)) &&
           ideas_that_matter(cafe) == place.ideas;
}

// Many fruits, many first moves that keep par, and a par that a greedy player reaches.
static int dullness(const Cafe *cafe) {
    int dullness = cafe->par <= 6 && greedy_can_finish(cafe, cafe->par) ? 8 : 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        dullness += cafe->cells[cell].count;
    for (int i = 0; i < CAFE_MOVE_COUNT; i++) {
        Cafe next = *cafe;
        if (cafe_apply(&next, cafe_move_at(i)).changed)
            dullness += par_of(&next, cafe->par - 1, &(CafePlan){0}) > 0;
    }
    return dullness;
}
