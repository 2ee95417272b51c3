#include "games/cafe/chores.h"

#include <stdlib.h>

// A fruit that lies in more stacks is taken to need no chores, since counting them would take
// longer than it saves. A stack too large for its bits counts as smaller. Both only lower the
// bound.
enum { MOST_STACKS = 5, COUNT_BITS = 6, MOST_COUNT = (1 << COUNT_BITS) - 1 };
enum { KNOWN_BITS = 12 };

// The stacks of one fruit, and the guests who still wait.
typedef struct {
    int fruit;
    int counts[MOST_STACKS];
    unsigned waiting;
} Supply;

// How many cells of an order ask for each portion of one fruit. Portion 0 is one from any stack.
typedef struct {
    uint8_t of[PORTION_LIMIT + 1];
} Helpings;

struct Chores {
    Helpings helpings[GUEST_LIMIT][FRUIT_LAST + 1];
    unsigned wanted_by[FRUIT_LAST + 1]; // a bit for each guest
    struct {
        uint64_t key;
        int chores;
    } known[1 << KNOWN_BITS];
};

Chores *chores_new(const Cafe *cafe) {
    Chores *chores = memory_new(sizeof *chores);
    for (int guest = 0; guest < cafe->guest_count; guest++) {
        const Order *order = &cafe->guests[guest].order;
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            chores->helpings[guest][order->fruits[cell]].of[order->portions[cell]]++;
            chores->wanted_by[order->fruits[cell]] |= 1U << guest;
        }
    }
    return chores;
}

// The chores that make a stack larger by `change`, or smaller. Only apples can be brought.
static int to_change(int fruit, int change) {
    return change > 0 && fruit != FRUIT_APPLE ? CHORES_HOPELESS : abs(change);
}

static int fewest(Chores *chores, Supply supply);

// The fewest chores if one guest gets these helpings first, each from one of the stacks from
// `stack` on or else from a new one.
static int fewest_serving(Chores *chores, Supply supply, Helpings helpings, int stack) {
    if (stack == MOST_STACKS || supply.counts[stack] == 0) {
        int lacking = 0;
        for (int portion = 0; portion <= PORTION_LIMIT; portion++)
            lacking += helpings.of[portion] * int_max(1, portion);
        return to_change(supply.fruit, lacking) + fewest(chores, supply);
    }
    int count = supply.counts[stack];
    int best = fewest_serving(chores, supply, helpings, stack + 1);
    for (int portion = 0; portion <= PORTION_LIMIT && best > 0; portion++) {
        if (helpings.of[portion] == 0)
            continue;
        Helpings rest = helpings;
        rest.of[portion]--;
        supply.counts[stack] = portion ? 0 : count - 1;
        int trimming = portion ? to_change(supply.fruit, portion - count) : 0;
        best = int_min(best, trimming + fewest_serving(chores, supply, rest, stack + 1));
    }
    return best;
}

// Tries each first step: serving one of the guests, or adding up two of the stacks.
static int fewest_by_any_step(Chores *chores, Supply supply) {
    int best = CHORES_HOPELESS;
    for (int guest = 0; guest < GUEST_LIMIT && best > 0; guest++) {
        Supply next = supply;
        next.waiting &= ~(1U << guest);
        if (next.waiting != supply.waiting)
            best = int_min(best,
                           fewest_serving(chores, next, chores->helpings[guest][supply.fruit], 0));
    }
    for (int from = 1; from < MOST_STACKS && supply.counts[from] > 0; from++) {
        for (int to = 0; to < from && best > 1; to++) {
            Supply next = supply;
            next.counts[to] = int_min(MOST_COUNT, supply.counts[to] + supply.counts[from]);
            next.counts[from] = 0;
            best = int_min(best, 1 + fewest(chores, next));
        }
    }
    return best;
}

static void sort_largest_first(int *counts) {
    for (int sorted = 1; sorted < MOST_STACKS; sorted++) {
        int count = counts[sorted];
        int place = sorted;
        for (; place > 0 && counts[place - 1] < count; place--)
            counts[place] = counts[place - 1];
        counts[place] = count;
    }
}

// The same few supplies come up all through a search, so their answers are kept.
static int fewest(Chores *chores, Supply supply) {
    if (!supply.waiting)
        return 0;
    sort_largest_first(supply.counts);
    uint64_t key = (uint64_t)supply.fruit << GUEST_LIMIT | supply.waiting;
    for (int stack = 0; stack < MOST_STACKS; stack++)
        key = key << COUNT_BITS | (uint64_t)supply.counts[stack];
    uint64_t at = key * 0x9e3779b97f4a7c15U >> (64 - KNOWN_BITS);
    if (chores->known[at].key != key) {
        chores->known[at].chores = fewest_by_any_step(chores, supply);
        chores->known[at].key = key;
    }
    return chores->known[at].chores;
}

int chores_needed(Chores *chores, const Stack *cells, unsigned waiting) {
    int sum = 0;
    for (int fruit = FRUIT_APPLE; fruit <= FRUIT_LAST; fruit++) {
        Supply supply = {fruit, .waiting = waiting & chores->wanted_by[fruit]};
        int stacks = 0;
        for (int cell = 0; cell < GRID_CELLS && supply.waiting; cell++)
            if (cells[cell].item == fruit && stacks++ < MOST_STACKS)
                supply.counts[stacks - 1] = int_min(MOST_COUNT, cells[cell].count);
        sum += stacks > MOST_STACKS ? 0 : fewest(chores, supply);
    }
    return int_min(sum, CHORES_HOPELESS);
}
