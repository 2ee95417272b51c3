#include "toolkit/ui/grid.h"

#include <math.h>

// A grid stops growing at this many pixels, to keep a picture on it a reasonable size.
enum { SIDE_LIMIT = 3600 };

Grid grid_fit(Rect room, int columns, int rows, Size cell_shape, int gap) {
    if (!cell_shape.width || !cell_shape.height)
        cell_shape = (Size){1, 1};
    int width = (int_min(room.width, SIDE_LIMIT) - gap * (columns - 1)) / columns;
    int height = (int_min(room.height, SIDE_LIMIT) - gap * (rows - 1)) / rows;
    double zoom = fmin((double)width / cell_shape.width, (double)height / cell_shape.height);
    Size cell = {int_max(1, int_round(cell_shape.width * zoom)),
                 int_max(1, int_round(cell_shape.height * zoom))};
    Rect rect =
        rect_centered(room, columns * (cell.width + gap) - gap, rows * (cell.height + gap) - gap);
    return (Grid){rect, columns, rows, cell, gap};
}

Rect grid_cell(const Grid *grid, int column, int row) {
    return (Rect){grid->rect.x + column * (grid->cell.width + grid->gap),
                  grid->rect.y + row * (grid->cell.height + grid->gap), grid->cell.width,
                  grid->cell.height};
}

Rect grid_cell_at(const Grid *grid, int index) {
    return grid_cell(grid, index % grid->columns, index / grid->columns);
}
