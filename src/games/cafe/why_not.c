// Why a guest is not served: the place where their pattern comes nearest to standing, and what is
// wrong there, drawn on the grid and said in words.
#include "games/cafe/view.h"

#include "base/language.h"

#include <string.h>

Order why_not_placement(const Scene *scene) {
    const Cafe *cafe = scene->state;
    const CafeView *view = scene->view;
    return view->has_chosen_guest ? cafe_nearest_placement(cafe, &cafe->guests[view->chosen_guest])
                                  : (Order){0};
}

// Returns the cell that the words are about, or -1: a missing fruit comes before a wrong portion,
// and that before a covered plate.
static int first_faulty_cell(const Order *order, const Stack *cells) {
    for (CellFault fault = CELL_LACKS_FRUIT; fault <= CELL_COVERS_PLATE; fault++)
        for (int cell = 0; cell < GRID_CELLS; cell++)
            if (order_fault_at(order, cells, cell) == fault)
                return cell;
    return -1;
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
        draw_plate(ui, rect_inset(rect, rect.width / 5));
    else if (fault)
        draw_wrong_cell(ui, rect, fault == CELL_LACKS_FRUIT ? fruit : NULL);
    if (!fault)
        draw_outline(ui, rect, ui_px(ui, THEME_RADIUS), ui_px(ui, 2), COLOR_LEAF);
    else if (fault == CELL_COVERS_PLATE)
        draw_plate(ui, corner_for_wanted(rect));
    else if (order->portions[cell] && (cells[cell].count == 0 || fault == CELL_HAS_WRONG_PORTION))
        draw_portion(ui, corner_for_wanted(rect), order->portions[cell]);
    if (cell == first_faulty_cell(order, cells))
        draw_ring(ui, rect, COLOR_GOLD);
}

static const char *where_it_goes(const char *fruit) {
    static const char *const sentences[][2] = {
        {"apple", TRANSLATABLE("An apple goes here.")},
        {"pear", TRANSLATABLE("A pear goes here.")},
        {"plum", TRANSLATABLE("A plum goes here.")},
        {"cherry", TRANSLATABLE("The cherries go here.")},
        {"orange", TRANSLATABLE("An orange goes here.")},
        {"strawberry", TRANSLATABLE("A strawberry goes here.")},
    };
    int i = COUNT(sentences) - 1;
    while (i > 0 && strcmp(sentences[i][0], fruit) != 0)
        i--;
    return tr(sentences[i][1]);
}

static Phrase fault_in_words(const Cafe *cafe, const Order *order, int cell) {
    CellFault fault = order_fault_at(order, cafe->cells, cell);
    if (fault == CELL_LACKS_FRUIT)
        return phrase("%s", where_it_goes(fruit_name(order->fruits[cell])));
    if (fault == CELL_HAS_WRONG_PORTION)
        return phrase(tr("This portion must be exactly %d, not %d."), order->portions[cell],
                      cafe->cells[cell].count);
    return phrase("%s", cafe->jars[cell] ? tr("This plate must be empty, and a jar stands on it.")
                                         : tr("This plate must be empty."));
}

Guidance why_not_in_words(const Scene *scene) {
    const Cafe *cafe = scene->state;
    if (!((const CafeView *)scene->view)->has_chosen_guest)
        return guidance("", NULL);
    Order order = why_not_placement(scene);
    int cell = first_faulty_cell(&order, cafe->cells);
    if (cell < 0)
        return guidance(tr("The pattern is there. Guests are served only after a move."), NULL);
    Phrase words = fault_in_words(cafe, &order, cell);
    return guidance(words.text, spoken_cell(cell, GRID_SIDE, words.text).text);
}
