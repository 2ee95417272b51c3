// Snake's rules as the shell takes them, with its state as JSON.
#pragma once

#include "games/snake/snake.h"

extern const Rules snake_rules;

// The words of a mode's name, by option and value; NULL where the name says nothing.
extern const char *const snake_mode_words[SNAKE_LEVEL][3];

// These write the parts that the save and --inspect have in common.
void snake_write_cell(Buffer *json, const char *name, Cell cell);
void snake_write_runner(Buffer *json, const Runner *runner);
void snake_write_field(Buffer *json, const Snake *snake);
