// A modal sheet in the middle of the window, with a title and a close button.
#pragma once

#include "ui/ui.h"

typedef struct {
    Rect body;
    bool closed; // by its button ("dialog.close") or Escape
} Dialog;

// Dims the window and starts a modal layer called `name`. `size` is the body's, in units; it gets
// less if `area` is too small.
Dialog dialog(Ui *ui, Rect area, const char *name, const char *title, Size size);

// The raised surface that dialogs are drawn on.
void draw_sheet(Ui *ui, Rect rect);
