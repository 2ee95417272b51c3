// The puzzle's week: the board grows from Monday to Sunday.
#include "base/language.h"
#include "games/puzzle/view.h"

// Draws the day's board as a tile for each cell but the gap. Tiles are as large on every day.
static void sketch(Ui *ui, Rect square, const Setup *setup) {
    enum { LONGEST_SIDE = 5 };
    int columns = setup->options[PUZZLE_COLUMNS];
    int rows = setup->options[PUZZLE_ROWS];
    int side = square.width / LONGEST_SIDE;
    Grid grid = grid_fit(rect_centered(square, columns * side, rows * side), columns, rows,
                         (Size){1, 1}, ui_px(ui, 1));
    for (int cell = 0; cell < columns * rows - 1; cell++)
        draw_box(ui, grid_cell_at(&grid, cell), side / 5, COLOR_WOOD_LIGHT);
}

const Week puzzle_week = {
    .since = 20270111,
    .days =
        {
            {TRANSLATABLE("Warm-up"), .options = "columns=3,rows=3"},
            {TRANSLATABLE("Dozen"), .options = "columns=4,rows=3"},
            {TRANSLATABLE("Tower"), .options = "columns=3,rows=4"},
            {TRANSLATABLE("Long rows"), .options = "columns=5,rows=3"},
            {TRANSLATABLE("Classic"), .options = "columns=4,rows=4"},
            {TRANSLATABLE("Twenty"), .options = "columns=5,rows=4"},
            {TRANSLATABLE("Mosaic"), .options = "columns=5,rows=5"},
        },
    .sketch = sketch,
};
