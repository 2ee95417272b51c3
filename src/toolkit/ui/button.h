// Buttons, and the controls that are made of them. All fire on release.
#pragma once

#include "toolkit/ui/draw.h"

typedef struct {
    const char *name;  // or else its label or icon
    const char *label; // either or both
    const char *icon;
    const char *tooltip;
    const char *spoken; // as in Widget
    bool primary;       // the main action, in gold
    bool quiet;         // no face until the pointer is over it
    bool selected;      // marked with an outline and a lamp as well as by colour
    bool disabled;
    Color ink; // of a quiet one that stands on something light
} ButtonSpec;

bool button(Ui *ui, Rect rect, ButtonSpec spec);

// The width at which the label and the icon fit.
int button_width(Ui *ui, ButtonSpec spec);

// A face for the caller to draw on, with a control's looks: one of several things to choose from.
Response card(Ui *ui, Widget widget);

// "‹ text ›". Returns -1, 0 or 1. Its buttons are named NAME.less and NAME.more.
int stepper(Ui *ui, Rect rect, const char *name, const char *text, bool at_first, bool at_last);

// The ring around whatever has the keyboard focus.
void draw_focus(Ui *ui, Rect rect, int radius);
