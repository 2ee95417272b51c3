// A game's numbered levels: which have been done, with how many stars, and the list of them.
#pragma once

#include "games/scene.h"

enum { MOST_STARS = 3 };

typedef struct {
    const char *title, *idea; // translatable; the second is one sentence
    const char *picture;
    int last; // level
} Chapter;

typedef struct {
    int option; // that holds the level; 0 is the game without levels
    int count;
    const Chapter *chapters;
    int chapter_count;
    bool come_first;                 // a new player begins with them
    const char *(*title)(int level); // optional; translated
    // Without a title, it is shown only once the level is done, and where there is room.
    void (*sketch)(Ui *ui, Rect square, int level);
} Levels;

const Chapter *levels_chapter_of(const Levels *levels, int level);
int levels_stars_missing(const Levels *levels, const Chapter *chapter, const Progress *progress);

// For the game's overlay: a tab for each chapter, "chapter.N", and under them a card for each level
// of one, "level.N", that deals it.
// It returns the index of the chapter that is open. `*scene->page` is one more than that, or 0 for
// the chapter of the level in play.
int levels_list(Scene *scene, Column *rows, const Levels *levels);

// Three stars in the middle of `rect`, of which so many are lit.
void draw_stars(Ui *ui, Rect rect, int stars);

// These two also take DONE_WITH_HELP, DONE_UNRATED and LEVEL_NOT_DONE.
void draw_stars_won(Ui *ui, Rect rect, int stars);
Phrase stars_in_words(int stars);

// The dot in a card's corner that marks a level or a day as under way.
void draw_under_way(Ui *ui, Rect card);
