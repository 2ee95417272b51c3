#include "games/puzzle/solver/solver.h"

#include "games/puzzle/solver/beam.h"
#include "games/puzzle/solver/optimal.h"
#include "games/puzzle/solver/stepwise.h"

bool solver_seeks_shortest(const Board *board) {
    return board->columns <= 4 && board->rows <= 4;
}

void solver_solve(Solver *solver, const Board *board, SearchLimit limit, Plan *plan) {
    // The quick solution comes first: it is the answer if time runs out, and the search for a
    // shortest one can stop when it has ruled out anything shorter.
    Board rest = *board;
    plan->length = 0;
    plan->optimal = false;
    beam_search(&rest, limit.cancelled, plan);
    if (*limit.cancelled)
        return;
    stepwise_solve(&rest, plan);
    plan->optimal = plan->length == board_total_distance(board);
    if (plan->optimal || !solver_seeks_shortest(board))
        return;
    const Patterns *kept = solver->patterns;
    if (!kept || kept->columns != board->columns || kept->rows != board->rows) {
        patterns_free(solver->patterns);
        solver->patterns = patterns_build(board->columns, board->rows);
    }
    solver->expanded += optimal_search(solver->patterns, board, limit, plan);
}

void solver_free(Solver *solver) {
    patterns_free(solver->patterns);
    solver->patterns = NULL;
}
