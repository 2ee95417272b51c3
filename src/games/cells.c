#include "games/cells.h"

BoardShape shape_of_cells(const Ui *ui) {
    return (BoardShape){GRID_SIDE, GRID_SIDE, .cell_shape = {1, 1}, .gap = ui_px(ui, THEME_GAP),
                        .keeps_right = true};
}

Phrase picture_of(const char *item) {
    return phrase("items/%s.png", item);
}

Rect picture_in_cell(Rect cell) {
    return rect_inset(cell, cell.width / 10);
}

int name_stack_picture(const Grid *grid, const char *picture, NamedPicture *pictures, int count) {
    Rect place = picture_in_cell(grid_cell_at(grid, 0));
    if (count < FIRST_PICTURE_LIMIT)
        pictures[count++] = (NamedPicture){phrase("%s", picture), {place.width, place.height}};
    return count;
}

void draw_cell(Ui *ui, Rect cell, Response response, bool lit) {
    int radius = ui_px(ui, THEME_RADIUS);
    Rect floor = cell;
    Rect shadow = rect_cut_top(&floor, ui_px(ui, 4), 0);
    Rect lip = {cell.x + radius, cell.y + cell.height, cell.width - 2 * radius, ui_px(ui, 1)};
    Color color = response.hovered ? COLOR_SLOT_HOVER : COLOR_SLOT;
    shadow.height += radius;
    draw_box_part(ui, shadow, cell, radius, COLOR_SLOT_SHADOW);
    draw_box(ui, lip, 0, COLOR_WOOD_LIGHT);
    draw_box(ui, floor, radius, lit ? COLOR_SLOT_TARGET : color);
    if (response.focused)
        draw_focus(ui, cell, radius);
}

void draw_ring(Ui *ui, Rect cell, Color color) {
    draw_outline(ui, cell, ui_px(ui, THEME_RADIUS), ui_px(ui, THEME_RING), color);
}

void draw_count(Ui *ui, Rect cell, int count) {
    int least = int_min(ui_px(ui, THEME_TEXT_SMALL + 1), cell.width / 3);
    draw_badge(ui, rect_inset(cell, cell.width / 24), (Point){1, 1}, int_max(least, cell.width / 7),
               phrase("%d", count).text);
}

void draw_sign(Ui *ui, Rect cell, const char *icon, Color color) {
    int side = int_min(ui_px(ui, 28), cell.height / 2);
    Rect sign = {cell.x + side / 4, cell.y + side / 4, side, side};
    draw_box(ui, sign, side, color);
    draw_icon(ui, rect_inset(sign, side / 6), icon, color == COLOR_RED ? COLOR_WHITE : COLOR_INK);
}

void draw_stack(Ui *ui, Rect cell, const char *picture, int count, Micros landed, double opacity) {
    int lift = int_between(cell.height / 10, 0, ui_progress(ui, landed, THEME_CALM_MS));
    draw_picture(ui, rect_moved(picture_in_cell(cell), 0, -lift), picture, opacity);
    draw_count(ui, cell, count);
}

void draw_endless_apple(Ui *ui, Rect rect) {
    Rect inside = rect_inset(rect, ui_px(ui, THEME_GAP));
    int side = int_min(ui_px(ui, 24), inside.width / 5);
    draw_picture(ui, rect_square(inside), picture_of("apple").text, 1);
    draw_icon(ui, (Rect){inside.x + inside.width - side, inside.y, side, side}, "endless",
              COLOR_GOLD);
}

void draw_pattern(Ui *ui, Rect rect, const Recipe *recipe) {
    const uint8_t *fruits = recipe->placements[0].fruits;
    Size span = recipe_span(recipe);
    int side =
        int_min(rect.width, rect.height) * 2 / int_max(5, 2 * int_max(span.width, span.height));
    Grid grid = grid_fit(rect_centered(rect, span.width * side, span.height * side), span.width,
                         span.height, (Size){1, 1}, ui_px(ui, 1));
    for (int i = 0; i < span.width * span.height; i++) {
        int fruit = fruits[i / span.width * GRID_SIDE + i % span.width];
        Rect cell = grid_cell_at(&grid, i);
        draw_box(ui, cell, ui_px(ui, 4), color_faded(COLOR_SLOT, fruit ? 1 : 0.16));
        if (fruit)
            draw_picture(ui, rect_inset(cell, cell.width / 20), picture_of(fruit_name(fruit)).text,
                         1);
    }
}

void draw_faint_fruit(Ui *ui, Rect cell, const char *fruit) {
    draw_picture(ui, rect_inset(cell, cell.width / 5), picture_of(fruit).text, FAINT);
    draw_outline(ui, rect_inset(cell, cell.width / 12), ui_px(ui, THEME_RADIUS), ui_px(ui, 2),
                 COLOR_GLOW);
}

Rect corner_for_wanted(Rect cell) {
    int side = cell.width * 2 / 7;
    return (Rect){cell.x + cell.width - side * 6 / 5, cell.y + side / 5, side, side};
}

void draw_wrong_cell(Ui *ui, Rect cell, const char *fruit) {
    draw_ring(ui, cell, COLOR_RED);
    draw_sign(ui, cell, "close", COLOR_RED);
    if (fruit)
        draw_picture(ui, corner_for_wanted(cell), picture_of(fruit).text, 1);
}
