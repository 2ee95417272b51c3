// Numbered states for undo and redo, as the JSON that the rules write. It holds every step but the
// present one, which is written when it is left. Start from {0}; the owner calls history_free.
#pragma once

#include "base/basics.h"

enum { HISTORY_LIMIT = 1000 };

typedef struct {
    char *state; // NULL for the present step
    bool unsaved;
} Step;

typedef struct {
    int64_t first, present; // the numbers of steps[0] and of the step that the game is at
    Step *steps;
    int count, capacity;
} History;

void history_free(History *history);

// Returns the state one step back (`way` is -1) or on (1) from the present, or NULL.
const char *history_peek(const History *history, int way);

// Keeps a copy of `state` as the step of that number, which must not be before the first step.
void history_put(History *history, int64_t number, const char *state, bool unsaved);

// Drops the steps outside `first` to `last`.
void history_keep(History *history, int64_t first, int64_t last);
