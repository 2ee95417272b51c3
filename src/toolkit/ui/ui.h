// The core of the toolkit, which is immediate-mode: there are no widget objects. A view is a
// function that draws the state and asks, as it names each widget, what the player did to it.
//
// One run of the view is a pass. It records a display list, and a flat table of the widgets that it
// named. The next event is resolved against that table, so the player always acts on what was last
// described; the same table gives the Tab order and --inspect.
#pragma once

#include "base/phrase.h"
#include "toolkit/gfx/pictures.h"
#include "toolkit/gfx/typesetter.h"
#include "toolkit/ui/input.h"
#include "toolkit/ui/theme.h"

typedef uint64_t WidgetId; // the hash of a widget's name; 0 for none

typedef enum { POINTER_ARROW, POINTER_HAND, POINTER_GRAB, POINTER_TEXT, POINTER_SHAPES } Pointer;

enum {
    WIDGET_DISABLED = 1,
    WIDGET_MOUSE_ONLY = 2,  // Tab passes it by
    WIDGET_CLICK_FOCUS = 4, // a click gives it the focus
    WIDGET_SELECTED = 8,    // a toggle that is on, or the chosen one of several
    WIDGET_CHECKABLE = 16,  // it is a toggle, to a screen reader
    WIDGET_PRIMARY = 32,    // the main action, where a dialog without a field starts its focus
};

// What a view says about a widget. The strings are copied; only `name` is required.
typedef struct {
    const char *name; // such as "cell.4" or "menu.new"; scripts see it in --inspect
    Rect rect;
    const char *text, *tooltip;
    unsigned flags;
    Pointer pointer;
    const char *spoken; // for a screen reader, where the text alone would not do
} Widget;

typedef struct {
    bool hovered;
    bool held;           // the left button went down on it and is still down
    bool focused;        // it has the focus and the keyboard is in use, so a ring should be drawn
    bool pressed;        // the left button has just gone down on it
    bool released;       // the left button, which went down on it, has just gone up anywhere
    bool fired;          // it has just been clicked, or pressed with Enter or Space
    bool double_clicked; // the second of two quick clicks has fired it
    bool right_fired, middle_fired;
    int wheel;
} Response;

typedef struct {
    WidgetId id;
    Rect rect;
    size_t name, text, tooltip, spoken; // offsets in the table's `strings`
    unsigned flags;
    Pointer pointer;
    int layer;
} WidgetEntry;

enum { UI_LAYER_LIMIT = 6, UI_MEASURE_LIMIT = 64 };

// A rectangle with this y is not shown, and neither is anything that is cut from it.
enum { UI_NOWHERE = -10 * 1000 * 1000 };

typedef struct {
    WidgetEntry *entries;
    int count, capacity;
    Buffer strings;
    int top; // the number of modal layers
} WidgetTable;

// Everything that a view is given. Its members are grouped by who may change them.
typedef struct {
    // ---- A view may read these. ----
    Size size;           // of the window, in pixels
    double scale;        // the desktop's factor for high-density screens
    double unit;         // pixels to a unit of the theme; see ui_px
    Micros now;          // when this pass began
    bool hidden;         // the window is not mapped
    bool desktop_motion; // the desktop allows animations
    bool has_reader;     // a screen reader, a magnifier or the like is listening
    bool copy_failed;    // the last text in `copied` did not reach the clipboard

    // What the player has just done. Its kind turns to INPUT_NONE once it has been used.
    Input input;

    Point pointer;       // where the pointer is, or was when it left the window
    Point press_point;   // where the left button last went down
    bool pointer_inside; // the pointer is in the window
    bool left_down;      // the left button is being held
    bool dragging;       // a drag (drag.h) has something lifted
    WidgetId hot;        // the widget under the pointer
    WidgetId active;     // the widget on which the left button is being held

    // ---- A view may set these, and they last until it sets them again. ----
    Phrase title;   // of the window
    Phrase address; // at which the window takes messages from toolkit_send; empty for none
    bool wants_quit, wants_full_screen_toggle;
    bool motion;      // animations are on; the loop sets it whenever `desktop_motion` changes
    bool focus_shown; // the keys were used after the pointer, so the focus ring is drawn
    Buffer copied;    // text for the clipboard; the loop takes it and clears it

    // The time of a frame that is drawn in any case, such as a game's tick. Animation frames are
    // spaced from it, so that none falls just before or after such a frame.
    Micros beat;

    // While this is true, those who have sent a message stay in toolkit_wait_for_receiver.
    bool holds_senders;

    // While this is true, widgets are named but not drawn, because something will hide them.
    bool backdrop;

    // While this is set, a screen reader says it before each widget. It is the caption that a
    // sighted player reads beside them.
    const char *caption;

    // ---- A view may set these for one pass. ----
    bool unsettled;  // what has been described is out of date, so the view must run again at once
    bool takes_text; // keys should go through the input method
    Rect keep_clear; // no tooltip may cover this

    // ---- A pass produces these, for the loop and for tests to read. ----
    DisplayList list;
    WidgetTable table;
    Micros deadline; // when to run the view again even if nothing happens
    bool animating;  // ui_animate was called
    bool busy;       // ui_busy was called
    int truncated;   // the number of texts that did not fit
    Buffer news;     // a line for each ui_announce
    Buffer selected; // text that has just been selected, for other programs' middle click

    // ---- The toolkit's own. ----
    Typesetter *typesetter; // borrowed
    Pictures pictures;      // a view may pass it to the functions of pictures.h
    struct UiInternals *own;
} Ui;

void ui_init(Ui *ui, Typesetter *typesetter);
void ui_free(Ui *ui);

// One pass is ui_begin, then the view, then ui_end. `input` may be NULL.
void ui_begin(Ui *ui, const Input *input);
void ui_end(Ui *ui);

WidgetId ui_id(const char *name);

// Returns the enabled widget with that id, or NULL.
const WidgetEntry *ui_find(const WidgetTable *table, WidgetId id);

const char *ui_hovered_name(const Ui *ui); // "" if no widget is under the pointer

Response ui_widget(Ui *ui, const Widget *widget);

// Has a screen reader say this, unless the last frame announced it too.
void ui_announce(Ui *ui, const char *text);

static inline bool ui_is_nowhere(Rect rect) {
    return rect.y < UI_NOWHERE / 2;
}

// The widget with the keyboard focus; see focus.h.
WidgetId focus_current(const Ui *ui);

// Keeps the second click of a double-click from reaching the widget that was just clicked. Call it
// when that widget now stands for something else under the same name.
void ui_forget_clicked(Ui *ui);

// Uses up a click that has been acted on. No widget that is named later in this pass fires, even
// one of the same name, and neither does the second click of a double-click.
void ui_use_click(Ui *ui);

// Whether a text field is being edited, and so takes the keys that type.
bool ui_is_editing(const Ui *ui);

// Starts a modal layer: every widget named so far is disabled, and keys go to what follows.
void ui_modal(Ui *ui, const char *name);

// Whether the layer being described is the one that takes input.
bool ui_on_top(const Ui *ui);

// The key pressed in this pass, if the current layer may have it and nobody has used it; or NULL.
const Input *ui_pending_key(const Ui *ui);
void ui_use_key(Ui *ui);

// Returns true, and uses the key up, if it was pressed with exactly these modifiers.
bool ui_key(Ui *ui, int key, unsigned modifiers);

// Works as ui_key does, but a key that is held down counts only the first time.
bool ui_key_once(Ui *ui, int key, unsigned modifiers);

int ui_px(const Ui *ui, double units);
Rect ui_window(const Ui *ui);

// Returns the eased progress, from 0 to 1, of an animation that began at `start`, and asks for
// frames until that is 1. It runs a frame ahead, so that the very first frame shows a change. With
// motion off, or a `start` of 0, it is 1 at once.
double ui_progress(Ui *ui, Micros start, int milliseconds);
void ui_animate(Ui *ui); // asks for another frame
void ui_busy(Ui *ui);    // says that the screen is not final: a job or a short wait is under way
void ui_wake_at(Ui *ui, Micros time);

Pointer ui_pointer_shape(const Ui *ui);
