// Drag sources and drop targets. A thing can be dragged with the button held, picked up with one
// click and put down with another, or carried with Enter and the arrows; and what a click has
// picked up can be swept over several places. The toolkit only reports where it was lifted and
// where it landed: nothing moves until then, so a cancelled drag cannot lose or copy anything.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    WidgetId id; // a widget named in this pass, or 0 for a place that is not shown
    Rect rect;
    bool filled; // there is something to lift
    bool takes;  // a sweep may leave some of what is carried here
} DragPlace;

typedef enum { DRAG_NONE, DRAG_HELD, DRAG_CARRIED, DRAG_KEYBOARD } DragMode;

enum { DRAG_SWEEP_LIMIT = 16 };

// The state of a drag, which the view keeps from pass to pass. Start from {0}.
typedef struct {
    DragMode mode;
    int origin;         // the index of the place that the thing was lifted from
    int target;         // the index of the place under the thing, or -1
    unsigned modifiers; // the keys that were held when the thing was lifted
    Point point;        // where the thing is
    bool armed;         // the button is down, and moving will start a drag
    unsigned press_modifiers;
    Button sweeper;                           // the button of the last sweep
    int swept[DRAG_SWEEP_LIMIT], swept_count; // the places that the sweep has passed, in order
    bool has_left_origin;
} Drag;

typedef enum {
    DRAG_NOTHING,
    DRAG_PICKED,  // a click or Enter has lifted a thing; to refuse, set the mode to DRAG_NONE
    DRAG_DROPPED, // the thing has landed on `target`, which may be -1 or the origin
    DRAG_SWEPT,   // a sweep has ended with the thing still carried; set `swept_count` back to 0
    DRAG_CANCELLED
} DragEvent;

// Follows the player's dragging among `places`. Call it once a pass, after naming the places'
// widgets and before anything else looks at the keys. A drag whose origin is no longer among the
// places is cancelled.
DragEvent drag_update(Ui *ui, Drag *drag, const DragPlace *places, int count);
void drag_cancel(Drag *drag);

// Whether a press on that place would begin a sweep with what is carried. It never does on the
// place that the thing came from: a press there begins a drag, as it would with an empty hand.
bool drag_can_sweep_from(const Drag *drag, const DragPlace *places, int place);

// The widget that a key is about: the one under the pointer, unless the focus ring is showing or a
// text field has the focus.
WidgetId drag_key_target(const Ui *ui);
