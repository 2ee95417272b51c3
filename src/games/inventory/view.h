// The inventory's screen: the grid, beside it the apple, the stove and the orders, and under it the
// basket. This header is shared by all the files that draw it or take its input.
#pragma once

#include "games/game.h"
#include "games/grip.h"
#include "games/inventory/inventory.h"
#include "games/scene.h"
#include "games/speech.h"
#include "games/stage.h"

// ---- places.c ----
// A place is anything that a stack can be lifted from or dropped on: a cell, one of the day's
// orders, or the source of an item.

enum {
    PLACE_ORDERS = GRID_CELLS,
    PLACE_SOURCES = PLACE_ORDERS + ORDER_COUNT, // the sources follow, by item
    PLACE_COUNT = PLACE_SOURCES + ITEM_LIMIT
};

// The rows of inventory_commands.
enum {
    KEY_FOR_MOVE,
    KEY_FOR_EAT,
    KEY_FOR_HALF,
    KEY_FOR_ONE,
    KEY_FOR_MORE,
    KEY_FOR_FEWER,
    KEY_FOR_SEND,
    KEY_FOR_RETURN,
    KEY_FOR_SORT,
    KEY_FOR_CLEAR,
    KEY_FOR_COOK,
    KEY_FOR_COOK_ALL,
    KEY_FOR_BOOK,
    KEY_FOR_CELL,
    KEY_FOR_PUT_ONE,
    KEY_FOR_SHARE_OUT,
    KEY_FOR_EDIT,
    INVENTORY_COMMAND_COUNT
};

extern const Command inventory_commands[INVENTORY_COMMAND_COUNT];

typedef struct {
    Grip grip;
    int hand;             // how many of the origin's stack have been lifted
    Inventory seen;       // the state at the last pass
    int serial;           // Scene.serial at the last pass, or 0
    const Recipe *chosen; // the recipe whose faint pattern is shown, or NULL
    bool invited;         // The player has shown interest in the kitchen, so all of it is shown.
    Micros cooked;
    const Recipe *just_cooked; // the dish that the last move cooked, or NULL
    Micros planted;            // when the third order was served; 0 again after the next move
    Micros completed;    // when the book's last dish was first cooked; 0 again after the next move
    bool tree_is_unseen; // the menu has not shown the newest tree yet
    Micros tree_shown;   // when the menu first showed it
    Phrase refusal;      // why the last drop was refused, until the next move
    Micros refused;      // when the drop on `drag.target` was refused
} InventoryView;

// The places that the view has named in this pass.
typedef struct {
    Grid grid;
    unsigned cooking;              // a bit for each cell that Cook would take from
    DragPlace places[PLACE_COUNT]; // one that is not shown has no id
    Response responses[PLACE_COUNT];
    Rect eat; // the place of the Eat button
} Places;

// What is at a place; an endless source has a count of INVENTORY_ENDLESS.
Stack place_stack(const Scene *scene, int place);

// place_in_hand returns what is being dragged, and place_drop_move the move that dropping it on
// `place` would make.
Stack place_in_hand(const Scene *scene);
Move place_drop_move(const Scene *scene, int place);
Move place_sweep_move(const Scene *scene); // the move that ending the sweep would make

// Whether the place is the source of a fruit that the player has none of, or too few.
bool place_lacks(const Scene *scene, int place);

// Names the place's widget.
void place_add(Scene *scene, Places *places, int place, Rect rect);

// ---- kitchen.c ----
// What the kitchen makes of the inventory: what can be cooked or served, and what to do next.

// What Cook would make, or NULL. `scene->view` may be NULL.
const Recipe *kitchen_recipe(const Scene *scene);

Move kitchen_serve_move(const Scene *scene, int order);
bool kitchen_can_serve(const Scene *scene, int order);

// kitchen_faint_fruit returns the fruit that the chosen recipe's pattern shows in a cell, or NULL.
// kitchen_is_wrong says whether the cell holds something else.
const char *kitchen_faint_fruit(const Scene *scene, int cell);
bool kitchen_is_wrong(const Scene *scene, int cell);

// Names the first faint cell that is still to be filled, for a screen reader.
Phrase kitchen_missing(const Scene *scene);

// The item that the chosen recipe lacks first, whose grey slot is marked; or ITEM_NONE.
int kitchen_fruit_to_earn(const Scene *scene);

// The one sentence that says what to do now.
Guidance kitchen_next_step(const Scene *scene);

// The fruit that today's open orders need, and that is neither in the basket nor in the grid.
Reward kitchen_lacks(const Scene *scene);

// ---- drawing.c ----
// The look of the inventory's places, and of what flies over them.

// Names a place, and draws it.
void inventory_show_place(Scene *scene, Places *places, int place, Rect rect);

void inventory_draw_floating(Scene *scene, const Places *places);

// ---- hand.c ----
// Turns what the player did to the places into moves.

// Starts the animations of whatever has changed, however it came about: a move, undo or redo.
void hand_notice_changes(Scene *scene);

// Shows a recipe as faint cells, or hides it if it is shown.
void hand_choose(Scene *scene, const Recipe *recipe);

void hand_act(Scene *scene, const Places *places);

// ---- basket.c ----
// The strip under the grid: every source but the apple, and the two buttons that tidy up.

// Cuts the basket's room off the bottom of `*area`. However much is in the basket, it has no pages.
Rect basket_lay_out(const Scene *scene, Rect *area);
void basket_view(Scene *scene, Places *places, Rect rect);
void basket_buttons(Scene *scene, Rect rect); // Sort and Clear

// ---- book.c ----
// The recipe book.

extern const GameOverlay recipe_book;

// ---- orchard.c ----
// What the kitchen shows on the main menu: the player's trees, and the orders that are open.

extern const MenuPart kitchen_on_menu;

Phrase orchard_tree_picture(int number); // trees count from 0, in the order of planting

// ---- view.c ----

void inventory_view(Scene *scene);
int inventory_first_pictures(Scene *scene, NamedPicture *pictures);
