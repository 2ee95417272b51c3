// How far the player has come in one game: the stars of its levels, and its days.
#pragma once

#include "base/basics.h"

enum { LEVEL_LIMIT = 200, LEVEL_NOT_DONE = -1 };

typedef struct {
    int date; // as 20261225
    bool finished;
    bool helped;      // so far
    int best;         // the best finish's score; 0 if it is not known
    bool best_helped; // help came before it
} Day;

typedef struct {
    int stars[LEVEL_LIMIT + 1]; // by level: the most that it has had, 0 for help, or LEVEL_NOT_DONE
    Day *days;                  // the latest first
    int day_count, day_capacity;
} Progress;

int progress_first_undone(const Progress *progress, int level_count); // or 0

Day progress_day(const Progress *progress, int date); // also one that has not been played

// The run of finished days that ends today or yesterday, whenever they were finished.
int progress_streak(const Progress *progress, int today);
