// Boards and sizes as people type them.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "games/puzzle/puzzle.h"

// "4x3" is 4 columns by 3 rows.
bool notation_read_size(const char *text, Size *size, Error *error);

// Numbers with any mix of spaces, commas, slashes and the like between them. With a `size` of
// zero, the board must be square. Only a solvable board is accepted.
bool notation_read_board(const char *text, Size size, Board *board, Error *error);

// Whether the text holds nothing but separators.
bool notation_is_blank(const char *text);

// Checks a list of tiles as notation_read_board does.
bool board_from_numbers(const int *numbers, int count, Size size, Board *board, Error *error);
