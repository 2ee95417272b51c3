// The basket: a source for each kind of fruit and dish that the player owns, and the buttons that
// tidy the grid.
#include "games/inventory/view.h"

#include "base/language.h"

enum {
    SLOT_MOST = 50,
    SLOT_LEAST = 27,
    SLOT_LOW = 32,
    GAP = 5,
    PADDING = 5,
    TOOL = 34,
    LOW_WINDOW = 520
};

// Whether the player has met any of the kitchen. Until then the basket shows no grey slots.
static bool knows_kitchen(const Scene *scene) {
    const Inventory *inventory = scene->state;
    bool met = ((const InventoryView *)scene->view)->invited;
    for (int id = 0; id < ITEM_LIMIT; id++)
        met |= scene->items->by_id[id].won > 0 || inventory->made[id] > 0;
    return met;
}

static bool is_shown(const Scene *scene, int id) {
    const Inventory *inventory = scene->state;
    ItemType type = scene->items->by_id[id].type;
    if (type == ITEM_HARVEST)
        return inventory_won(inventory, scene->items, id) > 0 ||
               (knows_kitchen(scene) && place_lacks(scene, PLACE_SOURCES + id));
    if (type == ITEM_DISH)
        return inventory->made[id] > inventory->eaten[id] + inventory->spent[id];
    return type != ITEM_ABSENT && id != item_named(scene->items, "apple");
}

// Lays the basket's slots out in as few rows as will do, and then as large as they can be.
static Grid slots_in(const Scene *scene, int width) {
    const Ui *ui = scene->ui;
    int gap = ui_px(ui, GAP);
    int count = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        count += is_shown(scene, id);
    width += gap - 2 * ui_px(ui, PADDING + TOOL) - ui_px(ui, GAP);
    int most_across = int_max(1, width / (ui_px(ui, SLOT_LEAST) + gap));
    int rows = int_max(1, (count + most_across - 1) / most_across);
    int across = int_max(1, (count + rows - 1) / rows);
    int side = int_clamp(width / across - gap, 1, ui_px(ui, SLOT_MOST));
    if (ui->size.height < ui_px(ui, LOW_WINDOW))
        side = int_min(side, ui_px(ui, SLOT_LOW));
    return (Grid){.columns = across, .rows = rows, .cell = {side, side}, .gap = gap};
}

Rect basket_lay_out(const Scene *scene, Rect *area) {
    Grid slots = slots_in(scene, area->width);
    int height = slots.rows * (slots.cell.height + slots.gap) - slots.gap;
    return rect_cut_bottom(area, height + 2 * ui_px(scene->ui, PADDING),
                           ui_px(scene->ui, THEME_GAP));
}

static void tidy_button(Scene *scene, Rect rect, int command, char verb) {
    Move move = {.verb = verb};
    ButtonSpec spec = {.quiet = true,
                       .disabled = !inventory_allows(scene->state, move, scene->items)};
    if (command_button(scene->ui, rect_square(rect), &inventory_commands[command], spec))
        scene_move(scene, move);
}

void basket_view(Scene *scene, Places *places, Rect rect) {
    Ui *ui = scene->ui;
    Grid slots = slots_in(scene, rect.width);
    draw_box(ui, rect, ui_px(ui, THEME_PANEL_RADIUS), COLOR_PANEL);
    slots.rect = rect_inset(rect, ui_px(ui, PADDING));
    rect_cut_right(&slots.rect, 2 * ui_px(ui, TOOL), slots.gap);

    int shown = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (is_shown(scene, id))
            inventory_show_place(scene, places, PLACE_SOURCES + id, grid_cell_at(&slots, shown++));
    // Until there is a stack, the panel's one sentence is all that a new player needs.
    Rect room = rect_centered(slots.rect, slots.rect.width - 2 * slots.gap, rect.height);
    if (shown == 0 && inventory_is_empty(scene->state))
        draw_text(ui, room, look_small(ui), tr("Basket"));
    else if (shown == 0)
        guidance_label(
            ui, room, "game.tips", look_small(ui),
            guidance(tr("Drag stacks to move them or add them up. Right-click to eat one."),
                     tr("On a stack, a digit sends it to that cell, and E eats one.")));
}

void basket_buttons(Scene *scene, Rect rect) {
    rect = rect_inset(rect, ui_px(scene->ui, PADDING));
    Rect tools = rect_cut_right(&rect, 2 * ui_px(scene->ui, TOOL), 0);
    tidy_button(scene, rect_column(tools, 0, 2, 0), KEY_FOR_SORT, INVENTORY_SORT);
    tidy_button(scene, rect_column(tools, 1, 2, 0), KEY_FOR_CLEAR, INVENTORY_EMPTY);
}
