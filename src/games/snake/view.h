// Snake's screen, and the top of its Options dialog.
#pragma once

#include "games/stage.h"

void snake_view(Scene *scene);
void snake_options_view(Scene *scene, Column *rows);
