// A modal sheet in the middle of the window, with a title and a close button. It is as tall as the
// rows of its column.
#pragma once

#include "toolkit/ui/command.h"
#include "toolkit/ui/layout.h"

extern const Command dialog_close;

// Dims the window and starts a modal layer called `name`. `width` is the body's, in units; or 0.
Column dialog_begin(Ui *ui, Rect area, const char *name, const char *title, int width);

// True if it was closed, by its button ("dialog.close") or by Escape.
bool dialog_end(Column *body);

// The raised surface that dialogs are drawn on.
void draw_raised(Ui *ui, Rect rect);
