// Snake's screen, the top of its Options dialog, and the list of its levels.
#pragma once

#include "games/game.h"
#include "games/stage.h"

extern const char *const snake_skills[3]; // translatable

void snake_view(Scene *scene);
void snake_options_view(Scene *scene, Column *rows);

extern const Levels snake_levels;
extern const GameOverlay snake_level_list;
