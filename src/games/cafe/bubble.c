// A guest's order as it is shown in a speech bubble, with its portions and plates, and as it is
// told to a screen reader.
#include "games/cafe/view.h"

#include "base/language.h"
#include "games/cells.h"
#include "games/speech.h"

void draw_plate(Ui *ui, Rect cell) {
    Rect plate = rect_inset(cell, cell.width / 14);
    draw_box(ui, plate, plate.width, COLOR_PLATE);
    draw_outline(ui, plate, plate.width, ui_px(ui, 2), COLOR_PLATE_EDGE);
    draw_outline(ui, rect_inset(plate, plate.width / 4), plate.width, ui_px(ui, 1),
                 COLOR_PLATE_EDGE);
}

void draw_portion(Ui *ui, Rect badge, int portion) {
    draw_box(ui, badge, badge.width, COLOR_GOLD);
    draw_outline(ui, badge, badge.width, ui_px(ui, 1), COLOR_INK);
    draw_text(ui, badge, (Look){badge.width * 3 / 4, true, COLOR_INK, ALIGN_CENTER},
              phrase("%d", portion).text);
}

// A golden tile holds the fruit and its number together, so that no neighbour can claim the number.
static void draw_fruit_with_portion(Ui *ui, Rect cell, const char *fruit, int portion) {
    Look digit = {int_max(cell.width * 2 / 5, int_min(cell.width * 3 / 5, ui_px(ui, 13))), true,
                  COLOR_INK, ALIGN_CENTER};
    int narrow = digit.size * 3 / 4;
    Rect picture = {cell.x, cell.y, cell.width - narrow * 3 / 4, cell.width - narrow * 3 / 4};
    draw_box(ui, cell, cell.width / 5, COLOR_GOLD_HOVER);
    draw_outline(ui, cell, cell.width / 5, ui_px(ui, 1), COLOR_WOOD);
    draw_picture(ui, picture, picture_of(fruit).text, 1);
    draw_text(ui,
              (Rect){cell.x + cell.width - narrow - 1, cell.y + cell.height - digit.size - 1,
                     narrow, digit.size},
              digit, phrase("%d", portion).text);
}

static void draw_order(Ui *ui, const Grid *grid, const Order *order) {
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        int cell = i / grid->columns * GRID_SIDE + i % grid->columns;
        Rect place = grid_cell_at(grid, i);
        if (order->portions[cell])
            draw_fruit_with_portion(ui, place, fruit_name(order->fruits[cell]),
                                    order->portions[cell]);
        else if (order->fruits[cell])
            draw_picture(ui, place, picture_of(fruit_name(order->fruits[cell])).text, 1);
        else if (order->plates[cell])
            draw_plate(ui, place);
        else // anything may lie here
            draw_disc(ui, rect_center(place), ui_px(ui, 1.5), COLOR_BUBBLE_EDGE);
    }
}

static void draw_puff(Ui *ui, Rect rect, int radius, bool lit) {
    draw_box(ui, rect, radius, lit ? COLOR_GOLD_HOVER : COLOR_WHITE);
    draw_outline(ui, rect, radius, ui_px(ui, 1.5), lit ? COLOR_WOOD : COLOR_BUBBLE_EDGE);
}

void draw_bubble(Ui *ui, Rect room, const Guest *guest, bool lit) {
    Size span = recipe_span(recipe_at(guest->recipe));
    int padding = ui_px(ui, 4);
    int side = int_min((room.width - 2 * padding) / GRID_SIDE,
                       (room.height - 2 * padding) / int_max(2, span.height));
    Rect bubble =
        rect_centered(room, span.width * side + 2 * padding, span.height * side + 2 * padding);
    bubble.x = room.x;

    Point tail = {bubble.x - padding / 2, rect_center(room).y + room.height / 7};
    draw_puff(
        ui,
        rect_around((Point){tail.x - 2 * padding, tail.y + 2 * padding}, 2 * padding, 2 * padding),
        padding, lit);
    draw_puff(ui, rect_around(tail, 3 * padding, 3 * padding), 2 * padding, lit);
    draw_puff(ui, bubble, ui_px(ui, THEME_RADIUS), lit);
    Grid grid = grid_fit(rect_inset(bubble, padding), span.width, span.height, (Size){1, 1}, 0);
    draw_order(ui, &grid, &guest->order);
    if (lit)
        draw_sign(ui, rect_inset(bubble, -ui_px(ui, THEME_MARGIN)), "check", COLOR_LEAF);
}

Passage spoken_order(const Items *items, const Guest *guest) {
    const Order *order = &guest->order;
    Phrase cells[GRID_CELLS];
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const char *fruit = fruit_name(order->fruits[cell]);
        if (order->portions[cell])
            cells[cell] =
                phrase(tr("exactly %s"), spoken_stack(items, fruit, order->portions[cell]).text);
        else if (fruit)
            cells[cell] = phrase("%s", item_title_of(items, fruit));
        else
            cells[cell] = phrase("%s", order->plates[cell] ? tr("an empty plate") : tr("anything"));
    }
    return spoken_rows(cells, recipe_span(recipe_at(guest->recipe)));
}
