// The field and what is on it.
#pragma once

#include "games/scene.h"
#include "games/snake/snake.h"

enum { LUMP_LIMIT = 16 };

// What is remembered of one snake for its animations.
typedef struct {
    int score; // as last seen
    Micros ate;
    Cell ate_at;
    int meal_ticks[LUMP_LIMIT]; // by score, going round; 0 for none
} MealAnimation;

typedef struct {
    int serial;
    MealAnimation meal_animations[2];
    SnakePhase phase; // as last seen
    Micros crashed, passed_best;
    bool uses_mouse;   // the field has been clicked
    Micros held_since; // the button, on the field; 0 if it is not steering
} SnakeView;

// The middle of a head as it is drawn, in pixels.
Point snake_head_point(const Scene *scene, const Grid *grid, const Runner *runner);

// Everything inside the frame.
void snake_draw_field(Scene *scene, const Grid *grid);
