// The Café's chapters and the days of its week, and the sentences with which they teach.
#pragma once

#include "games/cafe/cafe.h"
#include "games/game.h"

extern const Levels cafe_levels;
extern const Week cafe_week;

// The one sentence that a level or a day teaches, translated; empty for a deal that has none.
// `cafe` is the deal as it began.
Phrase cafe_lesson(const Cafe *cafe);
