// The puzzle as the shell sees it: its options, week, ending and pay, and its state for scripts.
#include "base/json.h"
#include "base/language.h"
#include "base/numbers.h"
#include "games/common.h"
#include "games/days.h"
#include "games/puzzle/command.h"
#include "games/puzzle/notation.h"
#include "games/puzzle/rules.h"
#include "games/puzzle/view.h"
#include "model/playback.h"
#include "play/undo.h"

#include <string.h>

static Phrase mode_title(const char *mode) {
    Size size;
    int length = (int)strcspn(mode, "-");
    if (!notation_read_size(phrase("%.*s", length, mode).text, &size, &(Error){""}))
        return phrase("%s", mode);
    return phrase(mode[length] ? tr("%d×%d, gentle") : "%d×%d", size.width, size.height);
}

static const char *const fruit_by_longer_side[] = {"cherry", "plum",       "pear",      "orange",
                                                   "orange", "strawberry", "strawberry"};

// A puzzle pays one fruit for every four cells, or just one for a gentle shuffle, and a different
// kind as boards grow.
static Reward reward(const RewardBasis *earning) {
    const Board *board = &((const Puzzle *)earning->state)->board;
    const char *fruit =
        fruit_by_longer_side[int_max(board->columns, board->rows) - BOARD_LEAST_SIDE];
    int count = ((const Puzzle *)earning->state)->is_gentle ? 1 : board_cells(board) / 4;
    return (Reward){{{fruit, count}}, board_is_solved(board)};
}

// Only boards up to 4×4 are offered, since another game is a quicker way to the fruit of larger
// ones.
static bool pays(const char *item, Setup *setup) {
    for (int side = BOARD_LEAST_SIDE; side <= 4; side++) {
        setup->options[PUZZLE_COLUMNS] = setup->options[PUZZLE_ROWS] = side;
        if (strcmp(item, fruit_by_longer_side[side - BOARD_LEAST_SIDE]) == 0)
            return true;
    }
    return false;
}

static Phrase subject(const Scene *scene) {
    return album_shows_own_picture(scene) ? album_picture_of(scene).name : (Phrase){""};
}

static bool shows_picture(const Scene *scene) {
    return !scene->choices[PUZZLE_PLAIN];
}

// The fewest moves for the board that was just solved, or -1.
static int par_of(const Puzzle *puzzle, const PuzzleView *view) {
    bool known = view && board_is_solved(&puzzle->board) && advisor_is_exact(&view->advisor);
    return known ? advisor_moves_left(&view->advisor) : -1;
}

// Lists when each row was first in place, along with all those above it.
static Phrase row_times(const Scene *scene) {
    Phrase times = {""};
    Playback playback = playback_new(scene->rules, scene->transcript, scene->items);
    const Board *board = &((const Puzzle *)playback.state)->board;
    for (int row = 1; row <= board->rows;) {
        int cell = 0;
        while (cell < board_cells(board) && board->tiles[cell] == (cell + 1) % board_cells(board))
            cell++;
        if (cell < row * board->columns && !playback_is_over(&playback)) {
            playback_step(&playback);
            continue;
        }
        int hundredths = int_max(0, playback_last_ms(&playback)) / 10;
        times = phrase_join(times.text, phrase_decimal(hundredths / 100.0, 2).text);
        row++;
    }
    playback_free(&playback);
    return phrase(tr("Seconds at the end of each row: %s"), times.text);
}

static const char *who_solved(const Transcript *transcript) {
    for (int i = transcript->count - 1; i >= 0; i--)
        if (transcript->entries[i].move.from == PUZZLE_BY_SOLVER)
            return i == transcript->count - 1 ? tr("Orchard solved it for you.")
                                              : tr("You and Orchard solved it together.");
    return tr("Congratulations! You did it.");
}

static Phrase pace_of(const Scene *scene) {
    int moves = ((const Puzzle *)scene->state)->moves;
    double pace = scene->elapsed > 0 ? moves * (double)SECOND / (double)scene->elapsed : 0;
    return phrase(tr("%s moves/s"), phrase_decimal(pace, 1).text);
}

static EndDialog end_dialog(const Scene *scene) {
    const Puzzle *puzzle = scene->state;
    const PuzzleView *view = scene->view;
    const char *moves = tr_plural("move", "moves", puzzle->moves);
    EndDialog result = {
        .headline = phrase("%s", who_solved(scene->transcript)),
        .question = tr("Again?"),
        .again = tr("Yes"),
        .quit = tr("No, quit"),
        .figure = phrase("%d", puzzle->moves),
        .caption = phrase("%s", moves),
        .detail = phrase(tr("Moves: %d"), puzzle->moves),
        .spoken = phrase(tr("Moves: %d. Time: %s."), puzzle->moves,
                         phrase_hundredths(scene->elapsed).text),
    };
    int par = par_of(puzzle, view);
    if (par >= 0 || view->advisor.worker.is_busy) {
        Phrase fewest = par >= 0 ? phrase("%d", par) : phrase("…");
        result.detail = phrase(tr("Moves: %d · Par: %s"), puzzle->moves, fewest.text);
        result.caption = phrase(tr("%s · par %s"), moves, fewest.text);
    }
    if (par >= 0)
        result.late = phrase(tr("Par: %d."), par);
    result.pace = pace_of(scene);
    if (!scene->transcript->untimed)
        result.note = row_times(scene);
    if (shows_picture(scene))
        result.wide[result.wide_count++] = (EndButton){
            {"dialog.next", tr("Next picture"), .icon = "picture"},
            .ask = {ASK_DEAL, .option = PUZZLE_PICTURE, .value = album_next_value(scene)}};
    result.extras[0] = (EndButton){
        {"dialog.retry", tr("Retry"), "retry", .tooltip = tr("The same game again, not ranked")},
        .ask = {ASK_COMMAND, .value = COMMON_RETRY}};
    result.extras[1] =
        (EndButton){{"dialog.watch", tr("Watch"), .icon = "play"}, .ask = {.kind = ASK_WATCH}};
    result.extras[2] = (EndButton){{"puzzle.review", tr("Review"), .icon = "chart"},
                                   .ask = {ASK_WATCH, .value = 1}};
    result.extra_count = 2 + solver_seeks_shortest(&puzzle->board);
    return result;
}

static void describe_number_or_null(Buffer *json, const char *name, int number, bool known) {
    if (known)
        json_number(json, name, number);
    else
        json_null(json, name);
}

static void describe_help(const Scene *scene, Buffer *json) {
    PuzzleView *view = scene->view;
    const Lesson *lesson = view ? round_lesson(view) : NULL;
    if (lesson) {
        static const char *const steps[] = {
            [LESSON_BRING] = "bring",    [LESSON_PARK] = "park", [LESSON_FREE] = "free",
            [LESSON_CLEAR] = "clear",    [LESSON_JOIN] = "join", [LESSON_TURN] = "turn",
            [LESSON_LAST_THREE] = "last"};
        json_open_object(json, "coach");
        json_number(json, "tile", lesson->tile);
        json_number(json, "next", lesson->tiles[0]);
        json_text(json, "text", tutor_text(&view->round.tutor).text);
        json_text(json, "step", steps[lesson->kind]);
        json_open_array(json, "route");
        for (int i = 0; i < lesson->route_length; i++)
            json_number(json, NULL, lesson->route[i]);
        json_close_array(json);
        Marks marks = tutor_marks(&view->round.tutor);
        json_number(json, "marked", marks.tile);
        json_numbers(json, "fixed", marks.fixed, (marks.fixed[0] != 0) + (marks.fixed[1] != 0));
        json_bool(json, "trying", view->round.tutor.trying);
        json_close_object(json);
    } else {
        json_null(json, "coach");
    }
    if (view && view->review) {
        const int *distances = review_distances(view->review);
        json_open_array(json, "distances");
        for (int i = 0; i < review_count(view->review); i++)
            describe_number_or_null(json, NULL, distances[i], distances[i] >= 0);
        json_close_array(json);
    } else if (scene->watching) {
        json_null(json, "distances");
    }
}

static void describe(const Scene *scene, Buffer *json) {
    const Puzzle *puzzle = scene->state;
    const PuzzleView *view = scene->view;
    int hint = view ? round_hinted_tile(view) : 0;
    json_number(json, "columns", puzzle->board.columns);
    json_number(json, "rows", puzzle->board.rows);
    puzzle_rules.encode(puzzle, json);
    json_bool(json, "solved", board_is_solved(&puzzle->board));
    describe_number_or_null(json, "hint", hint, hint > 0);
    json_bool(json, "hint_optimal", hint > 0 && advisor_is_exact(&view->advisor));
    describe_number_or_null(json, "par", par_of(puzzle, view), par_of(puzzle, view) >= 0);
    describe_help(scene, json);
}

static void release_view(void *view) {
    advisor_free(&((PuzzleView *)view)->advisor);
    review_free(((PuzzleView *)view)->review);
}

static const Option options[] = {
    [PUZZLE_PICTURE] = {"picture", NULL, 0, 1000000000, PICTURE_ANY, .personal = true},
    [PUZZLE_COLUMNS] = {"columns", TRANSLATABLE("Columns"), BOARD_LEAST_SIDE, BOARD_SIDE_LIMIT,
                        .usual = 4},
    [PUZZLE_ROWS] = {"rows", TRANSLATABLE("Rows"), BOARD_LEAST_SIDE, BOARD_SIDE_LIMIT, .usual = 4},
    [PUZZLE_NUMBERS] = {"numbers", TRANSLATABLE("Tile numbers"), 0, 1, 0, .live = true},
    [PUZZLE_PUSH] = {"push", TRANSLATABLE("A click pushes a row"), 0, 1, 0, .live = true},
    [PUZZLE_HOVER] = {"hover", TRANSLATABLE("Tiles slide to the pointer"), 0, 1, 0, .live = true},
    [PUZZLE_CLOCK] = {"clock", TRANSLATABLE("Show the clock"), 0, 1, 1, .live = true},
    [PUZZLE_PLAIN] = {"plain", TRANSLATABLE("Numbers instead of the picture"), 0, 1, 0,
                      .live = true},
    [PUZZLE_LETTERS] = {"letters", TRANSLATABLE("Letter keys: WASD and IJKL"), 0, 1, 0,
                        .live = true},
    [PUZZLE_REVERSE] = {"reverse", TRANSLATABLE("Keys move the gap, not the tile"), 0, 1, 0,
                        .live = true},
    [PUZZLE_SHUFFLE] = {"shuffle", TRANSLATABLE("A gentle shuffle"), .most = 1},
};

static const Scoring scoring = {
    .title = TRANSLATABLE("Moves"),
    .lowest_wins = true,
    .timed = true,
    .mode_title = mode_title,
    .end_dialog = end_dialog,
    .reward = reward,
    .week = &puzzle_week,
    .result = moves_in_words,
    .pays = pays,
    .subject = subject,
    .earns_mark = shows_picture,
};

const Game puzzle_game = {
    .name = "puzzle",
    .title = TRANSLATABLE("Picture puzzle"),
    .daily = TRANSLATABLE("Today’s puzzle"),
    .card = "cards/puzzle.png",
    .rules = &puzzle_rules,
    .undo = &undo_by_inverse,
    .commands = {puzzle_commands, PUZZLE_COMMAND_COUNT},
    .basics =
        {
            {{"icons/left-click.png", "cards/puzzle.png"},
             .text = TRANSLATABLE("Click a tile beside the gap to slide it."),
             .by_keys = TRANSLATABLE("An arrow slides a tile that way, into the gap.")},
            {{"cards/puzzle.png", "icons/right.png", "pictures/orchard.png"},
             .text = TRANSLATABLE("Put the picture back in as few moves as you can.")},
            {{"icons/teach.png"},
             .text = TRANSLATABLE("Stuck? Teach me shows the way, step by step.")},
            {{"icons/folder.png", "icons/right.png", "pictures/harbour.png"},
             .text = TRANSLATABLE("Drop your own photo on the window to play with it."),
             .by_keys = TRANSLATABLE("Press Ctrl+O to play with your own photo.")},
        },
    .options = options,
    .option_count = COUNT(options),
    .view_size = sizeof(PuzzleView),
    .view = puzzle_view,
    .first_pictures = puzzle_first_pictures,
    .describe = describe,
    .release_view = release_view,
    .options_view = album_options_view,
    .scoring = &scoring,
    .pictures = &puzzle_picture_use,
    .command_line = &puzzle_command_line,
    .overlay = &puzzle_album,
};
