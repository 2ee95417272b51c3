// The designed levels, which are drawn in art/snake-trail.txt.
#pragma once

#include "games/snake/state.h"

enum { TRAIL_LEVELS = 50, TRAIL_FIRST_CHAPTER = 30 };

// Lays out the level of that number, from 1: the field, the snakes, the fruit and the aim.
void trail_lay_out(Snake *snake, int level);

// On a level whose fruit comes in waves, copies the one that follows those on the field into
// `wave`, and returns its size. 0 after the last, and on any other level.
int trail_next_wave(const Snake *snake, Bonus *wave);

const char *trail_name(int level); // translatable
Phrase trail_title(int level);     // its number and its translated name

// 0 unless a level has been won.
int trail_stars(const Snake *snake);
int trail_steps_for(const Snake *snake, int stars); // the most that earn two or three
int trail_stars_in_reach(const Snake *snake);       // after the steps so far
