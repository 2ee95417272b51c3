// What a deal's par depends on. The maker of the Café's chapters and their test share it.
#pragma once

#include "games/cafe/solver.h"

#include <string.h>

enum { PORTIONS = 1, JARS = 2, PLATES = 4 };

static Cafe without_idea(Cafe cafe, unsigned idea) {
    if (idea == JARS)
        memset(cafe.jars, 0, sizeof cafe.jars);
    for (Guest *guest = cafe.guests; guest < cafe.guests + cafe.guest_count; guest++) {
        if (idea == PORTIONS)
            memset(guest->order.portions, 0, sizeof guest->order.portions);
        if (idea == PLATES)
            memset(guest->order.plates, 0, sizeof guest->order.plates);
    }
    return cafe;
}

// Those without which par would be another.
static unsigned ideas_that_matter(const Cafe *cafe) {
    unsigned ideas = 0;
    for (unsigned idea = PORTIONS; idea <= PLATES; idea *= 2) {
        Cafe plainer = without_idea(*cafe, idea);
        CafePlan plan;
        cafe_solve(&plainer, (CafeLimits){cafe->par, .deadline = NEVER}, &plan);
        ideas |= plan.length != cafe->par ? idea : 0;
    }
    return ideas;
}

static bool needs_a_bite(const Cafe *cafe) {
    return !cafe_solve(cafe, (CafeLimits){cafe->par, NEVER, .no_eating = true}, &(CafePlan){0});
}

// Of two stacks: bringing an apple to another does not count.
static bool needs_adding_up(const Cafe *cafe) {
    return !cafe_solve(cafe, (CafeLimits){cafe->par, NEVER, .no_adding_up = true}, &(CafePlan){0});
}
