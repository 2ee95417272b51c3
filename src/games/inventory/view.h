// The inventory's view, in three steps: lay the places out (layout.c), turn what the player did to
// them into moves (view.c), and draw them (drawing.c).
#pragma once

#include "games/inventory/inventory.h"
#include "games/scene.h"
#include "ui/drag.h"

// A place is a cell, or the source of item number `place - PLACE_SOURCES`.
enum { PLACE_SOURCES = INVENTORY_CELLS, PLACE_COUNT = PLACE_SOURCES + ITEM_LIMIT };

typedef struct {
    Drag drag;
    Inventory seen; // at the last pass
    bool has_seen;
    Micros landed[INVENTORY_CELLS], bitten[INVENTORY_CELLS];
    Micros dropped; // when a stack began to fly home from `drag.point`
    Micros refused; // when the drop on `drag.target` was refused
} InventoryView;

typedef struct {
    Grid grid;
    Rect panel, basket_title, own_title, sort, tips;
    Rect places[PLACE_COUNT]; // empty for a source that is not shown
    int main_source;          // the place of the large one
} InventoryLayout;

InventoryLayout inventory_layout(Scene *scene);

// What is at a place; an endless source has a count of INVENTORY_ENDLESS.
Stack inventory_stack_at(const Scene *scene, int place);

// What is being dragged, and the move that dropping it on `place` would make.
Stack inventory_in_hand(const Scene *scene);
Move inventory_drop_move(const Scene *scene, int place);

void inventory_draw_places(Scene *scene, const InventoryLayout *layout, const Response *responses);
void inventory_draw_floating(Scene *scene, const InventoryLayout *layout);

void inventory_view(Scene *scene);
