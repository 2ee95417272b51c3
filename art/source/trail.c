// Finds a short run through each level of the trail, with no two turns closer than two ticks, and
// prints its steps and the way taken at each. tests/fixtures/trail-runs.txt is its output.
// It fails if a level has no run, or if the long trail is not in the order of its difficulty.
#include "games/snake/trail.h"
#include "games/snake/snake.h"
#include "late_bot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1500, STEP_LIMIT = 900, FAR = 20, PER_FRUIT = 14 };
enum { WAVE_WIDTH = 300, PER_WAVE_FRUIT = 200 }; // a wave may be far from the last

typedef struct {
    Snake snake;
    bool just_turned;
    char ways[STEP_LIMIT + 1];
} Run;

typedef struct {
    int cost, index;
} Rank;

// The steps to the nearest fruit, less a fair price for each that has been eaten.
static int cost_of(const Snake *snake) {
    bool taken[FIELD_CELL_LIMIT];
    int steps[FIELD_CELL_LIMIT];
    int nearest = snake->wave_count ? PER_WAVE_FRUIT : FAR;
    snake_mark_taken(snake, taken);
    if (snake->wave_count) // the body will have moved on
        memcpy(taken, snake->field.walls, sizeof taken);
    field_distances(&snake->field, taken, snake->runners[0].body, 1, steps);
    for (int i = 0; i < snake->bonus_count; i++) {
        int away = steps[field_index(&snake->field, snake->bonuses[i].cell)];
        nearest = away < 0 ? nearest : int_min(nearest, away);
    }
    return nearest - (snake->wave_count ? PER_WAVE_FRUIT : PER_FRUIT) * snake->runners[0].score;
}

static int by_cost(const void *first, const void *second) {
    const Rank *a = first;
    const Rank *b = second;
    return a->cost != b->cost ? a->cost - b->cost : a->index - b->index;
}

// Runs that have eaten the same and stand alike count as one.
static uint64_t key_of(const Run *run) {
    const Snake *snake = &run->snake;
    uint64_t key = (uint64_t)snake->runners[0].score * 2 + run->just_turned;
    for (int i = 0; i < snake->bonus_count; i++)
        key = key * 31 + (uint64_t)snake->bonuses[i].number;
    for (int i = 0; i < SNAKE_FIRST_LENGTH; i++)
        key = key * 1021 + (uint64_t)field_index(&snake->field, snake->runners[0].body[i]);
    return key;
}

static int keep_best(const Run *next, int count, Run *kept) {
    static Rank ranks[3 * WIDTH];
    static uint64_t keys[WIDTH];
    for (int i = 0; i < count; i++)
        ranks[i] = (Rank){cost_of(&next[i].snake), i};
    qsort(ranks, (size_t)count, sizeof *ranks, by_cost);
    int size = 0;
    for (int i = 0; i < count && size < (next->snake.wave_count ? WAVE_WIDTH : WIDTH); i++) {
        int same = 0;
        keys[size] = key_of(&next[ranks[i].index]);
        while (keys[same] != keys[size])
            same++;
        if (same == size)
            kept[size++] = next[ranks[i].index];
    }
    return size;
}

static bool print_run(int level, Run *runs, Run *next) {
    runs[0] = (Run){0};
    snake_start(&runs[0].snake, &(Setup){.options = {[SNAKE_LEVEL] = level}});
    snake_apply(&runs[0].snake, SNAKE_GO);
    for (int step = 0, count = 1; step < STEP_LIMIT && count > 0; step++) {
        int made = 0;
        for (int i = 0; i < 4 * count; i++) {
            int heading = runs[i / 4].snake.runners[0].heading;
            int way = i % 4;
            if (way == (heading + 2) % 4 || (way != heading && runs[i / 4].just_turned))
                continue;
            Run *run = &next[made];
            *run = runs[i / 4];
            run->just_turned = way != heading;
            run->ways[step] = SNAKE_TURN_VERBS[way];
            snake_apply(&run->snake, run->ways[step]);
            snake_apply(&run->snake, SNAKE_TICK);
            if (run->snake.phase == SNAKE_WON)
                return printf("%d %s\n", step + 1, run->ways) > 0;
            made += run->snake.phase == SNAKE_RUNNING;
        }
        count = keep_best(next, made, runs);
    }
    return false;
}

int main(void) {
    Run *runs = memory_new(sizeof(Run) * 4 * WIDTH);
    int status = EXIT_SUCCESS;
    for (int level = 1; level <= TRAIL_LEVELS; level++) {
        if (!print_run(level, runs, runs + WIDTH)) {
            printf("0 no way was found through level %d\n", level);
            status = EXIT_FAILURE;
        }
    }
    for (int level = TRAIL_FIRST_CHAPTER + 1, before = 100 * 100; level <= TRAIL_LEVELS; level++) {
        int share = late_bot_share(level);
        fprintf(stderr, "Level %d: the late bot eats %d.%02d%%\n", level, share / 100, share % 100);
        status = share > before ? EXIT_FAILURE : status;
        before = share;
    }
    free(runs);
    return status;
}
