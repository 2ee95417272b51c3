#include "games/puzzle/puzzle.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

static const char verbs[] = PUZZLE_VERBS;

Board board_solved(int columns, int rows) {
    Board board = {columns, rows, columns * rows - 1, {0}};
    for (int cell = 0; cell < board.gap; cell++)
        board.tiles[cell] = (uint8_t)(cell + 1);
    return board;
}

Board board_shuffled(int columns, int rows, uint64_t seed) {
    Random random = {seed};
    Board board = board_solved(columns, rows);
    // Half of all orders are solvable. Drawing again until one is keeps them equally likely.
    do {
        for (int i = board_cells(&board) - 1; i > 0; i--) {
            int other = random_below(&random, i + 1);
            uint8_t tile = board.tiles[i];
            board.tiles[i] = board.tiles[other];
            board.tiles[other] = tile;
        }
        board.gap = board_find(&board, 0);
    } while (!board_is_solvable(&board) || board_is_solved(&board));
    return board;
}

// Shuffles by moves that each take a tile further from its home, so that there is no shorter way
// back.
static bool walk_away(Board *board, int moves, Random *random) {
    enum { TRIES = 40 };
    for (int made = 0, tries = 0; made < moves; tries++) {
        int cell = board_neighbour(board, board->gap, random_below(random, 4));
        if (tries > TRIES)
            return false;
        if (cell < 0 || board_distance(board, board->gap, board->tiles[cell] - 1) <
                            board_distance(board, cell, board->tiles[cell] - 1))
            continue;
        board_slide(board, cell);
        made++;
        tries = 0;
    }
    return true;
}

Board board_shuffled_gently(int columns, int rows, uint64_t seed) {
    Random random = {seed};
    int most = columns * rows;
    int least = (most * 6 + 15) / 16;
    Board board;
    do
        board = board_solved(columns, rows);
    while (!walk_away(&board, least + random_below(&random, most - least + 1), &random));
    return board;
}

bool board_is_solved(const Board *board) {
    return board_total_distance(board) == 0;
}

// Every move swaps two cells and takes the gap one step, so the parity of the order always matches
// that of the gap's distance from home.
bool board_is_solvable(const Board *board) {
    int cells = board_cells(board);
    int parity = board_distance(board, board->gap, cells - 1);
    for (int a = 0; a < cells; a++)
        for (int b = a + 1; b < cells; b++)
            parity += (board->tiles[a] + cells - 1) % cells > (board->tiles[b] + cells - 1) % cells;
    return parity % 2 == 0;
}

bool board_equals(const Board *a, const Board *b) {
    return a->columns == b->columns && a->rows == b->rows &&
           memcmp(a->tiles, b->tiles, (size_t)board_cells(a)) == 0;
}

int board_find(const Board *board, int tile) {
    int cell = 0;
    while (cell < board_cells(board) - 1 && board->tiles[cell] != tile)
        cell++;
    return cell;
}

int board_neighbour(const Board *board, int cell, int direction) {
    int x = cell % board->columns + (direction == 1) - (direction == 3);
    int y = cell / board->columns + (direction == 2) - (direction == 0);
    return x < 0 || x >= board->columns || y < 0 || y >= board->rows ? -1 : y * board->columns + x;
}

int board_distance(const Board *board, int a, int b) {
    int columns = board->columns;
    return abs(a % columns - b % columns) + abs(a / columns - b / columns);
}

int board_total_distance(const Board *board) {
    int total = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        total += board->tiles[cell] ? board_distance(board, cell, board->tiles[cell] - 1) : 0;
    return total;
}

void board_slide(Board *board, int cell) {
    board->tiles[board->gap] = board->tiles[cell];
    board->tiles[cell] = 0;
    board->gap = cell;
}

char board_verb_from(const Board *board, int cell) {
    if (cell == board->gap)
        return 0;
    if (cell / board->columns == board->gap / board->columns)
        return verbs[cell < board->gap ? 1 : 3];
    if (cell % board->columns == board->gap % board->columns)
        return verbs[cell < board->gap ? 2 : 0];
    return 0;
}

// The direction opposite to a verb's, or -1.
static int behind(char verb) {
    const char *found = verb ? strchr(verbs, verb) : NULL;
    return found ? (int)(found - verbs + 2) % 4 : -1;
}

Outcome puzzle_apply(Puzzle *puzzle, char verb) {
    Board *board = &puzzle->board;
    int direction = behind(verb);
    int cell = direction < 0 ? -1 : board_neighbour(board, board->gap, direction);
    if (cell < 0 || board_is_solved(board))
        return (Outcome){0};
    board_slide(board, cell);
    puzzle->moves++;
    return (Outcome){true, .cue = board_is_solved(board) ? "win" : "slide"};
}

int puzzle_direction(char verb) {
    return (behind(verb) + 2) % 4;
}

Move puzzle_inverse(Move move) {
    int direction = behind(move.verb);
    return (Move){.verb = (char)(direction < 0 ? 0 : verbs[direction])};
}
