// A modal sheet in the middle of the window, with a title and a close button. It is as tall as the
// rows of its column.
#pragma once

#include "toolkit/ui/command.h"
#include "toolkit/ui/layout.h"

extern const Command dialog_close;

// Dims the window, starts a modal layer called `name`, and returns the dialog's column. `width` is
// that of the column in units, or 0 for the usual one.
Column dialog_begin(Ui *ui, Rect area, const char *name, const char *title, int width);

// Ends the dialog. Returns true if the player has closed it, by its button ("dialog.close") or by
// Escape.
bool dialog_end(Column *body);

// Draws the raised surface that a dialog stands on.
void draw_raised(Ui *ui, Rect rect);
