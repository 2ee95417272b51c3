// Boards and sizes as people type and keep them. docs/scripting.md lists the notations.
#pragma once

#include "games/puzzle/line.h"

// Makes a board of a list of tiles with 0, or else the highest number, for the gap. With a `size`
// of zero, the board must be square. It need not be solvable.
bool board_from_numbers(const int *numbers, int count, Size size, Board *board, Error *error);

// Takes lines one at a time, and reports each board as soon as it is whole. Fill in the first three
// members, and leave the rest zero.
typedef struct {
    Size size; // the size of every board, or zero if it is not known
    // Is called for each board, with the line that it starts on. `board` is NULL if there is an
    // `error`.
    void (*found)(void *context, int line, const Board *board, const Error *error);
    void *context;

    int line;

    int heading_line; // the line of a running number or size that awaits its board; or 0
    bool numbered;
    Size announced;

    int numbers[BOARD_CELL_LIMIT]; // the numbers of the rows so far
    int count, width;
    Phrase first_text; // the first row as it was written
    Line first_row;
    uint64_t empty_columns; // a bit for each column that is empty in every row
    int first_line, last_row_line;
    int fault_line; // the line of the first bad row; or 0
    Error fault;
} BoardReader;

void board_reader_add_line(BoardReader *reader, const char *text);
void board_reader_finish(BoardReader *reader);

// Reads a text of any number of lines with exactly one board in it, solvable or not.
bool notation_read_any_board(const char *text, Size size, Board *board, Error *error);

// Reads a text with exactly one board in it, which must be solvable.
bool notation_read_board(const char *text, Size size, Board *board, Error *error);
