// Prints the median and the longest time, in seconds, to solve 100 of the Café's deals of four
// guests. Then it waits for its input to end, so that its peak memory can be read from outside.
#include "games/cafe/deals.h"
#include "games/cafe/solver.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 100 };

static int by_size(const void *first, const void *second) {
    Micros difference = *(const Micros *)first - *(const Micros *)second;
    return (difference > 0) - (difference < 0);
}

int main(void) {
    Micros times[DEALS];
    for (int i = 0; i < DEALS; i++) {
        Cafe cafe = cafe_deal_at(GUEST_LIMIT, i);
        Micros start = time_now();
        if (!cafe_solve(&cafe, (CafeLimits){CAFE_PLAN_LIMIT, .deadline = NEVER}, &(CafePlan){0}))
            return 1;
        times[i] = time_now() - start;
    }
    qsort(times, DEALS, sizeof *times, by_size);
    Micros median = times[DEALS / 2];
    printf("%f %f\n", (double)median / SECOND, (double)times[DEALS - 1] / SECOND);
    fflush(stdout);
    getchar();
    return 0;
}
