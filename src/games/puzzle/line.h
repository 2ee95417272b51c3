// One line of a written board, taken apart into its cells.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "games/puzzle/puzzle.h"

enum { BAD_CELL = -1 };

typedef struct {
    int numbers[BOARD_CELL_LIMIT + 3];
    int count;
    int rows[BOARD_CELL_LIMIT + 4],
        row_count; // The lengths of the rows, as slashes, semicolons and brackets cut the line.
    Size size;     // set for a line that says "4x4"
    int empty_before, empty_after; // a spreadsheet's empty cells at either end
    int gap_column;                // the column of an empty cell that is taken as the gap; or 0
    bool has_holes;                // there are empty cells between the words
    uint64_t empty_columns;        // a bit for each empty cell before the last word
    bool packed;                   // the line was one run of digits, as "123"
    int bad_cells;
    Error error; // about the first bad cell
} Line;

// Takes a line apart. An empty cell in one of `skipped_columns`, which has a bit for each, is not
// the gap.
Line line_read(const char *text, uint64_t skipped_columns);

// Makes an empty cell at that end of the line the gap.
void line_add_gap(Line *line, bool first);

// Reads a size such as "4x3", which is 4 columns by 3 rows.
bool notation_read_size(const char *text, Size *size, Error *error);

bool is_board_side(int side);
bool numbers_hold(const int *numbers, int count, int number);
