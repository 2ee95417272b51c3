#include "base/language.h"
#include "games/inventory/save.h"
#include "games/inventory/view.h"
#include "store/item_table.h"

#include <string.h>

static bool start(void *state, const Setup *setup) {
    (void)setup;
    *(Inventory *)state = (Inventory){0};
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    return inventory_apply(state, move, items);
}

// A picture becomes a new kind of item. Dropped on an empty cell, one of it lands there.
static bool receive(Scene *scene, Store *store, Items *items, const Arrival *arrival,
                    Error *error) {
    int item = item_table_add_own(store, items, arrival->title, arrival->png);
    if (item == ITEM_NONE)
        return error_set(error, "%s",
                         tr("There is room for six items of your own. Right-click one of them to "
                            "remove it first."));
    for (int cell = 0; cell < INVENTORY_CELLS; cell++)
        if (strcmp(arrival->widget, phrase("cell.%d", cell).text) == 0)
            scene_move(scene, (Move){INVENTORY_TAKE, item, cell, 1});
    return true;
}

static const PictureUse pictures = {384, false, false, TRANSLATABLE("Add your own item"), receive};

static const Control controls[] = {
    {TRANSLATABLE("Move, add up or swap"), TRANSLATABLE("Drag, or click twice"),
     TRANSLATABLE("Arrows, Enter")},
    {TRANSLATABLE("Eat one"), TRANSLATABLE("Right click"), "Delete, E"},
    {TRANSLATABLE("Take half"), TRANSLATABLE("Shift+drag"), "Shift+Enter"},
    {TRANSLATABLE("Take one"), TRANSLATABLE("Ctrl+drag"), "Ctrl+Enter"},
    {TRANSLATABLE("One more, one fewer"), TRANSLATABLE("Wheel over a stack"), "+  −"},
    {TRANSLATABLE("Send one to a cell"), TRANSLATABLE("Shift+click a source"), "Shift+Enter"},
    {TRANSLATABLE("Return a stack"), TRANSLATABLE("Drop it on its source"),
     TRANSLATABLE("Arrows, Enter")},
    {TRANSLATABLE("Merge and order"), TRANSLATABLE("Sort"), "S"},
    {TRANSLATABLE("Undo, redo"), "", "Ctrl+Z, Ctrl+Y"},
    {TRANSLATABLE("Add your own item"), TRANSLATABLE("Drop a picture file"), "Ctrl+O"},
    {TRANSLATABLE("Rename or remove it"), TRANSLATABLE("Right-click its source"), "F2"},
};

const Game inventory_game = {
    .name = "inventory",
    .title = TRANSLATABLE("Inventory"),
    .card = "cards/inventory.png",
    .state_size = sizeof(Inventory),
    .start = start,
    .apply = apply,
    .restart_verb = INVENTORY_EMPTY,
    .view_size = sizeof(InventoryView),
    .view = inventory_view,
    .controls = controls,
    .control_count = COUNT(controls),
    .pictures = &pictures,
    .describe = inventory_describe,
    .encode = inventory_encode,
    .decode = inventory_decode,
    .save_rows = inventory_save_rows,
    .load_rows = inventory_load_rows,
};
