// The fewest moves left after each move of a finished game, found off the drawing thread.
//
// It works back from the solved board. Neighbouring positions differ by exactly one, so each needs
// only one search, at one bound.
#pragma once

#include "base/worker.h"
#include "games/puzzle/puzzle.h"

typedef struct Review Review;

// Starts the review of a game's positions, and takes over `boards`. The last must be solved, and
// they must be at most 4×4.
Review *review_start(Board *boards, int count);
void review_free(Review *review); // it may be NULL

int review_count(const Review *review);

// Takes in what has been found since the last call. The answers below change only here, so that all
// the parts of a frame agree. `review` may be NULL.
void review_listen(Review *review);

// Returns the fewest moves left from each position, or -1 where that is not known yet.
const int *review_distances(const Review *review);

// The tile to move from that position, if the move that was made lost ground; else 0.
int review_better_tile(const Review *review, int position);
