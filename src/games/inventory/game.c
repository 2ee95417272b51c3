// The inventory as the shell sees it: its flags, its help, its own items, and its state for
// scripts.
#include "base/json.h"
#include "base/language.h"
#include "base/utf8.h"
#include "games/inventory/rules.h"
#include "games/inventory/view.h"
#include "play/undo.h"

#include <stdlib.h>
#include <string.h>

static void describe_ledgers(const Inventory *inventory, const Items *items, Buffer *json) {
    static const char *const ledgers[] = {"basket", "eaten", "won", "made", "spent"};
    for (int ledger = 0; ledger < COUNT(ledgers); ledger++) {
        json_open_object(json, ledgers[ledger]);
        for (int id = 0; id < ITEM_LIMIT; id++) {
            int counts[] = {inventory_supply(inventory, items, id), inventory->eaten[id],
                            inventory_won(inventory, items, id), inventory->made[id],
                            inventory->spent[id]};
            if (counts[0] != INVENTORY_ENDLESS && counts[ledger] > 0)
                json_number(json, items->by_id[id].name, counts[ledger]);
        }
        json_close_object(json);
    }
}

static void describe_kitchen(const Scene *scene, Buffer *json) {
    const Recipe *ready = kitchen_recipe(scene);
    json_text(json, "dish", ready ? ready->dish : NULL);
    json_number(json, "trees", ((const Inventory *)scene->state)->trees);
    json_open_array(json, "orders");
    for (int order = 0; order < ORDER_COUNT; order++) {
        const Recipe *recipe = recipe_ordered(scene->today, order);
        json_open_object(json, NULL);
        recipe_describe(recipe, json);
        json_bool(json, "served", inventory_is_served(scene->state, scene->today, order));
        json_close_object(json);
    }
    json_close_array(json);
}

static void describe(const Scene *scene, Buffer *json) {
    const Inventory *inventory = scene->state;
    const Items *items = scene->items;
    json_open_array(json, "cells");
    for (int i = 0; i < GRID_CELLS; i++)
        stack_describe(json, inventory->cells[i], items->by_id[inventory->cells[i].item].name,
                       false);
    json_close_array(json);
    describe_ledgers(inventory, items, json);
    json_open_object(json, "own");
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (items->by_id[id].type == ITEM_OWN)
            json_text(json, items->by_id[id].name, items->by_id[id].title);
    json_close_object(json);
    describe_kitchen(scene, json);
}

// If the picture was dropped on an empty cell, one item of the new kind lands there.
static void welcome(Scene *scene, int item, const char *widget) {
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (strcmp(widget, phrase("cell.%d", cell).text) == 0)
            scene_move(scene, (Move){INVENTORY_TAKE, item, cell, 1});
}

// What the cells need of the basket is known only once the save is open.
static int configure(Setup *setup, FlagValues values, Error *error) {
    const char *cells = values[0] ? values[0] : "";
    utf8_copy(setup->position, sizeof setup->position, cells);
    if (strlen(cells) <= 255)
        return EXIT_SUCCESS;
    error_set(error, "%s", tr("--cells: the list is longer than 255 bytes"));
    return EXIT_FAILURE;
}

static const PictureUse pictures = {
    .as_items = true,
    .title = TRANSLATABLE("Add your own item"),
    .welcome = welcome,
};
static const CommandLine command_line = {
    .flags = {{"--cells", "ITEM:N,...",
               .help = TRANSLATABLE("an inventory with these cells, as apple:3,,pear:2")}},
    .configure = configure,
};

static const ItemNeeds needs = {kitchen_lacks, TRANSLATABLE("Wanted in the kitchen: %s"),
                                TRANSLATABLE("Back to the kitchen")};

const Game inventory_game = {
    .name = "inventory",
    .title = TRANSLATABLE("Inventory"),
    .daily = TRANSLATABLE("Today’s orders"),
    .card = "cards/inventory.png",
    .rules = &inventory_rules,
    .undo = &undo_by_states,
    .commands = {inventory_commands, INVENTORY_COMMAND_COUNT},
    .basics =
        {
            {{"items/apple.png", "icons/right.png", "icons/album.png"},
             .text = TRANSLATABLE("Drag the apple into the grid."),
             .by_keys = TRANSLATABLE("Press a digit from 1 to 9 to send the apple to that cell.")},
            {{"items/apple.png", "icons/plus.png", "items/apple.png"},
             .text = TRANSLATABLE("Drop a stack on another to add them up."),
             .by_keys = TRANSLATABLE(
                 "Enter lifts a stack, the arrows carry it, and Enter on another adds them up.")},
            {{"icons/right-click.png", "items/apple.png"},
             .text = TRANSLATABLE("Right-click a stack to eat one."),
             .by_keys = TRANSLATABLE("Press E on a stack to eat one.")},
            {{"items/pear.png", "icons/right.png", "items/pear-tart.png"},
             .text = TRANSLATABLE("Lay out an order’s recipe, cook it and serve it.")},
        },
    .view_size = sizeof(InventoryView),
    .view = inventory_view,
    .first_pictures = inventory_first_pictures,
    .describe = describe,
    .is_endless = true,
    .holds_items = true,
    .needs = &needs,
    .pictures = &pictures,
    .command_line = &command_line,
    .overlay = &recipe_book,
    .on_menu = &kitchen_on_menu,
};
