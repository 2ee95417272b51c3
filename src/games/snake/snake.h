// The rules of Snake. Time is not in them: a tick is a move like any other.
#pragma once

#include "base/rect.h"
#include "model/rules.h"

enum { SNAKE_CELL_LIMIT = 26 * 26, SNAKE_TURN_LIMIT = 3, SNAKE_FIRST_LENGTH = 3, SNAKE_FRUITS = 5 };

// Places in Setup.options. Each has three values, and the middle one is the usual.
enum { SNAKE_SPEED, SNAKE_FIELD, SNAKE_WALLS };

// The turns, clockwise from up like the directions 0 to 3.
#define SNAKE_TURN_VERBS "URDL"
enum { SNAKE_TICK = 'T', SNAKE_GO = 'G', SNAKE_PAUSE = 'P' };

// These numbers are saved.
typedef enum { SNAKE_READY, SNAKE_RUNNING, SNAKE_PAUSED, SNAKE_LOST, SNAKE_WON } SnakePhase;
typedef enum { CRASH_NONE, CRASH_FRAME, CRASH_WALL, CRASH_BODY } Crash;

typedef struct {
    uint8_t x, y;
} Cell;

typedef struct {
    int columns, rows;
    bool walls[SNAKE_CELL_LIMIT]; // row by row
} Field;

typedef struct {
    uint64_t seed; // with the score, it decides each bonus
    int options[3];
    Field field;
    SnakePhase phase;
    int tick, score;
    int heading; // after a crash, towards what was hit
    int turns[SNAKE_TURN_LIMIT], turn_count;
    int length;
    Cell body[SNAKE_CELL_LIMIT]; // head first
    Cell vacated;                // where the tail was before the last tick
    Cell bonus;                  // meaningless once the round is won
} Snake;

// The items that the bonuses are, by name.
extern const char *const snake_fruits[SNAKE_FRUITS];

void snake_start(Snake *snake, const Setup *setup);
Outcome snake_apply(Snake *snake, char verb);

int snake_cells_a_second(const Snake *snake);

// The kind of the bonus that appears when the score is `score`.
int snake_fruit_at(const Snake *snake, int score);

// The heading once all the waiting turns have been made.
int snake_last_heading(const Snake *snake);

// The place one step from `cell`, which may be outside the field.
Point cell_ahead(Cell cell, int direction);

// What the head would hit at `point` on the next tick.
Crash snake_obstacle(const Snake *snake, Point point);

// What ended a lost round; CRASH_NONE for any other.
Crash snake_crash(const Snake *snake);

// Whether a state that came from outside could have been reached by the rules' own steps.
bool snake_is_sound(const Snake *snake);
