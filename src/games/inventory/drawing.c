#include "games/inventory/view.h"

#include "base/language.h"
#include "ui/button.h"
#include "ui/panel.h"

#include <math.h>

static const char *const tips[] = {
    TRANSLATABLE("Drag the apple into a cell."),
    TRANSLATABLE("Right-click to eat one."),
    TRANSLATABLE("Drag a stack to move it, with Shift to split it."),
    TRANSLATABLE("F1 shows all the controls."),
    NULL,
};

#define REFUSAL_SHOWN (600 * MILLISECOND)

typedef enum { MARK_NONE, MARK_INVITES, MARK_ACCEPTS, MARK_REFUSES } Mark;

static Mark mark_of(Scene *scene, int place) {
    const InventoryView *view = scene->view;
    const Drag *drag = &view->drag;
    if (drag->mode == DRAG_NONE) {
        bool lingers = view->refused && scene->ui->now < view->refused + REFUSAL_SHOWN;
        if (!lingers || place != drag->target)
            return MARK_NONE;
        scene->ui->animating = true;
        ui_wake_at(scene->ui, view->refused + REFUSAL_SHOWN);
        return MARK_REFUSES;
    }
    Move move = inventory_drop_move(scene, place);
    if (!move.verb || place == drag->origin)
        return MARK_NONE;
    if (place != drag->target)
        return move.verb == INVENTORY_RETURN ? MARK_INVITES : MARK_NONE;
    return inventory_allows(scene->state, move, scene->items) ? MARK_ACCEPTS : MARK_REFUSES;
}

static void draw_mark(Ui *ui, Rect rect, int radius, Mark mark, bool is_source) {
    static const Color colors[] = {0, COLOR_LEAF, COLOR_GOLD, COLOR_RED};
    draw_outline(ui, rect, radius, ui_px(ui, THEME_RING), colors[mark]);
    if (mark != MARK_REFUSES && !(is_source && mark))
        return;
    int side = int_min(ui_px(ui, 28), rect.height / 2);
    Rect sign = {rect.x + side / 4, rect.y + side / 4, side, side};
    draw_box(ui, sign, side, colors[mark]);
    draw_icon(ui, rect_inset(sign, side / 6), mark == MARK_REFUSES ? "close" : "undo",
              mark == MARK_REFUSES ? COLOR_WHITE : COLOR_INK);
}

static Rect picture_in(Rect cell) {
    return rect_inset(cell, cell.width / 10);
}

static void draw_count(Ui *ui, Rect slot, int count) {
    int size =
        int_max(int_min(ui_px(ui, THEME_TEXT_SMALL - 2), slot.width * 2 / 5), slot.width / 7);
    draw_badge(ui, rect_inset(slot, slot.width / 24), (Point){1, 1}, size,
               phrase("%d", count).text);
}

static double opacity_at(const Scene *scene, int place) {
    const Drag *drag = &((const InventoryView *)scene->view)->drag;
    int count = inventory_stack_at(scene, place).count;
    bool lifted = drag->mode != DRAG_NONE && drag->origin == place && count != INVENTORY_ENDLESS;
    return lifted || count == 0 ? 0.3 : 1;
}

static void draw_cell(Scene *scene, int cell, Rect rect, Response response) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    Mark mark = mark_of(scene, cell);
    int radius = ui_px(ui, THEME_RADIUS);
    Color floor = response.hovered ? COLOR_SLOT_HOVER : COLOR_SLOT;
    Rect lit = rect;
    Rect shadow = rect_cut_top(&lit, ui_px(ui, 4), 0);
    shadow.height += radius;
    draw_box_part(ui, shadow, rect, radius, COLOR_SLOT_SHADOW);
    draw_box(ui,
             (Rect){rect.x + radius, rect.y + rect.height, rect.width - 2 * radius, ui_px(ui, 1)},
             0, COLOR_WOOD_LIGHT);
    draw_box(ui, lit, radius, mark == MARK_ACCEPTS ? COLOR_SLOT_TARGET : floor);

    Stack stack = inventory_stack_at(scene, cell);
    if (stack.count > 0) {
        int lift =
            int_between(rect.height / 12, 0, ui_progress(ui, view->landed[cell], THEME_CALM_MS));
        draw_picture(ui, rect_moved(picture_in(rect), 0, -lift),
                     scene->items->by_id[stack.item].picture, opacity_at(scene, cell));
        draw_count(ui, rect, stack.count);
    }
    draw_mark(ui, rect, radius, mark, false);
    if (response.focused)
        draw_focus(ui, rect, radius);
}

static void draw_main_source(Ui *ui, Rect rect, const Item *item) {
    Rect inside = rect_inset(rect, ui_px(ui, 6));
    Rect caption = rect_cut_bottom(&inside, ui_px(ui, 22), 0);
    draw_picture(ui, rect_square(inside), item->picture, 1);
    draw_text(ui, caption, look_aligned(look_strong(ui), ALIGN_CENTER), item_title(item));
    int side = ui_px(ui, 24);
    draw_icon(ui, (Rect){inside.x + inside.width - side - side / 6, inside.y, side, side},
              "endless", COLOR_GOLD);
}

static void draw_source(Scene *scene, int place, Rect rect, Response response, bool is_main) {
    Ui *ui = scene->ui;
    Stack stack = inventory_stack_at(scene, place);
    const Item *item = &scene->items->by_id[stack.item];
    Mark mark = mark_of(scene, place);
    int radius = ui_px(ui, THEME_RADIUS);
    Color rest = item->type == ITEM_HARVEST ? COLOR_SLOT : COLOR_WELL;
    draw_box(ui, rect, radius, response.hovered || mark ? COLOR_CONTROL : rest);
    if (is_main) {
        draw_main_source(ui, rect, item);
    } else {
        draw_picture(ui, picture_in(rect), item->picture, opacity_at(scene, place));
        if (stack.count != INVENTORY_ENDLESS)
            draw_count(ui, rect, stack.count);
    }
    draw_mark(ui, rect, radius, mark, true);
    if (response.focused)
        draw_focus(ui, rect, radius);
}

void inventory_draw_places(Scene *scene, const InventoryLayout *layout, const Response *responses) {
    Ui *ui = scene->ui;
    draw_frame(ui, layout->grid.rect, 0);
    panel(ui, layout->panel);
    for (int place = 0; place < PLACE_COUNT; place++) {
        Rect rect = layout->places[place];
        if (place < PLACE_SOURCES)
            draw_cell(scene, place, rect, responses[place]);
        else if (!rect_is_empty(rect))
            draw_source(scene, place, rect, responses[place], place == layout->main_source);
    }
    draw_text(ui, layout->basket_title, look_small(ui), tr("Basket"));
    draw_text(ui, layout->own_title, look_small(ui), tr("Your items"));
    draw_tips(ui, layout->tips, tips);
}

void inventory_draw_floating(Scene *scene, const InventoryLayout *layout) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    for (int i = 0; i < INVENTORY_CELLS; i++)
        draw_crumbs(ui, rect_center(layout->places[i]), layout->grid.cell.width / 2,
                    view->bitten[i]);

    const Drag *drag = &view->drag;
    double flown = drag->mode == DRAG_NONE ? ui_progress(ui, view->dropped, THEME_CALM_MS) : 0;
    Stack hand = inventory_in_hand(scene);
    if (flown >= 1 || !item_exists(scene->items, hand.item))
        return;
    Point home = rect_center(layout->places[drag->origin]);
    Point at = {int_between(drag->point.x, home.x, flown),
                int_between(drag->point.y, home.y, flown)};
    Rect cell = rect_around(at, layout->grid.cell.width, layout->grid.cell.height);
    draw_picture(ui, picture_in(cell), scene->items->by_id[hand.item].picture, 1 - flown * flown);
    if (drag->mode != DRAG_NONE && hand.count > 1)
        draw_badge(ui, picture_in(cell), (Point){1, 1}, cell.width / 7,
                   phrase("%d", hand.count).text);
}
