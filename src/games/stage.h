// The frame that every game shares: a board in wood, and a panel, which stands on the right in a
// wide window and under the board in a tall one.
#pragma once

#include "games/scene.h"

typedef struct {
    int columns, rows;
    Size cell_shape;
    int gap;          // between cells, in pixels
    bool keeps_right; // something must stand on the right of the board even in a tall window
    int panel_height; // optional: in units, all that the panel needs under the board
} BoardShape;

typedef struct {
    Grid grid;
    Rect panel; // empty when the end-of-game dialog has taken its room
    Rect right; // in a tall window, the room that `keeps_right` asked for; else empty
} Stage;

Stage scene_stage(Scene *scene, BoardShape shape);

// Draws the panel, and gives its rows.
Column stage_begin_panel(Scene *scene, Rect rect);

// Adds the rows that say whose day the game is, what another game wants of it, and why it is not
// ranked.
void stage_origin(Scene *scene, Column *rows);

// Shows a button for one of the common commands, whose key the shell takes care of.
void stage_button(Scene *scene, Rect rect, int command, ButtonSpec spec);
void stage_share_button(Scene *scene, Rect rect);
