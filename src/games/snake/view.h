// Snake's view: steering and the panel (view.c), and the field itself (drawing.c).
#pragma once

#include "games/scene.h"
#include "games/snake/snake.h"

typedef struct {
    int serial, score; // as last seen
    Micros ate;
    Cell ate_at;
    Micros held_since; // the button, on the field; 0 if it is not steering
} SnakeView;

// The middle of the head as it is drawn, in pixels.
Point snake_head_point(const Scene *scene, const Grid *grid);

void snake_draw_field(Scene *scene, const Grid *grid);
void snake_view(Scene *scene);
