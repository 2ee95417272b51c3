#include "games/snake/state.h"

#include <string.h>

Random snake_random_for(uint64_t seed, int number) {
    Random random = {seed ^ ((uint64_t)number + 1) << 40};
    return (Random){random_next(&random)};
}

void runner_lay_out(Runner *runner, Cell head, int heading) {
    int back = heading == SNAKE_RIGHT ? -1 : 1;
    *runner = (Runner){.heading = heading, .length = SNAKE_FIRST_LENGTH};
    for (int i = 0; i < runner->length; i++)
        runner->vacated = runner->body[i] = (Cell){(uint8_t)(head.x + i * back), head.y};
}

int runner_full_length(const Snake *snake, int who) {
    return SNAKE_FIRST_LENGTH + snake->growth * snake->runners[who].score;
}

void snake_mark_taken(const Snake *snake, bool *taken) {
    memcpy(taken, snake->field.walls, sizeof snake->field.walls);
    for (const Runner *runner = snake->runners; runner < snake->runners + 2; runner++)
        for (int i = 0; i < runner->length; i++)
            taken[field_index(&snake->field, runner->body[i])] = true;
}

static bool is_in_body(const Runner *runner, Cell cell, int length) {
    for (int i = 0; i < length; i++)
        if (cell_equals(runner->body[i], cell))
            return true;
    return false;
}

int snake_bonus_at(const Snake *snake, Cell cell) {
    for (int i = 0; i < snake->bonus_count; i++)
        if (cell_equals(snake->bonuses[i].cell, cell))
            return i;
    return -1;
}

Cell snake_next_cell(const Snake *snake, int who) {
    Cell to;
    field_step(&snake->field, snake->runners[who].body[0], snake->runners[who].heading, &to);
    return to;
}

// A tail's cell is free by the time a head arrives, unless that snake grows.
Crash snake_obstacle(const Snake *snake, int who, int direction) {
    const Runner *own = &snake->runners[who];
    const Runner *other = &snake->runners[!who];
    Cell to;
    if (!field_step(&snake->field, own->body[0], direction, &to))
        return CRASH_FRAME;
    if (snake->field.walls[field_index(&snake->field, to)])
        return CRASH_WALL;
    bool grows = own->length < runner_full_length(snake, who) || snake_bonus_at(snake, to) >= 0;
    if (is_in_body(own, to, own->length - !grows))
        return CRASH_BODY;
    bool meets =
        other->length &&
        (cell_equals(snake_next_cell(snake, !who), to) ||
         is_in_body(other, to,
                    other->length - (snake_bonus_at(snake, snake_next_cell(snake, !who)) < 0)));
    return meets ? CRASH_RIVAL : CRASH_NONE;
}
