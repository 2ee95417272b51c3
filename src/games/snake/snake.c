#include "games/snake/snake.h"

#include "base/random.h"
#include "games/snake/walls.h"

#include <stdlib.h>
#include <string.h>

const char *const snake_fruits[SNAKE_FRUITS] = {"pear", "plum", "cherry", "orange", "strawberry"};

enum { RIGHT = 1, CLEAR_AHEAD = 5 };

static int index_of(const Snake *snake, Cell cell) {
    return cell.y * snake->field.columns + cell.x;
}

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

// Each bonus has a generator of its own, so its kind does not depend on how the round was played.
static Random bonus_random(const Snake *snake, int score) {
    Random random = {snake->seed ^ ((uint64_t)score + 1) << 40};
    return (Random){random_next(&random)};
}

int snake_fruit_at(const Snake *snake, int score) {
    Random random = bonus_random(snake, score);
    return random_below(&random, SNAKE_FRUITS);
}

// False if no cell is free.
static bool place_bonus(Snake *snake) {
    Field taken = snake->field;
    for (int i = 0; i < snake->length; i++)
        taken.walls[index_of(snake, snake->body[i])] = true;
    Cell open[SNAKE_CELL_LIMIT];
    int count = 0;
    for (int i = 0; i < taken.columns * taken.rows; i++)
        if (!taken.walls[i])
            open[count++] = (Cell){(uint8_t)(i % taken.columns), (uint8_t)(i / taken.columns)};
    if (count == 0)
        return false;
    Random random = bonus_random(snake, snake->score);
    random_next(&random); // the kind
    snake->bonus = open[random_below(&random, count)];
    return true;
}

void snake_start(Snake *snake, const Setup *setup) {
    static const Size sizes[] = {{14, 14}, {19, 19}, {26, 26}};
    Size size = sizes[setup->options[SNAKE_FIELD]];
    *snake = (Snake){setup->seed, .field = {size.width, size.height, {false}}, .heading = RIGHT,
                     .length = SNAKE_FIRST_LENGTH};
    memcpy(snake->options, setup->options, sizeof snake->options);
    Point head = {size.width / 4, size.height / 2};
    for (int i = 0; i < snake->length; i++)
        snake->vacated = snake->body[i] = (Cell){(uint8_t)(head.x - i), (uint8_t)head.y};
    Rect clear = {snake->vacated.x, head.y, snake->length + CLEAR_AHEAD, 1};
    walls_place(&snake->field, setup->options[SNAKE_WALLS], clear, setup->seed);
    place_bonus(snake);
}

int snake_cells_a_second(const Snake *snake) {
    static const int speeds[] = {5, 8, 12};
    return speeds[snake->options[SNAKE_SPEED]];
}

int snake_last_heading(const Snake *snake) {
    return snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
}

Point cell_ahead(Cell cell, int direction) {
    return (Point){cell.x + (direction == 1) - (direction == 3),
                   cell.y + (direction == 2) - (direction == 0)};
}

static bool is_in_body(const Snake *snake, Cell cell, int length) {
    for (int i = 0; i < length; i++)
        if (same_cell(snake->body[i], cell))
            return true;
    return false;
}

static Crash fixed_obstacle(const Snake *snake, Point point) {
    const Field *field = &snake->field;
    if (!rect_contains((Rect){0, 0, field->columns, field->rows}, point))
        return CRASH_FRAME;
    return field->walls[point.y * field->columns + point.x] ? CRASH_WALL : CRASH_NONE;
}

Crash snake_obstacle(const Snake *snake, Point point) {
    Crash crash = fixed_obstacle(snake, point);
    // The tail's cell is free by the time the head arrives.
    if (!crash && is_in_body(snake, (Cell){(uint8_t)point.x, (uint8_t)point.y}, snake->length - 1))
        return CRASH_BODY;
    return crash;
}

Crash snake_crash(const Snake *snake) {
    bool lost = snake->phase == SNAKE_LOST;
    return lost ? snake_obstacle(snake, cell_ahead(snake->body[0], snake->heading)) : CRASH_NONE;
}

// A turn is checked against the one before it, not against the present heading. That refuses both
// a reversal and a repeat, and lets two quick turns make a U.
static Outcome turn(Snake *snake, int direction) {
    if (snake->turn_count == SNAKE_TURN_LIMIT || direction % 2 == snake_last_heading(snake) % 2)
        return (Outcome){0};
    snake->turns[snake->turn_count++] = direction;
    return (Outcome){true, .fleeting = true};
}

static Outcome tick(Snake *snake) {
    snake->tick++;
    if (snake->turn_count > 0) {
        snake->heading = snake->turns[0];
        memmove(snake->turns, snake->turns + 1, (SNAKE_TURN_LIMIT - 1) * sizeof(int));
        snake->turns[SNAKE_TURN_LIMIT - 1] = 0;
        snake->turn_count--;
    }
    Point ahead = cell_ahead(snake->body[0], snake->heading);
    if (snake_obstacle(snake, ahead)) {
        snake->phase = SNAKE_LOST;
        return (Outcome){true, .cue = "crash"};
    }
    Cell head = {(uint8_t)ahead.x, (uint8_t)ahead.y};
    bool eats = same_cell(head, snake->bonus);
    snake->vacated = snake->body[snake->length - 1];
    snake->length += eats;
    memmove(snake->body + 1, snake->body, (size_t)(snake->length - 1) * sizeof(Cell));
    snake->body[0] = head;
    if (!eats)
        return (Outcome){true, .fleeting = true};
    snake->score++;
    if (!place_bonus(snake))
        snake->phase = SNAKE_WON;
    return (Outcome){true, .cue = "bite"};
}

Outcome snake_apply(Snake *snake, char verb) {
    if (verb == SNAKE_GO && (snake->phase == SNAKE_READY || snake->phase == SNAKE_PAUSED)) {
        snake->phase = SNAKE_RUNNING;
        return (Outcome){.changed = true};
    }
    if (snake->phase != SNAKE_RUNNING)
        return (Outcome){0};
    if (verb == SNAKE_PAUSE) {
        snake->phase = SNAKE_PAUSED;
        return (Outcome){.changed = true};
    }
    for (int direction = 0; direction < 4; direction++)
        if (verb == SNAKE_TURN_VERBS[direction])
            return turn(snake, direction);
    return verb == SNAKE_TICK ? tick(snake) : (Outcome){0};
}

bool snake_is_sound(const Snake *snake) {
    if (snake->length != SNAKE_FIRST_LENGTH + snake->score)
        return false;
    for (int i = 0; i < snake->length; i++) {
        Cell cell = snake->body[i];
        Cell before = snake->body[int_max(0, i - 1)];
        if (fixed_obstacle(snake, (Point){cell.x, cell.y}) || is_in_body(snake, cell, i) ||
            abs(cell.x - before.x) + abs(cell.y - before.y) != (i > 0))
            return false;
    }
    for (int i = 0; i < snake->turn_count; i++)
        if (snake->turns[i] > 3 || snake->turns[i] % 2 == (snake->heading + i) % 2)
            return false;
    return snake->phase == SNAKE_WON ||
           (!fixed_obstacle(snake, (Point){snake->bonus.x, snake->bonus.y}) &&
            !is_in_body(snake, snake->bonus, snake->length));
}
