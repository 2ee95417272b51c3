// How the inventory's places look: cells, sources and orders, with the marks of a drop, and the
// stack that floats in the hand.
#include "games/inventory/view.h"

#include "base/language.h"

#define REFUSAL_SHOWN (600 * MILLISECOND)

typedef enum { MARK_NONE, MARK_INVITES, MARK_ACCEPTS, MARK_REFUSES } Mark;

static Mark mark_of(Scene *scene, int place) {
    const InventoryView *view = scene->view;
    const Drag *drag = &view->grip.drag;
    if (drag->mode == DRAG_NONE) {
        bool lingers = view->refused && scene->ui->now < view->refused + REFUSAL_SHOWN;
        if (!lingers || place != drag->target)
            return MARK_NONE;
        ui_busy(scene->ui);
        ui_wake_at(scene->ui, view->refused + REFUSAL_SHOWN);
        return MARK_REFUSES;
    }
    Move move = place_drop_move(scene, place);
    if (drag->swept_count > 0)
        return place < PLACE_ORDERS && place_sweep_move(scene).to >> place & 1 ? MARK_ACCEPTS
                                                                               : MARK_NONE;
    if (!move.verb || place == drag->origin || (place < PLACE_ORDERS && place != drag->target))
        return MARK_NONE;
    bool allowed = inventory_allows(scene->state, move, scene->items);
    if (place != drag->target)
        return allowed ? MARK_INVITES : MARK_NONE;
    return allowed ? MARK_ACCEPTS : MARK_REFUSES;
}

static void draw_mark(Ui *ui, Rect rect, Mark mark, bool is_source) {
    static const Color colors[] = {0, COLOR_LEAF, COLOR_GOLD, COLOR_RED};
    draw_ring(ui, rect, colors[mark]);
    if (mark == MARK_REFUSES)
        draw_sign(ui, rect, "close", COLOR_RED);
    else if (mark && is_source)
        draw_sign(ui, rect, "undo", colors[mark]);
}

static double opacity_at(const Scene *scene, int place) {
    const Drag *drag = &((const InventoryView *)scene->view)->grip.drag;
    int count = place_stack(scene, place).count;
    bool lifted = drag->mode != DRAG_NONE && drag->origin == place && count != INVENTORY_ENDLESS;
    return lifted || count == 0 ? 0.3 : 1;
}

static bool is_sweeping(const Drag *drag) {
    return drag->swept_count > (drag->sweeper == BUTTON_LEFT);
}

// Returns what a cell shows, which during a sweep is what it will hold.
static Stack shown_in(const Scene *scene, int cell) {
    const Drag *drag = &((const InventoryView *)scene->view)->grip.drag;
    Inventory after = *(const Inventory *)scene->state;
    if (is_sweeping(drag))
        inventory_apply(&after, place_sweep_move(scene), scene->items);
    return after.cells[cell];
}

static void draw_grid_cell(Scene *scene, const Places *places, int cell) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    Rect rect = places->places[cell].rect;
    Mark mark = mark_of(scene, cell);
    Stack stack = shown_in(scene, cell);
    const char *faint = kitchen_faint_fruit(scene, cell);
    draw_cell(ui, rect, places->responses[cell], mark == MARK_ACCEPTS);
    if (stack.count > 0)
        draw_stack(ui, rect, scene->items->by_id[stack.item].picture, stack.count,
                   view->grip.landed[cell],
                   cell == view->grip.drag.origin ? opacity_at(scene, cell) : 1);
    else if (faint)
        draw_faint_fruit(ui, rect, faint);
    if (kitchen_is_wrong(scene, cell))
        draw_wrong_cell(ui, rect, faint);
    else if (places->cooking >> cell & 1 && view->grip.drag.mode == DRAG_NONE)
        draw_ring(ui, rect, COLOR_GOLD);
    draw_mark(ui, rect, mark, false);
}

static void draw_source(Scene *scene, int place, Rect rect, Response response, bool is_main) {
    Ui *ui = scene->ui;
    Stack stack = place_stack(scene, place);
    const Item *item = &scene->items->by_id[stack.item];
    Mark mark = mark_of(scene, place);
    bool lacks = place_lacks(scene, place);
    int radius = ui_px(ui, THEME_RADIUS);
    Color rest = stack.count == INVENTORY_ENDLESS || lacks ? COLOR_WELL : COLOR_SLOT;
    draw_box(ui, rect, radius, response.hovered || mark ? COLOR_CONTROL : rest);
    if (is_main) {
        draw_endless_apple(ui, rect);
    } else if (lacks) {
        Rect sign = {rect.x + rect.width * 11 / 20, rect.y + rect.height * 11 / 20,
                     rect.width * 2 / 5, rect.width * 2 / 5};
        draw_silhouette(ui, picture_in_cell(rect), item->picture, COLOR_TEXT_DISABLED);
        draw_box(ui, sign, sign.width, COLOR_BADGE);
        draw_icon(ui, rect_inset(sign, sign.width / 6), "play", COLOR_GOLD);
        if (stack.item == kitchen_fruit_to_earn(scene))
            draw_ring(ui, rect, COLOR_GOLD);
    } else {
        draw_picture(ui, picture_in_cell(rect), item->picture, opacity_at(scene, place));
        if (stack.count != INVENTORY_ENDLESS)
            draw_count(ui, rect, stack.count);
    }
    draw_mark(ui, rect, mark, true);
    if (response.focused)
        draw_focus(ui, rect, radius);
}

// A card that is much taller than it is wide has room for the dish's name.
static void draw_dish(Scene *scene, Rect rect, const Recipe *recipe, bool served) {
    enum { CAPTION = 40 };
    Ui *ui = scene->ui;
    int caption = ui_px(ui, CAPTION);
    if (rect.height >= rect.width + caption) {
        Look look = look_colored(look_body(ui), served ? COLOR_TEXT_SOFT : COLOR_TEXT);
        rect = rect_centered(rect, rect.width, rect.width + caption);
        draw_fitted(ui, rect_cut_bottom(&rect, caption, 0), look_aligned(look, ALIGN_CENTER),
                    item_title_of(scene->items, recipe->dish));
    }
    draw_picture(ui, rect_square(rect), picture_of(recipe->dish).text, served ? FAINT : 1);
}

static void draw_order(Scene *scene, int order, Rect rect, Response response) {
    Ui *ui = scene->ui;
    const Recipe *recipe = recipe_ordered(scene->today, order);
    bool served = inventory_is_served(scene->state, scene->today, order);
    int radius = ui_px(ui, THEME_RADIUS);
    draw_box(ui, rect, radius, response.hovered ? COLOR_CONTROL : COLOR_WELL);
    if (kitchen_can_serve(scene, order))
        draw_ring(ui, rect, COLOR_GOLD);
    else if (((const InventoryView *)scene->view)->chosen == recipe)
        draw_outline(ui, rect, radius, ui_px(ui, 2), COLOR_TEXT);
    draw_dish(scene, rect_inset(rect, int_min(rect.width, rect.height) / 14), recipe, served);
    if (served)
        draw_sign(ui, rect_inset(rect, -ui_px(ui, 3)), "check", COLOR_LEAF);
    draw_mark(ui, rect, mark_of(scene, PLACE_ORDERS + order), false);
    if (response.focused)
        draw_focus(ui, rect, radius);
}

void inventory_show_place(Scene *scene, Places *places, int place, Rect rect) {
    place_add(scene, places, place, rect);
    if (!places->places[place].id)
        return;
    if (place < PLACE_ORDERS)
        draw_grid_cell(scene, places, place);
    else if (place < PLACE_SOURCES)
        draw_order(scene, place - PLACE_ORDERS, rect, places->responses[place]);
    else
        draw_source(scene, place, rect, places->responses[place],
                    place == PLACE_SOURCES + item_named(scene->items, "apple"));
}

void inventory_draw_floating(Scene *scene, const Places *places) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    draw_crumbs(ui, rect_center(places->grid.rect), places->grid.cell.width, view->cooked);

    const Drag *drag = &view->grip.drag;
    Stack hand = place_in_hand(scene);
    if (is_sweeping(drag) && drag->origin < PLACE_ORDERS) {
        Move sweep = place_sweep_move(scene);
        hand.count -= sweep.amount * __builtin_popcount((unsigned)sweep.to);
    }
    grip_draw(ui, &view->grip, &places->grid, places->places[drag->origin].rect,
              scene->items->by_id[hand.item].picture,
              item_exists(scene->items, hand.item) ? hand.count : 0);
}
