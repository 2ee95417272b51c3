// What the toolkit remembers from one pass to the next. It is not installed, and no view sees it.
#pragma once

#include "toolkit/ui/ui.h"

// The window's widgets are layer 0, and each ui_modal starts another.
typedef struct {
    WidgetId id;          // the hash of the layer's name
    WidgetId focus;       // where the player has moved the focus, or 0
    WidgetId first_focus; // which has the focus while `focus` is 0
} Layer;

// What a column (layout.h) found out about its rows in the last pass. Heights are in pixels.
typedef struct Measure {
    WidgetId id;  // the hash of the column's name
    Phrase name;  // a copy of it
    int64_t pass; // in which it was last used
    int least;    // the height of its rows when none is stretched
    int give;     // how much more its flexible rows would take
    int wanted;   // the sum of those two and the pinned strips
    int pages, page;
} Measure;

// The text field (field.h) that has the focus.
typedef struct {
    WidgetId id; // 0 if no field has it
    char text[4096];
    Phrase original;   // the text when editing began
    int caret, anchor; // byte offsets; the selection lies between them

    // The last pass told the view of an edit, which the view may have refused or amended.
    bool awaits_answer;
} Editor;

// The last click, for as long as another could make it a double one.
typedef struct {
    bool recent; // there is such a click
    bool second; // it was itself the second of two
    uint32_t time;
    Point point;
    WidgetId widget;
} Click;

typedef struct UiInternals {
    int64_t pass;     // counts the passes
    WidgetTable last; // the table of the pass before, against which input is resolved
    Layer layers[UI_LAYER_LIMIT];
    Measure measures[UI_MEASURE_LIMIT];
    Editor editor;
    Click click;

    // Each of these names a widget for one pass.
    WidgetId released;  // the left button, which went down on it, has gone up
    WidgetId fired;     // it has been clicked, or pressed by a key
    WidgetId fire_next; // a key has pressed it after the view ran, so it fires in the next pass

    // The right or the middle button: which one, the widget that it is held on, and the widget
    // that it has clicked in this pass.
    Button other_button;
    WidgetId right_active, right_fired;

    // The widget that the player has moved the pointer onto. Unlike Ui.hot, it is 0 when a widget
    // has merely appeared under a pointer at rest.
    WidgetId pointed;

    // Where the pointer was at the last key, and whether the player has ever moved it in the
    // window.
    Point pointer_at_key;
    bool pointer_was_used;

    // Whether a drag had something lifted in the last pass, and how far the wheel has turned since
    // with the left button down. Only a list heeds that wheel.
    bool was_dragging;
    int drag_wheel;

    // The list at whose edge a dragged thing is held, and when it next scrolls by a row.
    WidgetId edge_list;
    Micros edge_due;

    // The widget whose tooltip is being waited for, and since when.
    WidgetId resting;
    Micros resting_since;
} UiInternals;

// Says whether a client of the accessibility bus is listening. The focus ring shows from then on,
// unless the player has been using the pointer.
void ui_note_reader(Ui *ui, bool has_reader);

// Works out the theme's unit from the window's size and the scale. Every pass begins with it.
void ui_settle_unit(Ui *ui);
