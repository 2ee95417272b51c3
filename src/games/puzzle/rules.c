#include "games/puzzle/rules.h"

#include "base/json.h"
#include "games/puzzle/notation.h"

#include <inttypes.h>

bool puzzle_first_board(const Setup *setup, Board *board) {
    Size size = {setup->options[PUZZLE_COLUMNS], setup->options[PUZZLE_ROWS]};
    if (setup->position[0])
        return notation_read_board(setup->position, size, board, &(Error){""});
    *board = setup->options[PUZZLE_SHUFFLE]
                 ? board_shuffled_gently(size.width, size.height, setup->seed)
                 : board_shuffled(size.width, size.height, setup->seed);
    return true;
}

static bool start(void *state, const Setup *setup) {
    Puzzle *puzzle = state;
    puzzle->moves = 0;
    puzzle->is_gentle = setup->options[PUZZLE_SHUFFLE] && !setup->position[0];
    return puzzle_first_board(setup, &puzzle->board);
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    return puzzle_apply(state, move.verb);
}

static Standing standing(const void *state) {
    const Puzzle *puzzle = state;
    Standing result = {puzzle->moves > 0 ? PHASE_RUNNING : PHASE_WAITING, .score = puzzle->moves,
                       .is_easy = puzzle->is_gentle};
    if (board_is_solved(&puzzle->board))
        result.phase = PHASE_OVER;
    return result;
}

static Phrase mode(const void *state) {
    const Board *board = &((const Puzzle *)state)->board;
    return phrase("%dx%d%s", board->columns, board->rows,
                  ((const Puzzle *)state)->is_gentle ? "-gentle" : "");
}

// Small boards and gentle shuffles are so few that chance deals the same one again. That is not a
// second try, so for them the seed is a part of the name.
static void name_board(const Setup *setup, Buffer *name) {
    enum { LEAST_CELLS_NEVER_REPEATED = 12 };
    Puzzle puzzle = {0};
    start(&puzzle, setup);
    buffer_print(name, "%dx%d", puzzle.board.columns, puzzle.board.rows);
    for (int cell = 0; cell < board_cells(&puzzle.board); cell++)
        buffer_print(name, " %d", puzzle.board.tiles[cell]);
    if (puzzle.is_gentle || board_cells(&puzzle.board) < LEAST_CELLS_NEVER_REPEATED)
        buffer_print(name, " seed %" PRIu64, setup->seed);
}

static void encode(const void *state, Buffer *json) {
    const Puzzle *puzzle = state;
    json_open_array(json, "tiles");
    for (int cell = 0; cell < board_cells(&puzzle->board); cell++)
        json_number(json, NULL, puzzle->board.tiles[cell]);
    json_close_array(json);
    json_number(json, "moves", puzzle->moves);
}

static int decode(void *state, const Items *items, const char *document) {
    (void)items;
    Puzzle *puzzle = state;
    int tiles[BOARD_CELL_LIMIT];
    int count = document_numbers(document, "$.tiles", tiles, COUNT(tiles));
    Size size = {puzzle->board.columns, puzzle->board.rows};
    bool valid = board_from_numbers(tiles, count, size, &puzzle->board, &(Error){""}) &&
                 board_is_solvable(&puzzle->board) &&
                 document_number(document, "$.moves", INT32_MAX, &puzzle->moves);
    return valid ? 0 : -1;
}

static Move any_move(Random *random) {
    return (Move){.verb = PUZZLE_VERBS[random_below(random, 4)]};
}

const Rules puzzle_rules = {
    .version = 1,
    .state_size = sizeof(Puzzle),
    .start = start,
    .apply = apply,
    .any_move = any_move,
    .encode = encode,
    .decode = decode,
    .standing = standing,
    .mode = mode,
    .name_board = name_board,
    .inverse = puzzle_inverse,
};
