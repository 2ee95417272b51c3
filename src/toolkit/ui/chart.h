// A small line chart of whole numbers, from left to right.
#pragma once

#include "toolkit/ui/draw.h"

typedef struct {
    Rect plot;
    const int *values; // borrowed; a negative one is not known
    int count, most;
} Chart;

// Draws a chart of the values in `rect`, on a scale from 0 to the largest of them.
Chart chart(Ui *ui, Rect rect, const int *values, int count);

Point chart_point(const Chart *chart, int index);
int chart_index_at(const Chart *chart, int x);
