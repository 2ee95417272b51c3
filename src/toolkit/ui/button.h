// Buttons, and the controls that are made of them. All fire on release.
#pragma once

#include "toolkit/ui/draw.h"

typedef struct {
    const char *name;  // may be NULL; the label or the icon then names the button
    const char *label; // with neither a label nor an icon, the button shows its name
    const char *icon;
    const char *tooltip;
    const char *spoken; // what a screen reader says instead of the label
    bool primary;       // the main action, in gold
    bool quiet;         // no face until the pointer is over it
    bool selected;      // marked with an outline and a lamp as well as by colour
    bool disabled;
    Color ink; // the colour of a quiet button's content, where it stands on something light
    const char *detail; // a smaller line under the label
} ButtonSpec;

bool button(Ui *ui, Rect rect, ButtonSpec spec);

// The width at which the label and the icon fit.
int button_width(Ui *ui, ButtonSpec spec);

// Draws a control's blank face for the caller to draw on, as for one of several things to choose
// from.
Response card(Ui *ui, Widget widget);

// Shows "‹ text ›", and returns -1 or 1 when an arrow is pressed, else 0. Its buttons are named
// NAME.less and NAME.more.
int stepper(Ui *ui, Rect rect, const char *name, const char *text, bool at_first, bool at_last);

// Draws the ring that marks whatever has the keyboard focus.
void draw_focus(Ui *ui, Rect rect, int radius);
