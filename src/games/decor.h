// What gives all the games one look, beyond the toolkit's own controls.
#pragma once

#include "games/colors.h"
#include "toolkit/toolkit.h"

enum { FRAME_WIDTH = 10 }; // in units

// Draws the wooden frame around a board, outside `inside`, and fills that with `floor` unless it is
// 0.
void draw_frame(Ui *ui, Rect inside, Color floor);
void draw_frame_focus(Ui *ui, Rect inside);

// Draws a screen's one large number, with a caption under it.
void draw_figure(Ui *ui, Rect rect, const char *number, const char *caption, Color color);

// Shows what stands in for a list with nothing in it: a picture, and what to do next.
void empty_state(Ui *ui, Rect rect, const char *name, const char *picture, const char *text);

// Draws bits that fly out from `center`, for a while after `start`.
void draw_crumbs(Ui *ui, Point center, int reach, Micros start);
