// The player's grip on a grid of stacks, in the inventory and in the Café: what the drags, clicks
// and keys mean, and the animations that follow. The first GRID_CELLS places are the cells.
#pragma once

#include "games/cells.h"

// Lives in the view's state. Start from {0}.
typedef struct {
    Drag drag;
    bool holds_on; // the next change of the cells is its own doing, and the rest stays in hand
    Micros landed[GRID_CELLS], bitten[GRID_CELLS];
    Micros dropped; // when a stack began to fly home from `drag.point`
} Grip;

// What one pass has named.
typedef struct {
    const DragPlace *places;
    const Response *responses;
    int count;
    const Command *eat, *send;
    Rect source; // of the apples; the Eat button lies over a corner of it
} GripPlaces;

typedef enum {
    GESTURE_NONE,
    GESTURE_PICK,
    GESTURE_DROP, // `to` is -1 if it is no place, or the drag was cancelled
    GESTURE_SWEEP,
    GESTURE_SEND, // to a cell, by its key, with nothing in hand
    GESTURE_EAT,
} GestureKind;

typedef struct {
    GestureKind kind;
    int from, to;
} Gesture;

// To be told when the cells have changed.
void grip_notice(Grip *grip, const Ui *ui, const Stack *before, const Stack *now);

Gesture grip_take_input(Ui *ui, Grip *grip, GripPlaces named);
bool grip_has_lifted(const Grip *grip, int place);

// The crumbs, and the stack in hand, whose home is `origin`. They lie over everything.
void grip_draw(Ui *ui, const Grip *grip, const Grid *grid, Rect origin, const char *picture,
               int count);
