// Publishes the widget table to screen readers, over AT-SPI. Nothing is loaded unless the desktop
// has accessibility on, and all of it then runs on a thread of its own, until the process ends.
#pragma once

#include "toolkit/access/reader_action.h"

// Once. It does nothing if there is no session bus; else it waits for accessibility to come on.
void access_start(const char *application);

// Whether it has come on. The loop is woken when it does.
bool access_is_on(void);

// After a frame, if it is on. `origin` is the window's place on the screen.
void access_publish(const Ui *ui, Point origin, bool has_keyboard);

// A reader sees each key first. True if it has taken this one, which is then not the program's.
bool access_takes_key(const RawKey *key);

// The next thing that a reader wants done, or one with no widget. The loop is woken for it, and the
// caller frees its text.
ReaderAction access_take_action(void);
