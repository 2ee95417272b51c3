// A grid of equal cells in whole pixels.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    Rect rect; // exactly the cells and the gaps between them
    int columns, rows;
    Size cell;
    int gap;
} Grid;

// The largest grid in the middle of `room` whose cells have the proportions of `cell_shape`. Equal
// sides, or none, give cells that are exactly square.
Grid grid_fit(Rect room, int columns, int rows, Size cell_shape, int gap);

Rect grid_cell(const Grid *grid, int column, int row);
Rect grid_cell_at(const Grid *grid, int index); // cells are counted row by row
