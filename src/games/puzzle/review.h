// The fewest moves left after each move of a finished game, found off the drawing thread.
//
// It works back from the solved board. Neighbouring positions differ by exactly one, so each needs
// only one search, at one bound.
#pragma once

#include "base/worker.h"
#include "games/puzzle/puzzle.h"

typedef struct Review Review;

// Takes over `boards`, the last of which is solved. They must be at most 4×4.
Review *review_start(Board *boards, int count);
void review_free(Review *review); // or NULL

int review_count(const Review *review);

// Brings the results up to date, and gives one for each position; -1 while it is not known. They
// last until the next call.
const int *review_distances(Review *review);

// The tile to move from that position, if the move that was made lost ground; else 0.
int review_better_tile(const Review *review, int position);
