#include "games/inventory/view.h"

#include "base/language.h"
#include "ui/button.h"
#include "ui/focus.h"

#include <string.h>

Stack inventory_stack_at(const Scene *scene, int place) {
    const Inventory *inventory = scene->state;
    if (place < PLACE_SOURCES)
        return inventory->cells[place];
    int item = place - PLACE_SOURCES;
    return (Stack){item, inventory_supply(inventory, scene->items, item)};
}

Stack inventory_in_hand(const Scene *scene) {
    const Drag *drag = &((const InventoryView *)scene->view)->drag;
    Stack stack = inventory_stack_at(scene, drag->origin);
    if (drag->modifiers & MODIFIER_SHIFT && stack.count != INVENTORY_ENDLESS)
        stack.count = int_min((stack.count + 1) / 2, INVENTORY_STACK_LIMIT);
    else if (drag->modifiers & MODIFIER_CONTROL || drag->origin >= PLACE_SOURCES)
        stack.count = 1;
    return stack;
}

Move inventory_drop_move(const Scene *scene, int place) {
    int origin = ((const InventoryView *)scene->view)->drag.origin;
    Stack hand = inventory_in_hand(scene);
    if (place >= 0 && place < PLACE_SOURCES)
        return origin < PLACE_SOURCES ? (Move){INVENTORY_MOVE, origin, place, hand.count}
                                      : (Move){INVENTORY_TAKE, hand.item, place, hand.count};
    if (origin < PLACE_SOURCES && place == PLACE_SOURCES + hand.item)
        return (Move){INVENTORY_RETURN, origin, 0, hand.count};
    return (Move){0};
}

static Phrase place_name(const Scene *scene, int place) {
    if (place < PLACE_SOURCES)
        return phrase("cell.%d", place);
    return phrase("source.%s", scene->items->by_id[place - PLACE_SOURCES].name);
}

static Response name_place(Scene *scene, int place, Rect rect, DragPlace *drag_place) {
    Stack stack = inventory_stack_at(scene, place);
    const Item *item = &scene->items->by_id[stack.item];
    Phrase name = place_name(scene, place);
    Phrase tooltip = phrase("%s", item_title(item));
    Phrase text = stack.item ? phrase("%d", stack.count) : (Phrase){""};
    if (stack.count == INVENTORY_ENDLESS) {
        text = tooltip;
        if (item->type == ITEM_OWN)
            tooltip = phrase(tr("%s (right click or F2 to rename or remove)"), item->title);
    }
    *drag_place = (DragPlace){ui_id(name.text), rect, stack.count > 0};
    return ui_widget(scene->ui,
                     &(Widget){name.text, rect, text.text, tooltip.text, WIDGET_CLICK_FOCUS,
                               stack.count > 0 ? POINTER_HAND : POINTER_ARROW});
}

static void send_one(Scene *scene, int item) {
    scene_move(scene, (Move){INVENTORY_TAKE, item, inventory_cell_for(scene->state, item), 1});
}

static void finish_drag(Scene *scene, DragEvent event) {
    InventoryView *view = scene->view;
    Drag *drag = &view->drag;
    if (event == DRAG_PICKED) {
        if (drag->origin >= PLACE_SOURCES && drag->modifiers & MODIFIER_SHIFT) {
            drag->mode = DRAG_NONE;
            send_one(scene, drag->origin - PLACE_SOURCES);
        }
        return;
    }
    Move move = inventory_drop_move(scene, event == DRAG_DROPPED ? drag->target : -1);
    if (inventory_allows(scene->state, move, scene->items)) {
        scene_move(scene, move);
        return;
    }
    view->dropped = scene->ui->now;
    if (move.verb && drag->target != drag->origin)
        view->refused = scene->ui->now;
}

// The wheel, or + and -: 1 for one more in the stack, -1 for one fewer.
static int nudge_of(Ui *ui, Response response, bool has_keys) {
    const Input *key = has_keys ? ui_pending_key(ui) : NULL;
    if (!key || key->modifiers & MODIFIER_CONTROL)
        return response.wheel;
    int nudge = (key->key == '+' || key->key == '=' || key->text[0] == '+') - (key->key == '-');
    if (nudge)
        ui_use_key(ui);
    return nudge;
}

static void work_on_place(Scene *scene, int place, Response response, bool has_keys) {
    Ui *ui = scene->ui;
    Stack stack = inventory_stack_at(scene, place);
    if (place >= PLACE_SOURCES) {
        if (scene->items->by_id[stack.item].type == ITEM_OWN &&
            (response.right_fired || (has_keys && ui_key(ui, KEY_F2, 0))))
            scene_ask(scene, (Ask){ASK_EDIT_ITEM, .value = stack.item});
        return;
    }
    if (response.right_fired || (has_keys && (ui_key(ui, KEY_DELETE, 0) || ui_key(ui, 'e', 0))))
        scene_move(scene, (Move){INVENTORY_EAT, .from = place});
    int nudge = nudge_of(ui, response, has_keys);
    if (nudge > 0)
        scene_move(scene, (Move){INVENTORY_TAKE, stack.item, place, 1});
    else if (nudge < 0)
        scene_move(scene, (Move){INVENTORY_RETURN, place, 0, 1});
}

// Starts the animations of whatever has changed, however it came about: a move, undo or redo.
static void notice_changes(Scene *scene) {
    InventoryView *view = scene->view;
    const Inventory *inventory = scene->state;
    for (int i = 0; i < INVENTORY_CELLS && view->has_seen; i++) {
        Stack was = view->seen.cells[i];
        Stack now = inventory->cells[i];
        if (now.count > was.count || (now.item && now.item != was.item))
            view->landed[i] = scene->ui->now;
        if (now.count != was.count || now.item != was.item) {
            view->drag.mode = DRAG_NONE;
            view->dropped = 0;
        }
    }
    view->seen = *inventory;
    view->has_seen = true;
}

void inventory_view(Scene *scene) {
    Ui *ui = scene->ui;
    InventoryView *view = scene->view;
    notice_changes(scene);
    InventoryLayout layout = inventory_layout(scene);
    DragPlace places[PLACE_COUNT] = {0};
    Response responses[PLACE_COUNT] = {0};
    for (int place = 0; place < PLACE_COUNT; place++)
        if (!rect_is_empty(layout.places[place]))
            responses[place] = name_place(scene, place, layout.places[place], &places[place]);
    focus_start_at(ui, place_name(scene, layout.main_source).text);

    DragEvent event = drag_update(ui, &view->drag, places, PLACE_COUNT);
    if (event != DRAG_NOTHING)
        finish_drag(scene, event);
    for (int place = 0; place < PLACE_COUNT && view->drag.mode == DRAG_NONE; place++)
        if (places[place].id)
            work_on_place(scene, place, responses[place], places[place].id == focus_current(ui));
    for (int i = 0; i < scene->ask_count; i++) {
        Move move = scene->asks[i].move;
        if (move.verb == INVENTORY_EAT && inventory_allows(scene->state, move, scene->items))
            view->bitten[move.from] = ui->now;
    }

    inventory_draw_places(scene, &layout, responses);
    Move sort = {.verb = INVENTORY_SORT};
    if (button(ui, layout.sort,
               (ButtonSpec){"inventory.sort", tr("Sort"), "sort", tr("Merge and order (S)"),
                            .disabled = !inventory_allows(scene->state, sort, scene->items)}) ||
        ui_key(ui, 's', 0))
        scene_move(scene, sort);
    inventory_draw_floating(scene, &layout);
}
