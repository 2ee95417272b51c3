// The signs on the field.
#pragma once

#include "games/scene.h"

// Before a round between two people, each one's keys beside the head of the snake.
void snake_draw_whose_keys(Scene *scene, const Grid *grid);

// Says what to press. It is light, so as not to look like a wall, and covers nothing: it shrinks
// until it finds bare grass, and else hangs on the frame.
void snake_draw_sign(Scene *scene, const Grid *grid, const char *text);
