#include "games/puzzle/command.h"

#include "base/language.h"
#include "base/numbers.h"
#include "games/puzzle/notation.h"
#include "games/puzzle/solver/goal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FLAG_SIZE, FLAG_BOARD, FLAG_GOAL, FLAG_TIME_LIMIT };

static int refuse(Error *error, const char *flag, int status) {
    error_set(error, tr("unexpected argument “%s”; see --help"), flag);
    return status;
}

// Returns the size that --set gives, as a shared line has it: a side that is left out is the usual
// one.
static Size size_in_options(const Setup *setup) {
    enum { USUAL_SIDE = 4 };
    Size size = {setup->options[PUZZLE_COLUMNS], setup->options[PUZZLE_ROWS]};
    if (size.width < 0 && size.height < 0)
        return (Size){0};
    return (Size){size.width < 0 ? USUAL_SIDE : size.width,
                  size.height < 0 ? USUAL_SIDE : size.height};
}

static int configure(Setup *setup, FlagValues values, Error *error) {
    Size size = {0};
    if (values[FLAG_GOAL])
        return refuse(error, "--goal", EXIT_USAGE);
    if (values[FLAG_SIZE] && !notation_read_size(values[FLAG_SIZE], &size, error))
        return EXIT_USAGE;
    if (values[FLAG_BOARD]) {
        Board board;
        Error cause;
        bool has_set_size =
            !size.width &&
            notation_read_board(values[FLAG_BOARD], size_in_options(setup), &board, &cause);
        if (!has_set_size && !notation_read_board(values[FLAG_BOARD], size, &board, &cause)) {
            error_set(error, "--board: %s", cause.text);
            return EXIT_FAILURE;
        }
        size = (Size){board.columns, board.rows};
        for (int cell = 0; cell < board_cells(&board); cell++) {
            size_t used = strlen(setup->position);
            snprintf(setup->position + used, sizeof setup->position - used, "%s%d", cell ? " " : "",
                     board.tiles[cell]);
        }
    }
    if (size.width) {
        setup->options[PUZZLE_COLUMNS] = size.width;
        setup->options[PUZZLE_ROWS] = size.height;
    }
    return EXIT_SUCCESS;
}

typedef struct {
    Solver solver;
    Size size;
    Micros time_limit;
    bool gap_first;
    Board goal;   // it has no columns unless a goal was given
    int argument; // the number of the argument being read; 0 for standard input
    bool failed;
} Run;

static bool choose_goal(const Run *run, const Board *board, Board *goal, Error *error) {
    Board first = goal_gap_first(board->columns, board->rows);
    if (run->gap_first)
        *goal = first;
    else if (run->goal.columns)
        *goal = run->goal;
    else
        *goal = board_solved(board->columns, board->rows);
    if (goal->columns != board->columns || goal->rows != board->rows)
        return error_set(error, tr("the board is %dx%d, and the goal %dx%d"), board->columns,
                         board->rows, goal->columns, goal->rows);
    if (goal_is_reachable(board, goal))
        return true;
    if (goal_is_reachable(board, &first))
        return error_set(error, "%s",
                         tr("the board is unsolvable; with the gap first it could be solved, so "
                            "try --goal first"));
    return error_set(error, "%s",
                     tr("the board is unsolvable; swapping any two tiles would make it solvable"));
}

// A bad board does not stop the ones after it.
static void solve_one(void *context, int line, const Board *board, const Error *error) {
    static const atomic_bool never_cancelled;
    Run *run = context;
    Board goal;
    Error cause = *error;
    if (!board || !choose_goal(run, board, &goal, &cause)) {
        Phrase where =
            run->argument ? phrase(tr("board %d"), run->argument) : phrase(tr("line %d"), line);
        fprintf(stderr, "orchard: %s: %s\n", where.text, cause.text);
        run->failed = true;
        return;
    }
    Plan plan;
    goal_solve(&run->solver, board, &goal,
               (SearchLimit){time_now() + run->time_limit, &never_cancelled}, &plan);
    printf("%d %s", plan.length, plan.optimal ? "optimal" : "approximate");
    for (int i = 0; i < plan.length; i++)
        printf(" %d", plan.tiles[i]);
    putchar('\n');
    run->failed |= fflush(stdout) != 0;
}

// Lines may end in LF, CRLF or CR.
static bool read_line(Buffer *line, bool *after_return) {
    buffer_clear(line);
    int byte = getchar();
    if (byte == '\n' && *after_return)
        byte = getchar();
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar())
        buffer_add(line, &(char){(char)byte}, 1);
    *after_return = byte == '\r';
    return byte != EOF || line->size > 0;
}

static void solve_input(Run *run) {
    BoardReader reader = {run->size, solve_one, run, .line = 0};
    Buffer line = {0};
    bool after_return = false;
    while (read_line(&line, &after_return)) {
        if (strlen(buffer_text(&line)) != line.size) {
            fprintf(stderr, "orchard: %s\n", tr("the input is not plain text; save it as UTF-8"));
            run->failed = true;
            break;
        }
        board_reader_add_line(&reader, buffer_text(&line));
    }
    board_reader_finish(&reader);
    buffer_free(&line);
}

static void solve_argument(Run *run, const char *text) {
    Board board;
    Error error = {""};
    run->argument++;
    solve_one(run, 1, notation_read_any_board(text, run->size, &board, &error) ? &board : NULL,
              &error);
}

// A board typed without quotes arrives as many words of one number each.
static bool is_one_unquoted_board(char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (strlen(words[i]) > 3)
            return false;
    return count > 1;
}

static bool read_flags(FlagValues values, Run *run, Error *error) {
    const char *goal = values[FLAG_GOAL];
    Error cause;
    double seconds = 10;
    if (values[FLAG_BOARD])
        return refuse(error, "--board", false);
    if (values[FLAG_TIME_LIMIT] && !text_to_decimal(values[FLAG_TIME_LIMIT], 0, 1e9, &seconds))
        return error_set(error, tr("%s needs %s, not “%s”"), "--time-limit",
                         tr("a number of seconds"), values[FLAG_TIME_LIMIT]);
    run->time_limit = (Micros)(seconds * SECOND);
    if (values[FLAG_SIZE] && !notation_read_size(values[FLAG_SIZE], &run->size, error))
        return false;
    run->gap_first = goal && strcasecmp(goal, "first") == 0;
    if (!goal || run->gap_first || strcasecmp(goal, "last") == 0)
        return true;
    if (!notation_read_any_board(goal, run->size, &run->goal, &cause))
        return error_set(error, "--goal: %s", cause.text);
    if (run->goal.columns != run->goal.rows) // a plain list of as many tiles has the goal's shape
        run->size = (Size){run->goal.columns, run->goal.rows};
    return true;
}

static int solve(FlagValues values, char *const *words, int count) {
    Run run = {0};
    Error error;
    if (!read_flags(values, &run, &error)) {
        error_print(&error);
        return EXIT_USAGE;
    }
    if (is_one_unquoted_board(words, count)) {
        Buffer joined = {0};
        for (int i = 0; i < count; i++)
            buffer_print(&joined, "%s ", words[i]);
        solve_argument(&run, buffer_text(&joined));
        buffer_free(&joined);
    } else if (count == 0) {
        solve_input(&run);
    } else {
        for (int i = 0; i < count; i++)
            solve_argument(&run, words[i]);
    }
    solver_free(&run.solver);
    return run.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const CommandLine puzzle_command_line = {
    .flags =
        {
            [FLAG_SIZE] = {"--size", "CxR",
                           .help = TRANSLATABLE("a puzzle of this size, from 2x2 to 8x8")},
            [FLAG_BOARD] = {"--board", "BOARD",
                            .help = TRANSLATABLE("a puzzle in this position, with 0 for the gap")},
            [FLAG_GOAL] = {"--goal", "first|BOARD",
                           .help = TRANSLATABLE("what solve aims for; by default the gap is last")},
            [FLAG_TIME_LIMIT] = {"--time-limit", "SECONDS",
                                 .help =
                                     TRANSLATABLE("how long solve may take on a board; default 10"),
                                 .goes_anywhere = true},
        },
    .configure = configure,
    .command = "solve",
    .operands = "[BOARD...]",
    .run = solve,
};
