// For tests that compare two states of Snake byte by byte.
#pragma once

#include "games/snake/state.h"

#include <string.h>

// Zeroes the bonuses that are not on the field, and the padding of the others, which holds
// anything.
static inline void tidy_bonuses(Snake *snake) {
    for (int i = 0; i < SNAKE_BONUS_LIMIT; i++) {
        Bonus bonus = snake->bonuses[i];
        memset(&snake->bonuses[i], 0, sizeof bonus);
        if (i < snake->bonus_count) {
            snake->bonuses[i].cell = bonus.cell;
            snake->bonuses[i].number = bonus.number;
        }
    }
}
