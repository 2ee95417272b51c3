#include "games/puzzle/command.h"

#include "base/language.h"
#include "games/puzzle/notation.h"
#include "games/puzzle/solver/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int configure(Setup *setup, const char *size_text, const char *board_text, Error *error) {
    Size size = {0};
    if (size_text && !notation_read_size(size_text, &size, error))
        return EXIT_USAGE;
    if (board_text) {
        Board board;
        Error cause;
        if (!notation_read_board(board_text, size, &board, &cause)) {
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
    setup->options[PUZZLE_COLUMNS] = size.width;
    setup->options[PUZZLE_ROWS] = size.height;
    return EXIT_SUCCESS;
}

typedef struct {
    Solver solver;
    Size size;
    Micros time_limit;
    bool failed;
} Run;

// `where` names the board in a message. A bad board does not stop the ones after it.
static void solve_one(Run *run, const char *text, Phrase where) {
    static const atomic_bool never_cancelled;
    Board board;
    Error cause;
    if (!notation_read_board(text, run->size, &board, &cause)) {
        fprintf(stderr, "orchard: %s: %s\n", where.text, cause.text);
        run->failed = true;
        return;
    }
    Plan plan;
    solver_solve(&run->solver, &board,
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
    Buffer line = {0};
    bool after_return = false;
    for (int number = 1; read_line(&line, &after_return); number++) {
        const char *text = buffer_text(&line);
        if (strlen(text) != line.size) {
            fprintf(stderr, "orchard: %s\n", tr("the input is not plain text; save it as UTF-8"));
            run->failed = true;
            break;
        }
        if (!notation_is_blank(text))
            solve_one(run, text, phrase(tr("line %d"), number));
    }
    buffer_free(&line);
}

// A board typed without quotes arrives as many words of one number each.
static bool is_one_unquoted_board(char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (strlen(words[i]) > 3)
            return false;
    return count > 1;
}

static int solve(const char *size, Micros time_limit, char *const *words, int count) {
    Run run = {.time_limit = time_limit};
    Error error;
    if (size && !notation_read_size(size, &run.size, &error)) {
        error_print(&error);
        return EXIT_USAGE;
    }
    if (is_one_unquoted_board(words, count)) {
        Buffer joined = {0};
        for (int i = 0; i < count; i++)
            buffer_print(&joined, "%s ", words[i]);
        solve_one(&run, buffer_text(&joined), phrase(tr("board %d"), 1));
        buffer_free(&joined);
    } else if (count == 0) {
        solve_input(&run);
    } else {
        for (int i = 0; i < count; i++)
            solve_one(&run, words[i], phrase(tr("board %d"), i + 1));
    }
    solver_free(&run.solver);
    return run.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const Commands puzzle_commands = {configure, "solve", "[BOARD...]", solve};
