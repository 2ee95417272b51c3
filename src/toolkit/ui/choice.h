// Controls that hold a value, and return it, changed or not. The two ends of the first two are
// NAME.less and NAME.more, which step.
#pragma once

#include "toolkit/ui/button.h"

// A switch, at the right of `rect`.
bool toggle(Ui *ui, Rect rect, const char *name, bool on);

// A few translatable labels side by side, named NAME.0 and so on.
int segments(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int chosen);

// From 0 to `most`, by dragging.
int slider(Ui *ui, Rect rect, const char *name, int value, int most);

// Unlike the others it returns whether it was clicked, as a button does. A screen reader calls it
// by `ui->caption`.
bool checkbox(Ui *ui, Rect rect, const char *name, bool checked);
