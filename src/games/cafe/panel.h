// The Café's panel under the apple.
#pragma once

#include "games/cafe/table.h"

enum { CAFE_BUTTON = 34 };

void cafe_panel(Scene *scene, Column *rows);
void cafe_buttons(Scene *scene, Rect row);
