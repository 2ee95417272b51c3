// The Café's list: this week's deals, the chapters of levels, and other deals.
#pragma once

#include "games/game.h"

extern const GameOverlay cafe_list;

Phrase cafe_streak_text(const Scene *scene); // empty if there is none

// The stars of a day's result, or what stands for them.
int cafe_day_stars(Day day);
