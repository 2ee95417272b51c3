// The player's grip on a grid of stacks, in the inventory and in the Café: what the drags, clicks
// and keys mean, and the animations that follow. The first GRID_CELLS places are the cells.
#pragma once

#include "base/phrase.h"
#include "games/cells.h"

// What the view keeps of the player's grip from pass to pass. Start from {0}.
typedef struct {
    Drag drag;

    // The grip itself makes the next change of the cells, and keeps what is left in hand.
    bool holds_on;

    Micros landed[GRID_CELLS], bitten[GRID_CELLS];
    Micros dropped; // when a stack began to fly home from `drag.point`
    Phrase report;  // what the last gesture did, for a screen reader
} Grip;

// The places that the view has named in this pass, and the commands that act on them.
typedef struct {
    const DragPlace *places;
    const Response *responses;
    int count;
    const Command *eat, *send;
    Rect eat_place; // the place of the Eat button, from grip_make_room_to_eat
} GripPlaces;

typedef enum {
    GESTURE_NONE,
    GESTURE_PICK,
    GESTURE_DROP, // a stack has landed; `to` is -1 if that is no place, or the drag was cancelled
    GESTURE_SWEEP,
    GESTURE_SEND, // a key has sent a stack to a cell, with nothing in hand
    GESTURE_EAT,
} GestureKind;

typedef struct {
    GestureKind kind;
    int from, to;
} Gesture;

// Starts the animations of a change in the cells. Call it whenever they have changed.
void grip_notice(Grip *grip, const Ui *ui, const Stack *before, const Stack *now);

Gesture grip_take_input(Ui *ui, Grip *grip, GripPlaces named);
bool grip_has_lifted(const Grip *grip, int place);

// While a click holds a stack there is an Eat button. This cuts its place off `*source`, which is
// that of the apples, and returns it.
Rect grip_make_room_to_eat(const Ui *ui, const Grip *grip, Rect *source);

// Has a screen reader say these words, even if they are the same as the last.
void grip_say(Grip *grip, const char *words);

// Has a screen reader say what a gesture did, and where. `stack` is what it moved, in words.
void grip_report(Grip *grip, Gesture gesture, const char *stack);

// Draws the crumbs, and the stack in hand, whose home is `origin`. Call it last, since they lie
// over everything.
void grip_draw(Ui *ui, const Grip *grip, const Grid *grid, Rect origin, const char *picture,
               int count);
