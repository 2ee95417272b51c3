// Snake's screen: the field, the panel beside it, and the words of its ending.
// This header is shared by all the files that draw it or take its input.
#pragma once

#include "games/game.h"
#include "games/scene.h"
#include "games/snake/field.h"
#include "games/snake/snake.h"
#include "games/stage.h"

// ---- drawing.c ----
// The field and what is on it.

enum { LUMP_LIMIT = 16 };

// What is remembered of one snake for its animations.
typedef struct {
    int score; // the score at the last pass
    Micros ate;
    Cell ate_at;
    int meal_ticks[LUMP_LIMIT]; // when each fruit was eaten, by score and going round; or 0
} MealAnimation;

typedef struct {
    int serial;
    MealAnimation meal_animations[2];
    SnakePhase phase; // the phase at the last pass
    Micros crashed, passed_best;
    bool uses_mouse;   // the field has been clicked
    Micros held_since; // when the button went down on the field; 0 if it is not steering
} SnakeView;

// The middle of a head as it is drawn, in pixels.
Point snake_head_point(const Scene *scene, const Grid *grid, const Runner *runner);

// Draws everything inside the frame.
void snake_draw_field(Scene *scene, const Grid *grid);

// ---- landscape.c ----
// The ground and the walls of a field, in the colours of its season.

Color landscape_ground_color(const Field *field);

// The colour of most of a wall of that kind.
Color landscape_wall_color(const Field *field, WallKind kind);

// Draws over a rectangle that has been filled with the ground's colour.
void landscape_draw(Ui *ui, const Grid *grid, const Field *field);

// ---- sign.c ----
// The signs on the field.

// Before a round between two people, shows each one's keys beside the head of the snake.
void snake_draw_whose_keys(Scene *scene, const Grid *grid);

// Shows a sign that says what to press. It is light, so as not to look like a wall, and covers
// nothing: it shrinks until it finds bare ground, and otherwise hangs on the frame.
void snake_draw_sign(Scene *scene, const Grid *grid, const char *text);

// ---- steering.c ----
// Turns keys, clicks and the held pointer into Snake's moves.

// The rows of snake_commands.
enum {
    SNAKE_KEY_TURN,
    SNAKE_KEY_START,
    SNAKE_KEY_PAUSE,
    SNAKE_KEY_QUIT,
    SNAKE_KEY_LETTERS,
    SNAKE_KEY_FOLLOW,
    SNAKE_KEY_TOGGLE,
    SNAKE_KEY_REWIND,
    SNAKE_COMMAND_COUNT
};

extern const Command snake_commands[SNAKE_COMMAND_COUNT];

void steering_take_input(Scene *scene, const Grid *grid, Response board);

// ---- ending.c ----
// What Snake says at the end of a round.

EndDialog snake_end_dialog(const Scene *scene);

// ---- view.c ----

extern const char *const snake_skills[3]; // translatable

void snake_view(Scene *scene);
void snake_options_view(Scene *scene, Column *rows);

extern const Levels snake_levels;
extern const GameOverlay snake_level_list;
