// A measure of a level's difficulty: a bot that heads for the nearest fruit, keeps out of pockets
// that it can see, and makes one turn in twelve a step late.
#pragma once

#include "games/snake/snake.h"

static int late_bot_way(const Snake *snake) {
    enum { NO_WAY = 1000, POCKET = 10000 };
    const Field *field = &snake->field;
    const Runner *runner = snake->runners;
    bool taken[FIELD_CELL_LIMIT];
    snake_mark_taken(snake, taken);
    int best = runner->heading;
    int least = INT32_MAX;
    for (int turn = 0; turn < 4; turn++) {
        int way = (runner->heading + turn) % 4;
        if (turn == 2 || snake_obstacle(snake, 0, way))
            continue;
        Cell to;
        int steps[FIELD_CELL_LIMIT];
        field_step(field, runner->body[0], way, &to);
        field_distances(field, taken, &to, 1, steps);
        int cost = NO_WAY;
        int room = 0;
        for (int i = 0; i < snake->bonus_count; i++)
            if (steps[field_index(field, snake->bonuses[i].cell)] >= 0)
                cost = int_min(cost, steps[field_index(field, snake->bonuses[i].cell)]);
        for (int i = 0; i < field->columns * field->rows; i++)
            room += steps[i] >= 0;
        cost += POCKET * int_max(0, runner->length - room);
        best = cost < least ? way : best;
        least = int_min(least, cost);
    }
    return best;
}

// How much of the level's fruit it eats, over many tries, in hundredths of a percent.
static int late_bot_share(int level) {
    enum { TRIES = 200, LATE_EVERY = 12, PATIENCE = 3000 };
    Random random = {1};
    Snake snake;
    int eaten = 0;
    for (int try = 0; try < TRIES; try++) {
        snake_start(&snake, &(Setup){.options = {[SNAKE_LEVEL] = level}});
        snake_apply(&snake, SNAKE_GO);
        while (snake.phase == SNAKE_RUNNING && snake.tick < PATIENCE) {
            int way = late_bot_way(&snake);
            if (way != snake.runners[0].heading && random_below(&random, LATE_EVERY) == 0)
                snake_apply(&snake, SNAKE_TICK);
            snake_apply(&snake, SNAKE_TURN_VERBS[way]);
            snake_apply(&snake, SNAKE_TICK);
        }
        eaten += snake.runners[0].score;
    }
    return eaten * 100 * 100 / (TRIES * snake.target);
}
