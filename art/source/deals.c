// Makes the Café's first 60 levels, and its deals, for `make deals`. The same source always gives
// the same files.
#include "dealer.h"

#include <string.h>

typedef struct {
    int count, guests, least_par, most_par;
    bool cunning; // no greedy player reaches par
} Batch;

// Each teaches the idea that games/cafe/lessons.c names for it.
static const char *const lessons[] = {
    ",,,,cherry,,,,cherry cherry-jam",
    ",strawberry,,,,,,, ice-cream",
    ",,,orange,pear,cherry,,apple, fruit-salad",
    ",plum,,apple,pear,,pear,, pancakes",
    ",strawberry:2,,,,,pear,,apple ice-cream,smoothie",
    "plum,,cherry:2,,,cherry,apple,, compote,cherry-jam",
};

static const Batch level_batches[] = {
    {3, 2, 2, 2, false}, {4, 2, 3, 3, false}, {2, 2, 4, 4, false}, {3, 2, 3, 3, true},
    {4, 2, 4, 4, true},  {3, 3, 3, 3, true},  {6, 3, 4, 4, true},  {7, 3, 5, 5, true},
    {3, 3, 6, 6, true},  {3, 4, 4, 4, true},  {6, 4, 5, 5, true},  {6, 4, 6, 6, true},
    {4, 4, 7, 7, true},
};

static void print_batch(Batch batch, Random *random) {
    for (int made = 0; made < batch.count;) {
        Cafe cafe = {0};
        choose_guests(&cafe, batch.guests, random);
        if (!deal_fruit(&cafe, random) || is_anything_ready(&cafe))
            continue;
        cafe.par = par_of(&cafe, batch.most_par, &(CafePlan){0});
        if (cafe.par < batch.least_par || (batch.cunning && greedy_can_finish(&cafe, cafe.par)))
            continue;
        print(cafe);
        made++;
    }
}

static void print_levels(void) {
    Random random = {1};
    for (int i = 0; i < COUNT(lessons); i++) {
        Cafe cafe;
        cafe_read_line(&cafe, lessons[i]);
        cafe.par = par_of(&cafe, CAFE_PLAN_LIMIT, &(CafePlan){0});
        print(cafe);
    }
    for (int i = 0; i < COUNT(level_batches); i++)
        print_batch(level_batches[i], &random);
}

static void print_deals(void) {
    Random random = {2};
    for (int guests = CAFE_LEAST_GUESTS; guests <= GUEST_LIMIT; guests++)
        print_batch((Batch){cafe_deal_count(guests), guests, int_max(3, guests), guests + 3, true},
                    &random);
}

int main(int argc, char **argv) {
    puts("# Made by `make deals`. A line is the cells, the guests' dishes, and par.");
    if (argc > 1 && strcmp(argv[1], "levels") == 0)
        print_levels();
    else
        print_deals();
    return 0;
}
