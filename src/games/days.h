// A game's days in words and as cards, as the menu, the calendar and an ending all show them.
#pragma once

#include "games/game.h"

// These return the translated name of a weekday, of which 0 is Monday: "Wed" and "Wednesday".
const char *weekday_name(int weekday);
const char *weekday_full_name(int weekday);

// Returns "25 December", with the year unless that is the year of `today`.
Phrase date_in_words(int date, int today);

// Does the same for a date as the save has it, "2026-12-25". Any other text gives an empty one.
Phrase saved_date_in_words(const char *text);

// Returns "Wednesday, 6 January".
Phrase day_in_words(int date, int today);

// Returns "25 December, 18:40", by the player's own clock. `seconds` are counted from 1970.
Phrase moment_in_words(int64_t seconds);

// Words a number of moves. It suits `Scoring.result`.
Phrase moves_in_words(int moves, bool is_level);

// Returns the stars of a day, or a value that stands in their place: a finished day of a game
// without stars is DONE_UNRATED.
int day_stars(const Game *game, Day day);

// How a day stands for the player.
typedef struct {
    Day day;
    bool is_under_way;
    int score_so_far;
    Phrase words; // its result, or else how far it has got; empty if it is still to play
} DayState;

DayState day_state(const Scene *scene, int date);

// Returns "3 days in a row", or nothing if there is no streak.
Phrase streak_in_words(const Scene *scene);

// Says which missed day mends the streak; empty if none does.
Phrase mending_in_words(Mending mending, int today);

// Returns "Play Wednesday’s game", or with the date if that is a week ago or more.
Phrase invitation_to_day(int date, int today);

// What the cards of one screen have in common.
typedef struct {
    Scene *scene;
    Mending mending;
} Days;

Days days_of(Scene *scene);

// Shows a day's card, with its title and its result, or how far it has got. Today's is gold until
// it has been begun. Returns whether it was pressed.
bool day_card(const Days *days, int date, Rect rect, const char *name, const char *title);

// Adds a row that says which day mends the streak, if one does.
void days_mending_row(const Days *days, Column *rows, const char *name, Look look);
