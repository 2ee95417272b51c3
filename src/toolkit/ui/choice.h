// Controls that show a value, and return it, changed or not. The two ends of a toggle and of a row
// of segments are widgets named NAME.less and NAME.more, which step the value.
#pragma once

#include "toolkit/ui/button.h"

// A toggle is a switch, drawn at the right of `rect`.
bool toggle(Ui *ui, Rect rect, const char *name, bool on);

// Segments are a few translatable labels side by side, named NAME.0 and so on, of which one is
// chosen.
int segments(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int chosen);

// A slider's value is dragged between 0 and `most`.
int slider(Ui *ui, Rect rect, const char *name, int value, int most);

// A checkbox returns whether it was clicked, as a button does, and the caller turns its own value
// over. A screen reader calls it by `ui->caption`.
bool checkbox(Ui *ui, Rect rect, const char *name, bool checked);
