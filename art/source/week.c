// Chooses the Café's daily deals for one day of the week, from 0 for Monday, for `make deals`.
// Each is the least dull of a few random deals that have the par and the ideas of its day.
#include "base/numbers.h"
#include "chooser.h"

#include <stdlib.h>

enum { ALL_IDEAS = PORTIONS | JARS | PLATES, MOST_SHAPES = 6 };

// A day's deals take these shapes in turn, so that one week's is not like the next one's.
static const Place shapes[CAFE_WEEKDAYS][MOST_SHAPES] = {
    {{0, 2, .par = 3}, {0, 2, .par = 4}},
    {{PORTIONS, 2, .par = 4, ADDING},
     {PORTIONS, 2, .par = 5},
     {PORTIONS, 2, .par = 4, LEFTOVER},
     {PORTIONS, 3, .par = 5}},
    {{JARS, 2, .par = 4}, {JARS, 3, .par = 5}, {JARS, 2, .par = 4, BITE}, {JARS, 2, .par = 5}},
    {{PLATES, 2, .par = 5}, {PLATES, 3, .par = 5}},
    {{0, 4, .par = 6}},
    {{JARS | PORTIONS, 2, .par = 5},
     {JARS | PLATES, 3, .par = 6},
     {PORTIONS | PLATES, 2, .par = 5},
     {JARS | PORTIONS, 3, .par = 6},
     {JARS | PLATES, 2, .par = 5},
     {PORTIONS | PLATES, 2, .par = 6}},
    {{JARS | PORTIONS, 2, .par = 6, BITE_OR_ADDING},
     {JARS | PLATES, 2, .par = 6, BITE_OR_ADDING},
     {PORTIONS | PLATES, 2, .par = 6, BITE_OR_ADDING},
     {JARS | PORTIONS, 3, .par = 6, BITE_OR_ADDING},
     {ALL_IDEAS, 2, .par = 6, BITE_OR_ADDING},
     {JARS | PLATES, 2, .par = 7, BITE_OR_ADDING}},
};

// Guests who share nothing but the endless apples are two small puzzles, and not one.
static bool guests_share_fruit(const Cafe *cafe) {
    for (int fruit = FRUIT_APPLE + 1; fruit <= FRUIT_LAST; fruit++) {
        int takers = 0;
        for (int i = 0; i < cafe->guest_count; i++)
            takers += order_total(&cafe->guests[i].order, fruit) > 0;
        if (takers > 1)
            return true;
    }
    return false;
}

// Eating a stack down, or carrying apples in, is work and no puzzle. An apple as the last move is a
// flat ending.
static bool is_dull_to_play(const Cafe *cafe) {
    CafePlan plan;
    par_of(cafe, cafe->par, &plan);
    return count_verb(&plan, CAFE_EAT) > 1 || count_verb(&plan, CAFE_BRING) > 1 ||
           plan.moves[plan.length - 1].verb == CAFE_BRING;
}

static Cafe deal_for(Place place, Random *random) {
    Cafe best = {0};
    int least = INT32_MAX;
    for (int left = place.par < 6 ? 3 : 1; left > 0;) {
        Cafe cafe;
        if (!deal(&cafe, place, random) || !guests_share_fruit(&cafe) || !fits(&cafe, place) ||
            is_dull_to_play(&cafe))
            continue;
        // With no idea to think about, the order of the guests must be the puzzle.
        if (!place.ideas && greedy_can_finish(&cafe, cafe.par))
            continue;
        int dull = place.par < 6 ? dullness(&cafe) : 0;
        best = dull < least ? cafe : best;
        least = int_min(least, dull);
        left--;
    }
    return best;
}

int main(int argc, char **argv) {
    uint64_t day = 0;
    if (argc != 2 || !text_to_number(argv[1], &day) || day >= CAFE_WEEKDAYS)
        return EXIT_FAILURE;
    if (day == 0)
        puts("# Made by `make deals`: 60 Mondays, then 60 Tuesdays, and so on.");
    int shape_count = 1;
    while (shape_count < MOST_SHAPES && shapes[day][shape_count].guests)
        shape_count++;
    for (int week = 0; week < CAFE_WEEKS; week++) {
        print(deal_for(shapes[day][week % shape_count],
                       &(Random){1000 * (day + 1) + (uint64_t)week}));
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
