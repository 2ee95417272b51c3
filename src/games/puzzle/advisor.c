#include "games/puzzle/advisor.h"

#include <stdlib.h>

typedef struct {
    Board board;
    Micros deadline;
    Plan plan;
} Question;

static void answer(void *job, const atomic_bool *cancelled) {
    Question *question = job;
    Solver solver = {0};
    solver_solve(&solver, &question->board, (SearchLimit){question->deadline, cancelled},
                 &question->plan);
    solver_free(&solver);
}

void advisor_follow(Advisor *advisor, const Board *board) {
    Question *answered = worker_collect(&advisor->worker);
    if (answered) {
        advisor->plan = answered->plan;
        advisor->made = 0;
        advisor->has_plan = true;
        free(answered);
    }
    // Pushing a row makes several moves at once.
    while (advisor_next_tile(advisor) && !board_equals(&advisor->board, board)) {
        board_slide(&advisor->board, board_find(&advisor->board, advisor_next_tile(advisor)));
        advisor->made++;
    }
    if (!board_equals(&advisor->board, board)) {
        worker_cancel(&advisor->worker);
        advisor->has_plan = false;
    }
}

void advisor_ask(Advisor *advisor, const Board *board, Micros patience) {
    if (advisor->worker.is_busy || advisor->has_plan)
        return;
    Question *question = memory_new(sizeof *question);
    question->board = advisor->board = *board;
    question->deadline = time_now() + patience;
    worker_start(&advisor->worker, (JobKind){answer, free}, question);
}

int advisor_moves_left(const Advisor *advisor) {
    return advisor->has_plan ? advisor->plan.length - advisor->made : 0;
}

int advisor_next_tile(const Advisor *advisor) {
    return advisor_moves_left(advisor) > 0 ? advisor->plan.tiles[advisor->made] : 0;
}

bool advisor_is_exact(const Advisor *advisor) {
    return advisor->has_plan && advisor->plan.optimal && solver_seeks_shortest(&advisor->board);
}

void advisor_free(Advisor *advisor) {
    worker_abandon(&advisor->worker);
}
