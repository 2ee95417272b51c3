#include "base/json.h"
#include "base/language.h"
#include "games/puzzle/command.h"
#include "games/puzzle/notation.h"
#include "games/puzzle/view.h"
#include "store/item_table.h"

#include <stdio.h>

bool puzzle_first_board(const Setup *setup, Board *board) {
    Size size = {setup->options[PUZZLE_COLUMNS], setup->options[PUZZLE_ROWS]};
    if (setup->position[0])
        return notation_read_board(setup->position, size, board, &(Error){""});
    *board = board_shuffled(size.width, size.height, setup->seed);
    return true;
}

static bool start(void *state, const Setup *setup) {
    Puzzle *puzzle = state;
    puzzle->moves = 0;
    return puzzle_first_board(setup, &puzzle->board);
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    return puzzle_apply(state, move.verb);
}

static Standing standing(const void *state) {
    const Puzzle *puzzle = state;
    Standing result = {puzzle->moves > 0 ? PHASE_RUNNING : PHASE_WAITING, .score = puzzle->moves};
    if (board_is_solved(&puzzle->board))
        result.phase = PHASE_OVER;
    snprintf(result.mode, sizeof result.mode, "%dx%d", puzzle->board.columns, puzzle->board.rows);
    return result;
}

static Phrase mode_title(const char *mode) {
    Size size;
    return notation_read_size(mode, &size, &(Error){""}) ? phrase("%d×%d", size.width, size.height)
                                                         : phrase("%s", mode);
}

// One fruit for every four cells, and a different kind as boards grow.
static Reward reward(const void *state) {
    static const char *const by_longer_side[] = {"cherry", "plum",       "pear",      "orange",
                                                 "orange", "strawberry", "strawberry"};
    const Board *board = &((const Puzzle *)state)->board;
    const char *fruit = by_longer_side[int_max(board->columns, board->rows) - BOARD_LEAST_SIDE];
    return (Reward){{{fruit, board_cells(board) / 4}}, 1};
}

// The fewest moves for the board that was just solved, or -1.
static int par_of(const Puzzle *puzzle, const PuzzleView *view) {
    bool known = view && board_is_solved(&puzzle->board) && advisor_is_exact(&view->advisor);
    return known ? advisor_moves_left(&view->advisor) : -1;
}

static Verdict verdict(const void *state, const void *view) {
    const Puzzle *puzzle = state;
    Verdict result = {tr("Congratulations! You did it. Again?"), tr("Yes"), tr("No"),
                      phrase(tr("Moves: %d"), puzzle->moves)};
    int par = par_of(puzzle, view);
    if (par >= 0 || ((const PuzzleView *)view)->advisor.thinking)
        result.detail = phrase(tr("Moves: %d · Par: %s"), puzzle->moves,
                               par >= 0 ? phrase("%d", par).text : "…");
    return result;
}

static void encode(const void *state, Buffer *json) {
    const Puzzle *puzzle = state;
    json_open_array(json, "tiles");
    for (int cell = 0; cell < board_cells(&puzzle->board); cell++)
        json_number(json, NULL, puzzle->board.tiles[cell]);
    json_close_array(json);
    json_number(json, "moves", puzzle->moves);
}

static bool decode(void *state, const Items *items, Document document) {
    (void)items;
    Puzzle *puzzle = state;
    int tiles[BOARD_CELL_LIMIT];
    int count = document_numbers(document, "$.tiles", tiles, COUNT(tiles));
    Size size = {puzzle->board.columns, puzzle->board.rows};
    return board_from_numbers(tiles, count, size, &puzzle->board, &(Error){""}) &&
           document_number(document, "$.moves", INT32_MAX, &puzzle->moves);
}

static void describe_number_or_null(Buffer *json, const char *name, int number, bool known) {
    if (known)
        json_number(json, name, number);
    else
        json_null(json, name);
}

static void describe(const void *state, const void *any_view, const Items *items, Buffer *json) {
    (void)items;
    const Puzzle *puzzle = state;
    const PuzzleView *view = any_view;
    int hint = view ? puzzle_hinted_tile(view) : 0;
    json_number(json, "columns", puzzle->board.columns);
    json_number(json, "rows", puzzle->board.rows);
    encode(state, json);
    json_bool(json, "solved", board_is_solved(&puzzle->board));
    describe_number_or_null(json, "hint", hint, hint > 0);
    json_bool(json, "hint_optimal", hint > 0 && advisor_is_exact(&view->advisor));
    describe_number_or_null(json, "par", par_of(puzzle, view), par_of(puzzle, view) >= 0);
}

static void release_view(void *view) {
    advisor_free(&((PuzzleView *)view)->advisor);
}

static bool receive(Scene *scene, Store *store, Items *items, const Arrival *arrival,
                    Error *error) {
    (void)items, (void)error;
    item_table_put_picture(store, puzzle_pictures[PICTURE_OWN], arrival->png);
    scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_PICTURE, .value = PICTURE_OWN});
    scene_ask(scene, (Ask){.kind = ASK_NEW_GAME});
    return true;
}

static const char *const picture_titles[PICTURE_COUNT] = {
    TRANSLATABLE("Any picture"), TRANSLATABLE("Your picture"), TRANSLATABLE("The orchard"),
    TRANSLATABLE("The harbour"), TRANSLATABLE("The balloons"), TRANSLATABLE("The reef")};
static const char *const off_on[] = {TRANSLATABLE("Off"), TRANSLATABLE("On")};

static const Option options[] = {
    [PUZZLE_PICTURE] = {"picture", TRANSLATABLE("Picture"), 0, PICTURE_COUNT - 1, PICTURE_ANY,
                        .labels = picture_titles, .pictures = puzzle_pictures},
    [PUZZLE_COLUMNS] = {"columns", TRANSLATABLE("Columns"), BOARD_LEAST_SIDE, BOARD_SIDE_LIMIT,
                        .usual = 4},
    [PUZZLE_ROWS] = {"rows", TRANSLATABLE("Rows"), BOARD_LEAST_SIDE, BOARD_SIDE_LIMIT, .usual = 4},
    [PUZZLE_NUMBERS] = {"numbers", TRANSLATABLE("Tile numbers"), 0, 1, 0, .live = true,
                        .labels = off_on},
    [PUZZLE_PUSH] = {"push", TRANSLATABLE("A click pushes a row"), 0, 1, 0, .live = true,
                     .labels = off_on},
};

static const Control controls[] = {
    {TRANSLATABLE("Slide a tile"), TRANSLATABLE("Click it"), TRANSLATABLE("Arrows")},
    {TRANSLATABLE("Push a row or column"), TRANSLATABLE("Drag a tile"), ""},
    {TRANSLATABLE("Undo (counts as a move)"), "", "Ctrl+Z"},
    {TRANSLATABLE("Hint"), "", "H"},
    {TRANSLATABLE("Solve"), "", "S"},
    {TRANSLATABLE("Tile numbers"), "", "N"},
    {TRANSLATABLE("Retry"), "", "Ctrl+R"},
    {TRANSLATABLE("Open a picture"), TRANSLATABLE("Drop a picture file"), "Ctrl+O"},
};

static const Scoring scoring = {TRANSLATABLE("Moves"), true, true, mode_title, reward, verdict};
static const PictureUse pictures = {1400, true, true, TRANSLATABLE("Open a picture"), receive};

const Game puzzle_game = {
    .name = "puzzle",
    .title = TRANSLATABLE("Picture puzzle"),
    .card = "cards/puzzle.png",
    .state_size = sizeof(Puzzle),
    .start = start,
    .apply = apply,
    .standing = standing,
    .options = options,
    .option_count = COUNT(options),
    .scoring = &scoring,
    .inverse = puzzle_inverse,
    .view_size = sizeof(PuzzleView),
    .view = puzzle_view,
    .release_view = release_view,
    .controls = controls,
    .control_count = COUNT(controls),
    .pictures = &pictures,
    .commands = &puzzle_commands,
    .describe = describe,
    .encode = encode,
    .decode = decode,
};
