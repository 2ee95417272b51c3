// Publishes the widget table to screen readers, over AT-SPI. Nothing is loaded unless the desktop
// has accessibility on, and all of it then runs on a thread of its own, until the process ends.
#pragma once

#include "toolkit/access/reader_action.h"

// Starts waiting, on a thread, for accessibility to come on. Call it once. With no session bus it
// is on only if `has_own_bus`: the display names a bus for accessibility.
void access_start(const char *application, bool has_own_bus);

// Whether a screen reader is listening. Accessibility may be on without one.
bool access_has_reader(void);

// Whether accessibility has come on. The loop is woken when it does.
bool access_is_on(void);

// Tells the screen readers about the frame. Call it after each one while accessibility is on.
// `origin` is the window's place on the screen.
void access_publish(const Ui *ui, Point origin, bool has_keyboard);

// Offers a key to the screen readers, who see each one first. True if one has taken it, and then
// the program must ignore it.
bool access_takes_key(const RawKey *key);

// Returns the next thing that a screen reader wants done, or an action with no widget. The loop is
// woken when there is one, and the caller frees its text.
ReaderAction access_take_action(void);
