// The daily games of a game with a streak, as the list, the calendar and the menu all show them.
#pragma once

#include "games/game.h"

// These return the translated name of a weekday, of which 0 is Monday: "Wed" and "Wednesday".
const char *weekday_name(int weekday);
const char *weekday_full_name(int weekday);

// Returns "25 December", with the year unless that is the year of `today`.
Phrase date_in_words(int date, int today);

// Returns "3 days in a row", or nothing if there is no streak.
Phrase streak_in_words(const Scene *scene);

// Says which missed day mends the streak; empty if none does.
Phrase mending_in_words(Mending mending);

// What the cards of one screen have in common.
typedef struct {
    Scene *scene;
    const Week *week;
    Mending mending;
} Days;

Days days_of(Scene *scene, const Week *week);

// Shows a day's card, with its title and its stars, a tick or the mark of a game under way. Today's
// is gold until it has been begun. Returns whether it was pressed.
bool day_card(const Days *days, int date, Rect rect, const char *name, const char *title);

// Adds a row that says which day mends the streak, if one does.
void days_mending_row(const Days *days, Column *rows, const char *name, Look look);
