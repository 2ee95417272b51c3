// The rules of Snake. Time is not in them: a tick is a move like any other, and the computer's
// snake makes its choice inside it.
#pragma once

#include "games/snake/state.h"

// The items that the bonuses are, by name.
extern const char *const snake_fruits[SNAKE_FRUITS];

void snake_start(Snake *snake, const Setup *setup);
Outcome snake_apply(Snake *snake, char verb);

int snake_cells_a_second(const Snake *snake);
int snake_runner_count(const Snake *snake);
int snake_bonuses_wanted(const Snake *snake);

// Returns the kind of fruit that a seed's bonus of this number is.
int snake_fruit_at(uint64_t seed, int number);

// The heading once all the waiting turns have been made.
int runner_last_heading(const Runner *runner);

// What ended a runner's round, if anything.
Crash snake_crash(const Snake *snake, int who);

// Returns the winner of a round against a rival, or WINNER_NONE. A level has none.
Winner snake_winner(const Snake *snake);

// Whether the rival has eaten so much that a level cannot be won.
bool snake_is_starved(const Snake *snake);

// Whether a state that came from outside could have been reached by the rules' own steps.
bool snake_is_sound(const Snake *snake);
