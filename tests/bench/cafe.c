// Times the solver on the Café's 48 later levels, and on every position one move from their starts
// that is not a proven dead end. It prints how many there are, how many of them were too slow, and
// the median and the longest time in seconds. Then it waits for its input to end, so that its peak
// memory can be read from outside.
#include "games/cafe/deals.h"
#include "games/cafe/solver.h"
#include "games/cafe/stuck.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_LEVEL = 61 };

static Micros times[CAFE_LEVEL_COUNT * (1 + CAFE_MOVE_COUNT)];
static int count, slow;

static int by_size(const void *first, const void *second) {
    Micros difference = *(const Micros *)first - *(const Micros *)second;
    return (difference > 0) - (difference < 0);
}

// As the hint does it.
static void solve(const Cafe *cafe) {
    Micros start = time_now();
    cafe_solve(cafe, (CafeLimits){CAFE_PLAN_LIMIT, .deadline = start + 5 * SECOND}, &(CafePlan){0});
    times[count] = time_now() - start;
    slow += times[count++] > 3 * SECOND;
}

static bool is_a_swap_backwards(const Cafe *cafe, Move move) {
    int other = cafe->cells[move.to].item;
    return move.verb == CAFE_DRAG && move.from > move.to && other &&
           other != cafe->cells[move.from].item;
}

int main(void) {
    for (int level = FIRST_LEVEL; level <= CAFE_LEVEL_COUNT; level++) {
        Cafe start = cafe_level(level);
        solve(&start);
        for (int index = 0; index < CAFE_MOVE_COUNT; index++) {
            Cafe next = start;
            Move move = cafe_move_at(index);
            if (!is_a_swap_backwards(&start, move) && cafe_apply(&next, move).changed &&
                !cafe_is_stuck(&next))
                solve(&next);
        }
    }
    qsort(times, (size_t)count, sizeof *times, by_size);
    Micros median = times[count / 2];
    printf("%d %d %f %f\n", count, slow, (double)median / SECOND,
           (double)times[count - 1] / SECOND);
    fflush(stdout);
    getchar();
    return 0;
}
