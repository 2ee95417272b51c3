// The inventory's commands and its places, which are the cells, the orders and the sources: what
// each holds, and the move that a drop or a sweep on it means.
#include "games/inventory/view.h"

#include "base/language.h"
#include "games/game.h"
#include "games/speech.h"

const Command inventory_commands[INVENTORY_COMMAND_COUNT] = {
    [KEY_FOR_MOVE] = {NULL, TRANSLATABLE("Move, add up or swap"), "Arrows, Enter",
                      .mouse = TRANSLATABLE("Drag, or click twice")},
    [KEY_FOR_EAT] = {NULL, TRANSLATABLE("Eat one"), "Delete, E", TRANSLATABLE("Right click"),
                     .flags = COMMAND_REPEATS},
    [KEY_FOR_HALF] = {NULL, TRANSLATABLE("Take half"), "Shift+Enter",
                      .mouse = TRANSLATABLE("Shift+drag")},
    [KEY_FOR_ONE] = {NULL, TRANSLATABLE("Take one"), "Ctrl+Enter",
                     .mouse = TRANSLATABLE("Ctrl+drag")},
    [KEY_FOR_MORE] = {NULL, TRANSLATABLE("One more"), "+, =", TRANSLATABLE("Wheel up"),
                      .flags = COMMAND_REPEATS},
    [KEY_FOR_FEWER] = {NULL, TRANSLATABLE("One fewer"), "-", TRANSLATABLE("Wheel down"),
                       .flags = COMMAND_REPEATS},
    [KEY_FOR_SEND] = {NULL, TRANSLATABLE("Send one to a cell"), "Shift+Enter",
                      .mouse = TRANSLATABLE("Shift+click a source")},
    [KEY_FOR_RETURN] = {NULL, TRANSLATABLE("Return a stack"), "Backspace",
                        .mouse = TRANSLATABLE("Middle click, or drop on its source")},
    [KEY_FOR_SORT] = {"inventory.sort", TRANSLATABLE("Merge and order"), "S", TRANSLATABLE("Sort"),
                      .icon = "sort"},
    [KEY_FOR_CLEAR] = {"inventory.clear", TRANSLATABLE("Return all the stacks"), "Shift+Backspace",
                       TRANSLATABLE("Clear"), .icon = "bin"},
    [KEY_FOR_COOK] = {"kitchen.cook", TRANSLATABLE("Cook one"), "C", .mouse = TRANSLATABLE("Cook")},
    [KEY_FOR_COOK_ALL] = {NULL, TRANSLATABLE("Cook as many as there can be"), "Shift+C",
                          .mouse = TRANSLATABLE("Shift+click Cook")},
    [KEY_FOR_BOOK] = {"kitchen.book", TRANSLATABLE("Recipe book"), "B", .icon = "book"},
    [KEY_FOR_CELL] = {NULL, TRANSLATABLE("Send a stack to that cell"), .keys = "1–9"},
    [KEY_FOR_PUT_ONE] = {NULL, TRANSLATABLE("From the hand, one in each cell"),
                         .mouse = TRANSLATABLE("Right click, or sweep with it")},
    [KEY_FOR_SHARE_OUT] = {NULL, TRANSLATABLE("From the hand, equal shares"),
                           .mouse = TRANSLATABLE("Sweep with the left button")},
    [KEY_FOR_EDIT] = {NULL, TRANSLATABLE("Rename or remove your own item"), "F2",
                      .mouse = TRANSLATABLE("Right-click its source")},
};

Stack place_stack(const Scene *scene, int place) {
    const Inventory *inventory = scene->state;
    if (place < PLACE_SOURCES)
        return place < PLACE_ORDERS ? inventory->cells[place] : (Stack){0};
    int item = place - PLACE_SOURCES;
    return (Stack){item, inventory_supply(inventory, scene->items, item)};
}

Stack place_in_hand(const Scene *scene) {
    const InventoryView *view = scene->view;
    const Drag *drag = &view->grip.drag;
    Stack stack = place_stack(scene, drag->origin);
    if (view->hand > 0)
        stack.count = int_min(view->hand, stack.count);
    else if (drag->modifiers & MODIFIER_SHIFT && stack.count != INVENTORY_ENDLESS)
        stack.count = int_min((stack.count + 1) / 2, STACK_LIMIT);
    else if (drag->modifiers & MODIFIER_CONTROL || drag->origin >= PLACE_SOURCES)
        stack.count = 1;
    return stack;
}

Move place_drop_move(const Scene *scene, int place) {
    int origin = ((const InventoryView *)scene->view)->grip.drag.origin;
    bool from_cell = origin < PLACE_ORDERS;
    Stack hand = place_in_hand(scene);
    if (place >= 0 && place < PLACE_ORDERS)
        return from_cell ? (Move){INVENTORY_MOVE, origin, place, hand.count}
                         : (Move){INVENTORY_TAKE, hand.item, place, hand.count};
    if (place >= PLACE_ORDERS && place < PLACE_SOURCES) {
        int order = place - PLACE_ORDERS;
        bool wanted =
            hand.item == item_named(scene->items, recipe_ordered(scene->today, order)->dish);
        return (Move){INVENTORY_SERVE, wanted ? order : -1, scene->today,
                      from_cell ? origin + 1 : 0};
    }
    if (from_cell && place == PLACE_SOURCES + hand.item)
        return (Move){INVENTORY_RETURN, origin, 0, hand.count};
    return (Move){0};
}

Move place_sweep_move(const Scene *scene) {
    const Drag *drag = &((const InventoryView *)scene->view)->grip.drag;
    bool from_cell = drag->origin < PLACE_ORDERS;
    Stack hand = place_in_hand(scene);
    int count =
        int_min(drag->swept_count, from_cell ? hand.count : place_stack(scene, drag->origin).count);
    Move move = {INVENTORY_SPREAD, from_cell ? drag->origin : GRID_CELLS + hand.item, 0, 1};
    for (int i = 0; i < count; i++)
        move.to |= 1 << drag->swept[i];
    if (from_cell && drag->sweeper == BUTTON_LEFT && count > 0)
        move.amount = hand.count / count;
    return move;
}

bool place_lacks(const Scene *scene, int place) {
    const Recipe *chosen = ((const InventoryView *)scene->view)->chosen;
    Stack stack = place_stack(scene, place);
    const Item *item = &scene->items->by_id[stack.item];
    if (place < PLACE_SOURCES || item->type != ITEM_HARVEST || stack.count > 0 ||
        game_paying(item->name, &(Setup){0}) < 0)
        return false;
    int fruit = fruit_named(item->name);
    int needed = chosen && fruit ? recipe_needs(chosen, fruit) : 0;
    return inventory_in_cells(scene->state, stack.item) < int_max(1, needed);
}

// Returns a place's tooltip. A plain fruit in the grid needs none.
static Phrase tooltip_of(const Scene *scene, int place) {
    const Item *item = &scene->items->by_id[place_stack(scene, place).item];
    if (place >= PLACE_SOURCES && item->type == ITEM_OWN)
        return command_tooltip(
            &inventory_commands[KEY_FOR_EDIT],
            phrase(tr("%s. Right-click to rename or remove it"), item->title).text);
    if (place_lacks(scene, place))
        return phrase(tr("%s: won in %s. Click to play."), item_title(item),
                      tr(games[game_paying(item->name, &(Setup){0})]->title));
    bool is_plain =
        item->type == ITEM_ENDLESS || (item->type == ITEM_HARVEST && place < PLACE_SOURCES);
    return phrase("%s", is_plain || item->type == ITEM_ABSENT ? "" : item_title(item));
}

static void add(Scene *scene, Places *places, int place, Widget widget) {
    Stack stack = place_stack(scene, place);
    bool takes = place < PLACE_ORDERS && (!stack.item || stack.item == place_in_hand(scene).item);
    widget.pointer = stack.count > 0 || place >= PLACE_ORDERS ? POINTER_HAND : POINTER_ARROW;
    if (ui_is_nowhere(widget.rect))
        return;
    places->places[place] = (DragPlace){
        .id = ui_id(widget.name), .rect = widget.rect, .filled = stack.count > 0, .takes = takes};
    places->responses[place] = ui_widget(scene->ui, &widget);
}

static void add_order(Scene *scene, Places *places, int order, Rect rect) {
    const Recipe *recipe = recipe_ordered(scene->today, order);
    const char *title = item_title_of(scene->items, recipe->dish);
    bool chosen = recipe == ((const InventoryView *)scene->view)->chosen;
    const char *state =
        inventory_is_served(scene->state, scene->today, order) ? tr(", served") : "";
    Passage pattern = spoken_pattern(scene->items, recipe);
    ui_announce(scene->ui, phrase(tr("Order %d: %s%s."), order + 1, title, state).text);
    if (chosen)
        ui_announce(scene->ui, passage("%s: %s.", title, pattern.text).text);
    add(scene, places, PLACE_ORDERS + order,
        (Widget){.name = phrase("order.%d", order).text,
                 .rect = rect,
                 .text = title,
                 .tooltip = title,
                 .flags = chosen ? WIDGET_SELECTED : 0,
                 .spoken = passage("%s%s: %s", title, state, pattern.text).text});
}

void place_add(Scene *scene, Places *places, int place, Rect rect) {
    if (place >= PLACE_ORDERS && place < PLACE_SOURCES) {
        add_order(scene, places, place - PLACE_ORDERS, rect);
        return;
    }
    Stack stack = place_stack(scene, place);
    const Item *item = &scene->items->by_id[stack.item];
    Phrase name = place < PLACE_ORDERS ? phrase("cell.%d", place) : phrase("source.%s", item->name);
    Phrase text = stack.item ? phrase("%d", stack.count) : (Phrase){""};
    Phrase spoken = spoken_stack(scene->items, item->name, stack.count);
    if (place < PLACE_ORDERS)
        spoken = spoken_cell(place, GRID_SIDE, spoken.text);
    if (stack.count == INVENTORY_ENDLESS)
        spoken = text = phrase("%s", item_title(item));
    add(scene, places, place,
        (Widget){.name = name.text,
                 .rect = rect,
                 .text = text.text,
                 .tooltip = tooltip_of(scene, place).text,
                 .flags = WIDGET_CLICK_FOCUS,
                 .spoken = spoken.text});
}
