// A line of plain text that the player can edit, select and copy.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    const char *name;
    const char *text; // valid UTF-8
    int limit;        // the most characters; 0 allows about 4,000 bytes
    bool quiet;       // looks like a label until it is pointed at
    bool renames;     // Escape brings the old text back, and so does leaving it blank
} FieldSpec;

typedef struct {
    const char *changed; // the new text, which lasts until the next pass; NULL if it is unchanged
    bool entered, cancelled;
} FieldEvent;

// The view may keep the changed text, keep some of it, or ignore it: the field shows what the view
// has kept, with the caret still in front of the text that followed it. Only a field that `renames`
// goes on showing what was typed. A text that the view changes by itself is selected whole.
FieldEvent field(Ui *ui, Rect rect, FieldSpec spec);

// Gives the field of that name the focus, with all its text selected.
void field_select_all(Ui *ui, const char *name);
