#include "play/history.h"

#include <stdlib.h>

void history_free(History *history) {
    history_keep(history, 1, 0);
    free(history->steps);
    *history = (History){0};
}

const char *history_peek(const History *history, int way) {
    int64_t index = history->present + way - history->first;
    return index >= 0 && index < history->count ? history->steps[index].state : NULL;
}

void history_put(History *history, int64_t number, const char *state, bool unsaved) {
    if (history->count == 0)
        history->first = number < history->present ? number : history->present;
    while (history->first + history->count <= number) {
        history->steps =
            memory_grow(history->steps, history->count, &history->capacity, sizeof(Step));
        history->steps[history->count++] = (Step){0};
    }
    Step *step = &history->steps[number - history->first];
    free(step->state);
    *step = (Step){memory_copy_text(state), unsaved};
}

void history_keep(History *history, int64_t first, int64_t last) {
    int kept = 0;
    for (int i = 0; i < history->count; i++) {
        if (history->first + i >= first && history->first + i <= last)
            history->steps[kept++] = history->steps[i];
        else
            free(history->steps[i].state);
    }
    history->count = kept;
    history->first = history->first > first ? history->first : first;
}
