// A game's numbered levels: which have been done, with how many stars, and the list of them.
#pragma once

#include "games/scene.h"

enum { MOST_STARS = 3 };

typedef struct {
    const char *title, *idea; // translatable; `idea` is one sentence
    const char *picture;
    int last; // the chapter's last level
} Chapter;

typedef struct {
    int option; // the option that holds the level, in which 0 is a game without one
    int count;
    const Chapter *chapters;
    int chapter_count;
    bool come_first;                 // a new player begins with the levels
    const char *(*title)(int level); // optional; translated
    // Draws a level's small picture. If levels have no `title`, it is shown only once the level is
    // done, and where there is room.
    void (*sketch)(Ui *ui, Rect square, int level);
} Levels;

const Chapter *levels_chapter_of(const Levels *levels, int level);
int levels_stars_missing(const Levels *levels, const Chapter *chapter, const Progress *progress);

// Shows the levels in the game's overlay: a tab for each chapter, "chapter.N", and under them a
// card for each level of the open one, "level.N". Returns the index of the open chapter.
// `*scene->page` is one more than that index, or 0 for the chapter of the level in play.
int levels_list(Scene *scene, Column *rows, const Levels *levels);

// Draws three stars in the middle of `rect`, of which `stars` are lit.
void draw_stars(Ui *ui, Rect rect, int stars);

// draw_stars_won and stars_in_words take a number of stars, DONE_WITH_HELP, DONE_UNRATED or
// LEVEL_NOT_DONE.
void draw_stars_won(Ui *ui, Rect rect, int stars);
Phrase stars_in_words(int stars);

// Draws the dot in a card's corner that marks a level or a day as under way.
void draw_under_way(Ui *ui, Rect card);
