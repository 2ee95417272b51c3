// Running a view until what it describes is true.
//
// A view draws a widget before it learns that the widget was clicked, and lays out with what it
// measured last time. So the pass that takes an input shows the state before it, and more follow.
#pragma once

#include "toolkit/ui/ui.h"

typedef void View(Ui *ui, void *state);

// Runs the view with `input`, which may be NULL, and again until it is settled. Afterwards the
// display list and the table of widgets describe the new state.
void passes_run(Ui *ui, View *view, void *state, const Input *input);
