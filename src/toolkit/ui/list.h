// Rows that scroll, by the wheel, the scroll bar or the keys. The caller draws the rows.
#pragma once

#include "toolkit/ui/ui.h"

// Lives in the view's state. Start from {0}.
typedef struct {
    int first;    // the top row shown
    int selected; // the entry that the keys are on
} ListState;

typedef struct {
    int first, end; // the entries to draw
    int across, visible_rows;
    Rect first_row;
    bool focused;
} List;

// The list as a whole takes the focus under `name`; the caller may name rows as widgets over it.
// The height is in pixels; 0 gives the usual one.
List list(Ui *ui, Rect rect, const char *name, ListState *state, int count, int row_height);

// The same with several entries to a row, each at least as large as `cell`.
List list_grid(Ui *ui, Rect rect, const char *name, ListState *state, int count, Size cell);
Rect list_row(const List *list, int index);      // the place of an entry
Rect list_heading(const List *list, Rect strip); // the part of `strip` that is over the rows

// Moves the selection, and scrolls as little as is needed to show it.
void list_select(ListState *state, int index, const List *list);
