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
    if (!advisor->worker)
        advisor->worker = worker_new(answer, free);
    *advisor = (CafeAdvisor){advisor->worker, .thinking = true};
    worker_start(advisor->worker, question);
}

void cafe_advisor_listen(CafeAdvisor *advisor) {
    Question *question = advisor->thinking ? worker_collect(advisor->worker) : NULL;
    if (question)
        *advisor = (CafeAdvisor){advisor->worker, .answered = true, .plan = question->plan};
    free(question);
}

void cafe_advisor_forget(CafeAdvisor *advisor) {
    if (advisor->thinking)
        worker_start(advisor->worker, NULL);
    *advisor = (CafeAdvisor){.worker = advisor->worker};
}

void cafe_advisor_free(CafeAdvisor *advisor) {
    worker_abandon(advisor->worker);
}
