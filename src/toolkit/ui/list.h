// Rows that scroll, by the wheel, the scroll bar or the keys, and while a dragged thing is held at
// their top or bottom edge. The caller draws the rows.
#pragma once

#include "toolkit/ui/ui.h"

// What a list remembers, which the view keeps from pass to pass. Start from {0}.
typedef struct {
    int first;    // the top row shown
    int selected; // the entry that the keys are on
} ListState;

typedef struct {
    int first, end; // the caller draws the entries from `first` up to, but not including, `end`
    int across, visible_rows;
    Rect first_row;
    bool focused;
} List;

// Shows a list of `count` rows. The list as a whole takes the focus under `name`, and the caller
// may name rows as widgets over it. `row_height` is in pixels, or 0 for the usual one.
List list(Ui *ui, Rect rect, const char *name, ListState *state, int count, int row_height);

// Shows a list with several entries to a row, each at least as large as `cell`.
List list_grid(Ui *ui, Rect rect, const char *name, ListState *state, int count, Size cell);
Rect list_row(const List *list, int index);      // the place of an entry
Rect list_heading(const List *list, Rect strip); // the part of `strip` that is over the rows

// Moves the selection, and scrolls as little as is needed to show it.
void list_select(ListState *state, int index, const List *list);
