// Drag sources and drop targets. A thing can be dragged with the button held, picked up with one
// click and put down with another, or carried with Enter and the arrows; and what a click has
// picked up can be swept over several places. The toolkit only reports where it was lifted and
// where it landed: nothing moves until then, so a cancelled drag cannot lose or copy anything.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    WidgetId id; // of a widget named in this pass; 0 for a place that is not shown
    Rect rect;
    bool filled; // there is something to lift
    bool takes;  // a sweep may leave some of what is carried here
} DragPlace;

typedef enum { DRAG_NONE, DRAG_HELD, DRAG_CARRIED, DRAG_KEYBOARD } DragMode;

enum { DRAG_SWEEP_LIMIT = 16 };

// Lives in the view's state. Start from {0}.
typedef struct {
    DragMode mode;
    int origin;         // index of a place
    int target;         // the place under the thing, or -1
    unsigned modifiers; // when it was lifted
    Point point;        // where the thing is
    bool armed;         // the button is down, and moving will start a drag
    unsigned press_modifiers;
    Button sweeper;                           // the button of the last sweep
    int swept[DRAG_SWEEP_LIMIT], swept_count; // the places that it has passed, in order
    bool has_left_origin;
} Drag;

typedef enum {
    DRAG_NOTHING,
    DRAG_PICKED,  // by a click or Enter; the view may set the mode back to DRAG_NONE
    DRAG_DROPPED, // on `target`, which may be -1 or the origin
    DRAG_SWEPT,   // it is still carried; the view sets `swept_count` back to 0
    DRAG_CANCELLED
} DragEvent;

// A drag whose place is no longer among them is cancelled. Call once a pass, after naming the
// places' widgets and before anything else looks at the keys.
DragEvent drag_update(Ui *ui, Drag *drag, const DragPlace *places, int count);
void drag_cancel(Drag *drag);

// The widget that a key is about: the one under the pointer, unless the focus ring is showing or
// a text field has the focus.
WidgetId drag_key_target(const Ui *ui);
