// A cursor that hands out rows from top to bottom, so that no view adds up heights.
//
// It measures as it goes, and remembers the total under its name. If that differs from the last
// pass, the view is simply run again. So flexible rows know how much room is left for them, and a
// dialog how tall to be. Rows that do not fit go on further pages, where a wide column shows two or
// three side by side. A row on a page that is not shown is nowhere: whatever is put there is
// neither drawn nor named.
#pragma once

#include "toolkit/ui/draw.h"

typedef struct {
    Ui *ui;
    const char *name; // a copy; the column's pager is named NAME.page
    struct Measure *measure;
    Rect rect; // what is left for rows
    int gap, across;
    int slot, used; // the page-sized slot being filled, and how far
    int least, give, pinned, head;
} Column;

// Begins a column in `rect`. Its `gap` and the heights of its rows are in units, unless a parameter
// is called `pixels`.
Column column_begin(Ui *ui, const char *name, Rect rect, int gap);
void column_end(Column *column);

// Lets a wide column show its pages side by side.
void column_spread(Column *column);

// Cuts a strip off the bottom, which every page shows. Call it before the first row.
Rect column_pin(Column *column, int pixels);

// Cuts a flexible strip off the top, which every page shows. Call it before the first row.
Rect column_head(Column *column, int least, int most);

// Puts the rows that follow in the middle, if they leave room over. Call it after the pins.
void column_center(Column *column);

Rect column_row(Column *column, int height);
Rect column_pixels(Column *column, int pixels);
Rect column_flex(Column *column, int least, int most);
int column_width(const Column *column);

// Adds a row with a wrapped paragraph, which scripts can read by `name`.
void column_text(Column *column, const char *name, Look look, const char *text);

// The height that the rows leave over at their least; negative if they do not fit.
int column_spare(const Column *column);

// The height at which a column had all that it wanted in the last pass; 0 before the first.
int column_wanted(Ui *ui, const char *name);

// Returns the height that a column needed in the last pass with no row stretched.
int column_needed(Ui *ui, const char *name);

// Equal cells in rows, as many to a row as fit at `least` units wide.
typedef struct {
    Column *column;
    int across, gap, extra, count;
    Rect row;
} Flow;

// Begins a flow in the column. Each of its cells is as high as it is wide, and `extra` units more.
Flow flow_begin(Column *column, int least, int gap, int extra);
Rect flow_next(Flow *flow);
