#include "games/puzzle/review.h"

#include "base/wake.h"
#include "games/puzzle/solver/optimal.h"

#include <stdlib.h>
#include <string.h>

struct Review {
    Worker worker;
    Board *boards;
    int count;
    // The worker fills `found` and `better` from the end, and then lowers `known` to say so.
    int *found, *better;
    atomic_int known;
    int *shown; // the drawing thread's copy of `found`
};

static void work(void *job, const atomic_bool *cancelled) {
    Review *review = job;
    const Board *boards = review->boards;
    Patterns *patterns = patterns_borrow(boards->columns, boards->rows);
    Plan plan = {0}; // a shortest solution of the position after this one
    for (int i = review->count - 2; i >= 0; i--) {
        uint8_t moved = boards[i].tiles[boards[i + 1].gap];
        int shorter = plan.length - 1;
        if (plan.length > 0 && plan.tiles[0] == moved) {
            memmove(plan.tiles, plan.tiles + 1, (size_t)--plan.length);
        } else if (!optimal_search(patterns, &boards[i], shorter, shorter,
                                   (SearchLimit){NEVER, cancelled}, &plan, &(int64_t){0})) {
            memmove(plan.tiles + 1, plan.tiles, (size_t)plan.length++);
            plan.tiles[0] = moved;
        }
        if (*cancelled)
            break;
        review->found[i] = plan.length;
        review->better[i] = plan.length == shorter ? plan.tiles[0] : 0;
        review->known = i;
        wake_loop();
    }
    patterns_give_back(patterns);
}

// The review is its worker's one job, and goes when that is abandoned.
static void discard(void *job) {
    Review *review = job;
    free(review->boards);
    free(review->found);
    free(review->better);
    free(review->shown);
    free(review);
}

Review *review_start(Board *boards, int count) {
    Review *review = memory_new(sizeof *review);
    size_t size = (size_t)count * sizeof(int);
    *review = (Review){{0},       boards,          count, memory_new(size), memory_new(size),
                       count - 1, memory_new(size)};
    review_listen(review);
    worker_start(&review->worker, (JobKind){work, discard}, review);
    return review;
}

void review_free(Review *review) {
    if (!review)
        return;
    Worker worker = review->worker; // a copy, since the review is freed with its job
    worker_abandon(&worker);
}

int review_count(const Review *review) {
    return review->count;
}

void review_listen(Review *review) {
    if (!review)
        return;
    int known = review->known;
    for (int i = 0; i < review->count; i++)
        review->shown[i] = i >= known ? review->found[i] : -1;
}

const int *review_distances(const Review *review) {
    return review->shown;
}

int review_better_tile(const Review *review, int position) {
    return review->shown[position] >= 0 ? review->better[position] : 0;
}
