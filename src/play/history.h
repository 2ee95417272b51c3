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

// The state `way` (-1 or 1) steps from the present, or NULL.
const char *history_peek(const History *history, int way);

// `number` must not be before the first step, unless there is none.
void history_put(History *history, int64_t number, const char *state, bool unsaved);

// Drops the steps outside `first` to `last`.
void history_keep(History *history, int64_t first, int64_t last);
