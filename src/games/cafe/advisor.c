#include "games/cafe/advisor.h"

#include <stdlib.h>

#define PATIENCE (5 * SECOND)

typedef struct {
    Cafe cafe;
    CafePlan plan;
} Question;

static void answer(void *job, const atomic_bool *cancelled) {
    Question *question = job;
    CafeLimits limits = {CAFE_PLAN_LIMIT, time_now() + PATIENCE, .cancelled = cancelled};
    cafe_solve(&question->cafe, limits, &question->plan);
}

void cafe_advisor_ask(CafeAdvisor *advisor, const Cafe *cafe) {
    Question *question = memory_new(sizeof *question);
    question->cafe = *cafe;
    cafe_advisor_forget(advisor);
    worker_start(&advisor->worker, (JobKind){answer, free}, question);
}

void cafe_advisor_listen(CafeAdvisor *advisor) {
    Question *question = worker_collect(&advisor->worker);
    if (question)
        *advisor = (CafeAdvisor){advisor->worker, .answered = true, .plan = question->plan};
    free(question);
}

void cafe_advisor_forget(CafeAdvisor *advisor) {
    worker_cancel(&advisor->worker);
    *advisor = (CafeAdvisor){.worker = advisor->worker};
}

void cafe_advisor_free(CafeAdvisor *advisor) {
    worker_abandon(&advisor->worker);
}
