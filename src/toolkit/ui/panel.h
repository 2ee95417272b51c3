// Things to look at rather than press: panels, labels and badges.
#pragma once

#include "toolkit/ui/draw.h"

// Draws a panel and returns the room inside it.
Rect panel(Ui *ui, Rect rect);

// Draws a line of text that scripts can read by `name`.
void label(Ui *ui, Rect rect, const char *name, Look look, const char *text);

// Draws a label that wraps if it is too long for one line.
void label_fitted(Ui *ui, Rect rect, const char *name, Look look, const char *text);

// Tells scripts what is shown in `rect`, and draws nothing.
void readout(Ui *ui, Rect rect, const char *name, const char *text);

// Draws a caption on the left of the row and its value on the right.
void figure(Ui *ui, Rect row, const char *name, const char *caption, const char *value);

// Draws a number on a dark pill, which is readable over anything. It lies in the corner of `rect`
// that `corner` names (0 or 1 on each axis), and shrinks until it fits.
void draw_badge(Ui *ui, Rect rect, Point corner, int text_size, const char *text);
