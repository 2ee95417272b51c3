// The rules of the picture puzzle. Tile N belongs in cell N - 1, and the gap, 0, in the last cell.
#pragma once

#include "model/rules.h"

enum { BOARD_LEAST_SIDE = 2, BOARD_SIDE_LIMIT = 8, BOARD_CELL_LIMIT = 64 };

// The puzzle's options, by their places in Setup.options.
enum {
    PUZZLE_PICTURE,
    PUZZLE_COLUMNS,
    PUZZLE_ROWS,
    PUZZLE_NUMBERS,
    PUZZLE_PUSH,
    PUZZLE_HOVER,
    PUZZLE_CLOCK,
    PUZZLE_PLAIN,
    PUZZLE_LETTERS,
    PUZZLE_REVERSE,
    PUZZLE_SHUFFLE
};

// A verb names the way that a tile slides into the gap, clockwise from up.
#define PUZZLE_VERBS "URDL"

typedef struct {
    int columns, rows, gap;
    uint8_t tiles[BOARD_CELL_LIMIT]; // row by row
} Board;

typedef struct {
    Board board;
    int moves;
    bool is_gentle;
} Puzzle;

static inline int board_cells(const Board *board) {
    return board->columns * board->rows;
}

Board board_solved(int columns, int rows);

// Returns any solvable order other than the solved one, each as likely as any other.
Board board_shuffled(int columns, int rows, uint64_t seed);

// Returns a board that is a few moves from solved: at best from 6 to 16 on 4×4, and in proportion
// to the cells elsewhere.
Board board_shuffled_gently(int columns, int rows, uint64_t seed);

bool board_is_solved(const Board *board);
bool board_is_solvable(const Board *board);
bool board_equals(const Board *a, const Board *b);
int board_find(const Board *board, int tile);

// The cell next to `cell`, one step in `direction` (0 to 3, clockwise from up); -1 off the board.
int board_neighbour(const Board *board, int cell, int direction);

// board_distance is the number of steps between two cells. board_total_distance is its sum from
// every tile to its home, than which no solution is shorter.
int board_distance(const Board *board, int a, int b);
int board_total_distance(const Board *board);

// Moves the tile in `cell`, which is next to the gap.
void board_slide(Board *board, int cell);

// The verb that moves the tile in `cell` towards the gap; 0 unless they share a row or column.
char board_verb_from(const Board *board, int cell);

Outcome puzzle_apply(Puzzle *puzzle, char verb);
int puzzle_direction(char verb); // `verb` is one of PUZZLE_VERBS
Move puzzle_inverse(Move move);
