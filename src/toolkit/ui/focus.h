// The keyboard focus. Each layer has its own, so closing a dialog returns to where the player was.
#pragma once

#include "toolkit/ui/ui.h"

// Says which widget of the current layer has the focus until the player moves it.
void focus_start_at(Ui *ui, const char *name);

void focus_move_to(Ui *ui, WidgetId id);

// Forgets where the player has moved the focus under all dialogs, as when the window shows another
// screen.
void focus_reset_screen(Ui *ui);

// Gives a key that nothing else has used its usual meaning: Tab and the arrows move the focus,
// Enter and Space fire the focused widget. Call it after the whole view.
void focus_take_key(Ui *ui);
