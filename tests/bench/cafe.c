// Prints the median and the longest time, in seconds, to solve the Café's 48 later levels, and
// positions one wrong move from their starts. Then it waits for its input to end, so that its peak
// memory can be read from outside.
#include "games/cafe/deals.h"
#include "games/cafe/solver.h"
#include "games/cafe/stuck.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_LEVEL = 61, WRONG_MOVES = 3 };

static Micros times[CAFE_LEVEL_COUNT * (1 + WRONG_MOVES)];
static int count;

static int by_size(const void *first, const void *second) {
    Micros difference = *(const Micros *)first - *(const Micros *)second;
    return (difference > 0) - (difference < 0);
}

// As the hint does it. Returns the moves left, or 0 if it does not know.
static int solve(const Cafe *cafe) {
    CafePlan plan;
    Micros start = time_now();
    cafe_solve(cafe, (CafeLimits){CAFE_PLAN_LIMIT, .deadline = start + 5 * SECOND}, &plan);
    times[count++] = time_now() - start;
    return plan.length;
}

int main(void) {
    Random random = {1};
    for (int level = FIRST_LEVEL; level <= CAFE_LEVEL_COUNT; level++) {
        Cafe start = cafe_level(level);
        solve(&start);
        for (int wrong = 0; wrong < WRONG_MOVES;) {
            Cafe next = start;
            Move move = cafe_move_at(random_below(&random, CAFE_MOVE_COUNT));
            if (!cafe_apply(&next, move).changed || cafe_is_stuck(&next))
                continue;
            bool was_right = solve(&next) == start.par - 1;
            count -= was_right;
            wrong += !was_right;
        }
    }
    qsort(times, (size_t)count, sizeof *times, by_size);
    Micros median = times[count / 2];
    printf("%f %f\n", (double)median / SECOND, (double)times[count - 1] / SECOND);
    fflush(stdout);
    getchar();
    return 0;
}
