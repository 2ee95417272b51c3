// The player's hand in the inventory: it turns drags, sweeps, clicks and keys into moves, and says
// why one is refused.
#include "base/language.h"
#include "games/inventory/view.h"
#include "games/speech.h"

#include <string.h>

// The faint cells go once their dish has been cooked.
static void notice_kitchen(Scene *scene) {
    InventoryView *view = scene->view;
    const Inventory *inventory = scene->state;
    int dish = view->chosen ? item_named(scene->items, view->chosen->dish) : ITEM_NONE;
    if (inventory->made[dish] > view->seen.made[dish] ||
        inventory->spent[dish] > view->seen.spent[dish])
        view->chosen = NULL;
    view->just_cooked = NULL;
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (inventory->made[id] > view->seen.made[id])
            view->just_cooked = recipe_named(scene->items->by_id[id].name);
    view->planted = inventory->trees > view->seen.trees ? scene->ui->now : 0;
    if (inventory->trees != view->seen.trees)
        view->tree_is_unseen = view->planted;
    bool is_last_dish = inventory_dishes_known(inventory) == recipe_count() &&
                        inventory_dishes_known(&view->seen) < recipe_count();
    view->completed = is_last_dish ? scene->ui->now : 0;
    view->refusal = (Phrase){""};
}

void hand_notice_changes(Scene *scene) {
    InventoryView *view = scene->view;
    const Inventory *inventory = scene->state;
    if (view->serial && memcmp(inventory, &view->seen, sizeof *inventory) != 0) {
        grip_notice(&view->grip, scene->ui, view->seen.cells, inventory->cells);
        notice_kitchen(scene);
    }
    if (view->serial != scene->serial)
        view->chosen = NULL;
    view->seen = *inventory;
    view->serial = scene->serial;
}

void hand_choose(Scene *scene, const Recipe *recipe) {
    InventoryView *view = scene->view;
    view->chosen = view->chosen == recipe ? NULL : recipe;
    view->invited = true;
    view->planted = view->completed = 0;
    view->refusal = (Phrase){""};
}

static Phrase reason_against(const Scene *scene, int order) {
    const Recipe *wanted = recipe_ordered(scene->today, order);
    if (inventory_is_served(scene->state, scene->today, order))
        return phrase("%s", tr("That order has been served already."));
    return phrase(tr("That order is for another dish: %s."),
                  item_title_of(scene->items, wanted->dish));
}

// Makes the move of a gesture, if it changes anything. Returns whether it did.
static bool make_move(Scene *scene, Gesture gesture, Move move) {
    if (!inventory_allows(scene->state, move, scene->items))
        return false;
    const char *item = scene->items->by_id[place_stack(scene, gesture.from).item].name;
    scene_move(scene, move);
    grip_report(&((InventoryView *)scene->view)->grip, gesture,
                spoken_stack(scene->items, item, int_max(1, move.amount)).text);
    return true;
}

static void drop(Scene *scene, Gesture gesture) {
    int target = gesture.to;
    InventoryView *view = scene->view;
    Move move = place_drop_move(scene, target);
    if (make_move(scene, gesture, move))
        return;
    view->grip.dropped = scene->ui->now;
    if (move.verb && target != view->grip.drag.origin)
        view->refused = scene->ui->now;
    if (target >= PLACE_ORDERS && target < PLACE_SOURCES)
        view->refusal = reason_against(scene, target - PLACE_ORDERS);
}

// Makes the move of a sweep that has ended. What is left over stays in hand.
static void finish_sweep(Scene *scene) {
    InventoryView *view = scene->view;
    Drag *drag = &view->grip.drag;
    Move move = place_sweep_move(scene);
    int left = place_in_hand(scene).count - move.amount * __builtin_popcount((unsigned)move.to);
    scene_move(scene, move);
    view->grip.holds_on = true;
    view->hand = drag->origin < PLACE_ORDERS ? left : 0;
    if (drag->origin < PLACE_ORDERS ? left == 0 : drag->sweeper == BUTTON_LEFT)
        drag->mode = DRAG_NONE;
    drag->swept_count = 0;
}

static void follow(Scene *scene, Gesture gesture) {
    InventoryView *view = scene->view;
    Drag *drag = &view->grip.drag;
    Stack stack = place_stack(scene, gesture.from);
    if (gesture.kind == GESTURE_PICK || drag->mode == DRAG_HELD)
        view->hand = 0;
    if (gesture.kind == GESTURE_PICK && gesture.from >= PLACE_SOURCES &&
        drag->modifiers & MODIFIER_SHIFT) {
        drag->mode = DRAG_NONE;
        scene_move(scene, (Move){INVENTORY_TAKE, stack.item,
                                 inventory_cell_for(scene->state, stack.item), 1});
    } else if (gesture.kind == GESTURE_SWEEP) {
        finish_sweep(scene);
    } else if (gesture.kind == GESTURE_DROP) {
        drop(scene, gesture);
    } else if (gesture.kind == GESTURE_EAT) {
        make_move(scene, gesture, (Move){INVENTORY_EAT, .from = gesture.from});
    } else if (gesture.kind == GESTURE_SEND && is_grid_cell(gesture.from)) {
        make_move(scene, gesture, (Move){INVENTORY_MOVE, gesture.from, gesture.to, stack.count});
    } else if (gesture.kind == GESTURE_SEND) {
        make_move(scene, gesture, (Move){INVENTORY_TAKE, stack.item, gesture.to, 1});
    }
}

static bool pressed(Scene *scene, bool has_keys, int command) {
    return has_keys && command_pressed(scene->ui, &inventory_commands[command]);
}

static void work_on_cell(Scene *scene, int cell, Response response, bool has_keys) {
    Stack stack = place_stack(scene, cell);
    if (response.middle_fired || pressed(scene, has_keys, KEY_FOR_RETURN))
        scene_move(scene, (Move){INVENTORY_RETURN, cell, 0, stack.count});
    if (response.wheel > 0 || pressed(scene, has_keys, KEY_FOR_MORE))
        scene_move(scene, (Move){INVENTORY_TAKE, stack.item, cell, 1});
    if (response.wheel < 0 || pressed(scene, has_keys, KEY_FOR_FEWER))
        scene_move(scene, (Move){INVENTORY_RETURN, cell, 0, 1});
}

static void work_on_place(Scene *scene, int place, Response response, bool has_keys) {
    Stack stack = place_stack(scene, place);
    if (place < PLACE_ORDERS) {
        work_on_cell(scene, place, response, has_keys);
    } else if (place < PLACE_SOURCES && response.fired) {
        int order = place - PLACE_ORDERS;
        if (kitchen_can_serve(scene, order))
            scene_move(scene, kitchen_serve_move(scene, order));
        else
            hand_choose(scene, recipe_ordered(scene->today, order));
    } else if (response.fired && place_lacks(scene, place)) {
        scene_ask(scene, (Ask){ASK_EARN, .value = stack.item});
    } else if (scene->items->by_id[stack.item].type == ITEM_OWN &&
               (response.right_fired || pressed(scene, has_keys, KEY_FOR_EDIT))) {
        scene_ask(scene, (Ask){ASK_EDIT_ITEM, .value = stack.item});
    }
}

void hand_act(Scene *scene, const Places *places) {
    Ui *ui = scene->ui;
    Grip *grip = &((InventoryView *)scene->view)->grip;
    Gesture gesture = grip_take_input(ui, grip,
                                      (GripPlaces){places->places, places->responses, PLACE_COUNT,
                                                   &inventory_commands[KEY_FOR_EAT],
                                                   &inventory_commands[KEY_FOR_CELL], places->eat});
    follow(scene, gesture);
    for (int place = 0; place < PLACE_COUNT && grip->drag.mode == DRAG_NONE && !gesture.kind;
         place++)
        if (places->places[place].id)
            work_on_place(scene, place, places->responses[place],
                          places->places[place].id == drag_key_target(ui));
}
