// A round of Snake as it stands, and what can be read off it. The rules, the rival and the trail
// share it.
#pragma once

#include "games/snake/field.h"
#include "model/rules.h"

enum { SNAKE_TURN_LIMIT = 3, SNAKE_FIRST_LENGTH = 3, SNAKE_FRUITS = 5, SNAKE_BONUS_LIMIT = 14 };
enum { SNAKE_WAVE_LIMIT = 8, SNAKE_WAVE_SIZE = 4 };

// Snake's options, by their places in Setup.options.
enum {
    SNAKE_SPEED,
    SNAKE_FIELD,
    SNAKE_WALLS,
    SNAKE_WRAP,
    SNAKE_PORTALS,
    SNAKE_BONUSES,
    SNAKE_RIVAL,
    SNAKE_SKILL,
    SNAKE_LEVEL,
    SNAKE_OPTION_COUNT
};
enum { RIVAL_NONE, RIVAL_COMPUTER, RIVAL_HUMAN };

// The verbs of the player's turns, clockwise from up like the directions 0 to 3, and those of the
// second player's.
#define SNAKE_TURN_VERBS "URDL"
#define SNAKE_RIVAL_VERBS "NESW"
enum { SNAKE_RIGHT = 1, SNAKE_LEFT = 3 };
enum { SNAKE_TICK = 'T', SNAKE_GO = 'G', SNAKE_PAUSE = 'P', SNAKE_REWIND = 'B' };

// The phases' numbers are saved. A draw counts as lost.
typedef enum { SNAKE_READY, SNAKE_RUNNING, SNAKE_PAUSED, SNAKE_LOST, SNAKE_WON } SnakePhase;
typedef enum { CRASH_NONE, CRASH_FRAME, CRASH_WALL, CRASH_BODY, CRASH_RIVAL } Crash;

typedef struct {
    int score;
    int heading; // after a crash, it points towards what was hit
    int turns[SNAKE_TURN_LIMIT], turn_count;
    int length;                  // 0 for a rival that is not there
    Cell body[FIELD_CELL_LIMIT]; // head first
    Cell vacated;                // where the tail was before the last tick
} Runner;

typedef struct {
    Cell cell;
    int number; // bonuses count from 0, in the order of their appearing
} Bonus;

typedef struct {
    Cell cells[SNAKE_WAVE_SIZE];
    int count;
} Wave;

typedef struct {
    uint64_t seed; // the seed and a bonus's number decide what and where it is
    int options[SNAKE_OPTION_COUNT];
    Field field;
    SnakePhase phase;
    int tick;
    bool rewound;    // the level has been wound back after a loss
    int target, par; // on a level: the fruits to eat, and the most ticks for three stars
    int growth;      // the cells that a fruit adds, one a tick
    Wave waves[SNAKE_WAVE_LIMIT]; // some levels' fruit comes in waves, round and round
    int wave_count;
    Runner runners[2]; // the player and the rival
    Bonus bonuses[SNAKE_BONUS_LIMIT];
    int bonus_count;
    int meals[FIELD_CELL_LIMIT]; // the kinds that the player has eaten, in order
} Snake;

// Each bonus has a generator of its own, so its kind does not depend on how the round was played.
Random snake_random_for(uint64_t seed, int number);

// Lays out a new snake, going right or left.
void runner_lay_out(Runner *runner, Cell head, int heading);

// Returns a snake's length once it has grown by all that it has eaten.
int runner_full_length(const Snake *snake, int who);

// Marks, by cell, the walls and the snakes.
void snake_mark_taken(const Snake *snake, bool *taken);

// What runner `who` would hit on the next tick by going that way.
Crash snake_obstacle(const Snake *snake, int who, int direction);

int snake_bonus_at(const Snake *snake, Cell cell); // the index of the bonus there, or -1

// Returns the cell that a snake enters next, if it goes straight on.
Cell snake_next_cell(const Snake *snake, int who);
