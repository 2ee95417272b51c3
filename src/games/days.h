// The daily games of a game with a streak, as the list, the calendar and the menu all show them.
#pragma once

#include "games/game.h"

const char *weekday_name(int weekday); // short and translated; 0 is Monday

// Returns "3 days in a row", or nothing if there is no streak.
Phrase streak_in_words(const Scene *scene);

// Says which missed day mends the streak; empty if none does.
Phrase mending_in_words(const Scene *scene);

// Shows a day's card, with its title and its stars, a tick or the mark of a game under way. Today's
// is gold until it has been begun. Returns whether it was pressed.
bool day_card(Scene *scene, const Week *week, int date, Rect rect, const char *name,
              const char *title);
