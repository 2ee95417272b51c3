// The accessible objects: the application, its window, and a child for each widget of the top
// layer. They belong to the thread that runs GLib's main loop.
#pragma once

#include "toolkit/access/reader_action.h"

// A copy of a frame's widgets, which the main thread hands to the thread of the accessible objects.
typedef struct {
    WidgetTable table;
    Buffer news;
    Phrase title;
    Rect window;
    WidgetId focus;
    int caret; // in bytes, if the focused widget is a text field
    bool has_keyboard;
} Snapshot;

// Loads ATK and joins the bus. False if the system lacks either.
bool tree_open(const char *application, TakeAction *take_action);

// Whether any reader has asked for events. Unlike the rest, any thread may call it.
bool tree_has_reader(void);

// Shows a key to the readers. True if one of them has taken it.
bool tree_offer_key(const RawKey *key);

// Brings the objects up to date, and tells the readers what has changed. It takes the snapshot
// over.
void tree_show(Snapshot *snapshot);
