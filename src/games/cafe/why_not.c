// Why a guest is not served: the place where their pattern comes nearest to standing, and what is
// wrong there, drawn on the grid and said in words.
#include "games/cafe/view.h"

#include "base/language.h"

Order why_not_placement(const Scene *scene) {
    const Cafe *cafe = scene->state;
    const CafeView *view = scene->view;
    return view->has_chosen_guest ? cafe_nearest_placement(cafe, &cafe->guests[view->chosen_guest])
                                  : (Order){0};
}

void why_not_draw(Scene *scene, const Order *order, Rect rect, int cell) {
    Ui *ui = scene->ui;
    const Stack *cells = ((const Cafe *)scene->state)->cells;
    if (!order->fruits[cell] && !order->plates[cell])
        return;
    const char *fruit = fruit_name(order->fruits[cell]);
    CellFault fault = order_fault_at(order, cells, cell);
    if (cells[cell].count == 0 && fruit)
        draw_faint_fruit(ui, rect, fruit);
    else if (cells[cell].count == 0)
        draw_plate(ui, rect_inset(rect, rect.width / 5), FAINT);
    else if (fault)
        draw_wrong_cell(ui, rect, fault == CELL_LACKS_FRUIT ? fruit : NULL);
    if (!fault)
        draw_outline(ui, rect, ui_px(ui, THEME_RADIUS), ui_px(ui, 2), COLOR_LEAF);
    else if (fault == CELL_COVERS_PLATE)
        draw_plate(ui, corner_for_wanted(rect), 1);
    else if (order->portions[cell] && (cells[cell].count == 0 || fault == CELL_HAS_WRONG_PORTION))
        draw_portion(ui, corner_for_wanted(rect), order->portions[cell]);
}

static Phrase fault_in_words(const Scene *scene, const Order *order, int cell, CellFault fault) {
    const Cafe *cafe = scene->state;
    int row = cell / GRID_SIDE + 1;
    int column = cell % GRID_SIDE + 1;
    if (fault == CELL_LACKS_FRUIT)
        return phrase(tr("A fruit is missing in row %d, column %d: %s."), row, column,
                      item_title_of(scene->items, fruit_name(order->fruits[cell])));
    if (fault == CELL_HAS_WRONG_PORTION)
        return phrase(tr("The portion in row %d, column %d is %d, and must be exactly %d."), row,
                      column, cafe->cells[cell].count, order->portions[cell]);
    return phrase(cafe->jars[cell]
                      ? tr("A jar stands on the plate in row %d, column %d, which must be empty.")
                      : tr("The plate in row %d, column %d is not empty."),
                  row, column);
}

Phrase why_not_in_words(const Scene *scene) {
    if (!((const CafeView *)scene->view)->has_chosen_guest)
        return (Phrase){""};
    Order order = why_not_placement(scene);
    for (CellFault fault = CELL_LACKS_FRUIT; fault <= CELL_COVERS_PLATE; fault++)
        for (int cell = 0; cell < GRID_CELLS; cell++)
            if (order_fault_at(&order, ((const Cafe *)scene->state)->cells, cell) == fault)
                return fault_in_words(scene, &order, cell, fault);
    return phrase("%s", tr("The pattern is there. Guests are served only after a move."));
}
