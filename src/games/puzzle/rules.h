// The puzzle's rules as the shell takes them, with its state as JSON.
#pragma once

#include "games/puzzle/puzzle.h"

extern const Rules puzzle_rules;

// Makes the board that a setup starts with. Returns false if its position is not valid.
bool puzzle_first_board(const Setup *setup, Board *board);
