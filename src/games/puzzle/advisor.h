// Solutions for hints and for par, found off the drawing thread.
//
// A plan is kept for as long as the player follows it. Searching afresh at each move could lead in
// a circle on the boards where solutions are not shortest.
#pragma once

#include "base/worker.h"
#include "games/puzzle/solver/solver.h"

// Start from {0}; the owner calls advisor_free.
typedef struct {
    Worker worker;
    Board board; // the board that the search, or the rest of the plan, is for
    bool has_plan;
    Plan plan;
    int made; // how many moves of the plan have been made
} Advisor;

// Takes in a finished search, and keeps step with `board`, dropping whatever no longer fits it.
void advisor_follow(Advisor *advisor, const Board *board);

// Starts a search, unless there is a plan or one is on its way.
void advisor_ask(Advisor *advisor, const Board *board, Micros patience);

int advisor_next_tile(const Advisor *advisor); // 0 if there is none yet
int advisor_moves_left(const Advisor *advisor);

// Whether the plan is a shortest one, on a board where that is promised.
bool advisor_is_exact(const Advisor *advisor);

void advisor_free(Advisor *advisor);
