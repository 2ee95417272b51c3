// The designed levels, which are drawn in art/snake-trail.txt.
#pragma once

#include "games/snake/state.h"

enum { TRAIL_LEVELS = 50, TRAIL_FIRST_CHAPTER = 30 };

// Lays out the level of that number, from 1: the field, the snakes, the fruit and the aim.
void trail_lay_out(Snake *snake, int level);

// On a level whose fruit comes in waves, copies the wave that follows the fruit on the field into
// `wave`, and returns its size. Returns 0 after the last wave, and on any other level.
int trail_next_wave(const Snake *snake, Bonus *wave);

const char *trail_name(int level); // translatable
Phrase trail_title(int level);     // the level's number and its translated name

// Returns the stars of a level that has been won, and otherwise 0.
int trail_stars(const Snake *snake);

// Returns the most steps that earn two or three stars.
int trail_steps_for(const Snake *snake, int stars);

int trail_stars_in_reach(const Snake *snake); // the stars that a win on this step would earn
