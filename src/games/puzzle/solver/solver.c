#include "games/puzzle/solver/solver.h"

#include "games/puzzle/solver/beam.h"
#include "games/puzzle/solver/coach.h"
#include "games/puzzle/solver/optimal.h"

bool solver_seeks_shortest(const Board *board) {
    return board->columns <= 4 && board->rows <= 4;
}

static bool find_shortest(Solver *solver, const Board *board, SearchLimit limit, Plan *plan) {
    const Patterns *kept = solver->patterns;
    if (!kept || kept->columns != board->columns || kept->rows != board->rows) {
        patterns_give_back(solver->patterns);
        solver->patterns = patterns_borrow(board->columns, board->rows);
    }
    return optimal_search(solver->patterns, board, 0, PLAN_LIMIT, limit, plan, &solver->expanded);
}

static void find_good(const Board *board, const atomic_bool *cancelled, Plan *plan) {
    Board rest = *board;
    plan->length = 0;
    beam_search(&rest, cancelled, plan);
    if (!*cancelled)
        coach_solve(&rest, plan);
    plan->optimal = plan->length == board_total_distance(board);
}

void solver_solve(Solver *solver, const Board *board, SearchLimit limit, Plan *plan) {
    // A board that is nearly solved may show itself to need no tables.
    enum { NEARLY = 12 };
    bool good_first = !solver_seeks_shortest(board) || board_total_distance(board) <= NEARLY;
    if (good_first)
        find_good(board, limit.cancelled, plan);
    if (good_first && (plan->optimal || !solver_seeks_shortest(board)))
        return;
    if (!find_shortest(solver, board, limit, plan) && !good_first)
        find_good(board, limit.cancelled, plan);
}

void solver_free(Solver *solver) {
    patterns_give_back(solver->patterns);
    solver->patterns = NULL;
}
