// Drag sources and drop targets. A thing can be dragged with the button held, picked up with one
// click and put down with another, or carried with Enter and the arrows. The toolkit only reports
// where it was lifted and where it landed: nothing moves until then, so a cancelled drag cannot
// lose or copy anything.
#pragma once

#include "ui/ui.h"

typedef struct {
    WidgetId id; // of a widget named in this pass; 0 for a place that is not shown
    Rect rect;
    bool filled; // there is something to lift
} DragPlace;

typedef enum { DRAG_NONE, DRAG_HELD, DRAG_CARRIED, DRAG_KEYBOARD } DragMode;

// Lives in the view's state. Start from {0}.
typedef struct {
    DragMode mode;
    int origin;         // index of a place
    int target;         // the place under the thing, or -1
    unsigned modifiers; // when it was lifted
    Point point;        // where the thing is
    bool armed;         // the button is down, and moving will start a drag
    unsigned press_modifiers;
} Drag;

typedef enum {
    DRAG_NOTHING,
    DRAG_PICKED,  // by a click or Enter; the view may set the mode back to DRAG_NONE
    DRAG_DROPPED, // on `target`, which may be -1 or the origin
    DRAG_CANCELLED
} DragEvent;

// Call once a pass, after naming the places' widgets and before anything else looks at the keys.
DragEvent drag_update(Ui *ui, Drag *drag, const DragPlace *places, int count);
