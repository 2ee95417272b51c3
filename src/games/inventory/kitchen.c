// What the inventory's view knows about the chosen recipe or order: which cells are right, what is
// missing, and what to do next.
#include "games/inventory/view.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/game.h"
#include "games/speech.h"

#include <string.h>

static const Recipe *chosen_in(const Scene *scene) {
    const InventoryView *view = scene->view;
    return view ? view->chosen : NULL;
}

// A recipe that is the whole grid comes first. Where a golden apple fits two, the chosen one wins,
// and then an open order.
const Recipe *kitchen_recipe(const Scene *scene) {
    const Recipe *chosen = chosen_in(scene);
    const Recipe *wishes[1 + ORDER_COUNT] = {chosen};
    for (int order = 0; order < ORDER_COUNT; order++)
        if (!inventory_is_served(scene->state, scene->today, order))
            wishes[1 + order] = recipe_ordered(scene->today, order);
    for (int i = 0; i < COUNT(wishes) + recipe_count(); i++) {
        const Recipe *recipe = i < COUNT(wishes) ? wishes[i] : recipe_at(i - COUNT(wishes));
        if (recipe && inventory_fits(scene->state, scene->items, recipe))
            return recipe;
    }
    return chosen && inventory_cells_for(scene->state, scene->items, chosen) ? chosen : NULL;
}

Move kitchen_serve_move(const Scene *scene, int order) {
    return (Move){INVENTORY_SERVE, .from = order, .to = scene->today};
}

bool kitchen_can_serve(const Scene *scene, int order) {
    return inventory_allows(scene->state, kitchen_serve_move(scene, order), scene->items);
}

const char *kitchen_faint_fruit(const Scene *scene, int cell) {
    const Recipe *chosen = chosen_in(scene);
    return chosen && !inventory_cells_for(scene->state, scene->items, chosen)
               ? chosen->pattern[cell]
               : NULL;
}

bool kitchen_is_wrong(const Scene *scene, int cell) {
    const char *wanted = kitchen_faint_fruit(scene, cell);
    Stack stack = ((const Inventory *)scene->state)->cells[cell];
    if (!wanted || stack.count == 0 || strcmp(scene->items->by_id[stack.item].name, wanted) == 0)
        return false;
    // The first golden apple stands in for any one fruit.
    for (int i = 0; i < cell; i++)
        if (kitchen_faint_fruit(scene, i) &&
            ((const Inventory *)scene->state)->cells[i].item == stack.item)
            return true;
    return stack.item != item_named(scene->items, "golden-apple");
}

Phrase kitchen_missing(const Scene *scene) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const char *fruit = kitchen_faint_fruit(scene, cell);
        if (fruit && (((const Inventory *)scene->state)->cells[cell].count == 0 ||
                      kitchen_is_wrong(scene, cell)))
            return phrase(tr("Missing: %s."),
                          spoken_cell(cell, GRID_SIDE, item_title_of(scene->items, fruit)).text);
    }
    return (Phrase){""};
}

int kitchen_fruit_to_earn(const Scene *scene) {
    const Recipe *chosen = chosen_in(scene);
    for (int cell = 0; chosen && cell < GRID_CELLS; cell++) {
        int item =
            chosen->pattern[cell] ? item_named(scene->items, chosen->pattern[cell]) : ITEM_NONE;
        if (item && place_lacks(scene, PLACE_SOURCES + item))
            return item;
    }
    return ITEM_NONE;
}

static Guidance step_towards(const Scene *scene, const Recipe *recipe) {
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (kitchen_is_wrong(scene, cell))
            return guidance(
                tr("The marked cell needs another fruit. Drag this one away."),
                tr("A cell needs another fruit. Backspace there returns what it holds."));
    const Item *lacking = &scene->items->by_id[kitchen_fruit_to_earn(scene)];
    if (lacking->type == ITEM_ABSENT)
        return (Guidance){.shown = phrase(tr("%s: fill the faint cells."),
                                          item_title_of(scene->items, recipe->dish))};
    const char *game = tr(games[game_paying(lacking->name, &(Setup){0})]->title);
    return (Guidance){
        phrase(tr("%s: click the ringed slot below to play %s, or win a star in the Café."),
               item_title(lacking), game),
        phrase(tr("%s: press Enter on it in the basket to play %s, or win a star in the Café."),
               item_title(lacking), game)};
}

static bool has_cooked(const Inventory *inventory) {
    return inventory_dishes_known(inventory) > 0 || inventory->trees > 0;
}

Guidance kitchen_next_step(const Scene *scene) {
    const InventoryView *view = scene->view;
    const Recipe *ready = kitchen_recipe(scene);
    if (view->refusal.text[0])
        return (Guidance){.shown = view->refusal};
    if (ready && (!view->chosen || view->chosen == ready))
        return (Guidance){
            .shown = phrase(tr("%s: ready to cook."), item_title_of(scene->items, ready->dish))};
    if (view->chosen)
        return step_towards(scene, view->chosen);
    for (int order = 0; order < ORDER_COUNT; order++) {
        const char *dish = item_title_of(scene->items, recipe_ordered(scene->today, order)->dish);
        if (kitchen_can_serve(scene, order))
            return (Guidance){phrase(tr("%s: click the order to serve it."), dish),
                              phrase(tr("%s: press Enter on the order to serve it."), dish)};
    }
    if (inventory_open_orders(scene->state, scene->today) == 0)
        return (Guidance){.shown = phrase(tr("All served. New orders come at %s."),
                                          calendar_turning_time().text)};
    if (inventory_is_empty(scene->state) && !view->invited && !has_cooked(scene->state))
        return guidance(tr("Drag the apple into the grid."),
                        tr("Press a digit from 1 to 9 to send the apple to that cell."));
    return guidance(tr("Click an order to see its recipe. All three plant a tree."),
                    tr("Press Enter on an order to hear its recipe. All three plant a tree."));
}

static int owned(const Scene *scene, const char *name) {
    int item = item_named(scene->items, name);
    return inventory_supply(scene->state, scene->items, item) +
           inventory_in_cells(scene->state, item);
}

Reward kitchen_lacks(const Scene *scene) {
    Reward lacking = {0};
    for (int fruit = FRUIT_APPLE + 1; fruit <= FRUIT_LAST; fruit++) {
        int needed = -owned(scene, fruit_name(fruit));
        for (int order = 0; order < ORDER_COUNT; order++) {
            const Recipe *recipe = recipe_ordered(scene->today, order);
            if (!inventory_is_served(scene->state, scene->today, order) &&
                owned(scene, recipe->dish) == 0)
                needed += recipe_needs(recipe, fruit);
        }
        if (needed > 0)
            reward_add(&lacking, fruit_name(fruit), needed);
    }
    return lacking;
}
