// Prints the solver's figures. Its argument is a table of 4×4 boards (id, board, fewest moves);
// without one, 100 seeded shuffles stand in for them.
#include "games/puzzle/solver/solver.h"
#include "games/puzzle/notation.h"

#include <stdio.h>
#include <string.h>

static const atomic_bool never_cancelled;

static double milliseconds_since(Micros start) {
    return (double)(time_now() - start) / MILLISECOND;
}

static int read_boards(const char *path, Board *boards, int limit) {
    FILE *file = path ? fopen(path, "r") : NULL;
    int count = 0;
    for (char line[256]; file && count < limit && fgets(line, sizeof line, file);) {
        char *last_tab = strrchr(line, '\t');
        if (last_tab)
            *last_tab = '\0';
        count += notation_read_board(line + strcspn(line, "\t"), (Size){4, 4}, &boards[count],
                                     &(Error){""});
    }
    if (file)
        fclose(file);
    for (; !file && count < limit; count++)
        boards[count] = board_shuffled(4, 4, (uint64_t)count);
    return count;
}

static void measure_shortest(const char *path) {
    Board boards[100];
    int count = read_boards(path, boards, COUNT(boards));
    Micros start = time_now();
    Solver solver = {patterns_borrow(4, 4), 0};
    double building = milliseconds_since(start);
    size_t bytes = solver.patterns->bytes;
    start = time_now();
    for (int i = 0; i < count; i++)
        solver_solve(&solver, &boards[i], (SearchLimit){NEVER, &never_cancelled}, &(Plan){0});
    double solving = milliseconds_since(start);
    printf("4x4 tables: %.2f MB, built in %.0f ms (%.1f average boards)\n", (double)bytes / 1e6,
           building, building / solving * count);
    printf("4x4, %d %s boards: %.0f ms in all, mean %.0f nodes expanded\n", count,
           path ? "given" : "shuffled", solving, (double)solver.expanded / count);
    solver_free(&solver);
}

static void measure_good(int side) {
    enum { BOARDS = 100 };
    Solver solver = {0};
    double moves = 0;
    double total = 0;
    double slowest = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        Board board = board_shuffled(side, side, seed);
        Plan plan;
        Micros start = time_now();
        solver_solve(&solver, &board, (SearchLimit){NEVER, &never_cancelled}, &plan);
        double taken = milliseconds_since(start);
        moves += plan.length;
        total += taken;
        slowest = taken > slowest ? taken : slowest;
    }
    printf("%dx%d, %d shuffles: mean %.1f moves, mean %.0f ms, slowest %.0f ms\n", side, side,
           BOARDS, moves / BOARDS, total / BOARDS, slowest);
}

int main(int count, char **arguments) {
    measure_shortest(count > 1 ? arguments[1] : NULL);
    for (int side = 5; side <= BOARD_SIDE_LIMIT; side++)
        measure_good(side);
    return 0;
}
