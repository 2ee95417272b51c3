// The program's one window, and X events turned into our own.
#pragma once

#include "base/error.h"
#include "toolkit/ui/ui.h"

typedef struct AppWindow AppWindow;

typedef enum {
    EVENT_NONE,
    EVENT_INPUT,
    EVENT_RESIZE,
    EVENT_STYLE,
    EVENT_EXPOSE,
    EVENT_SHOWN,
    EVENT_HIDDEN,
    EVENT_CLOSE,
    EVENT_DISCONNECTED,
} EventKind;

typedef struct {
    EventKind kind;
    Input input;
    Rect rect; // the part that an EVENT_EXPOSE has uncovered
    RawKey raw;
} Event;

typedef struct {
    Size size;                // in pixels
    const char *geometry;     // as --geometry, overriding `size`; or NULL
    const char *name, *title; // in ASCII
    bool full_screen, maximized;
} WindowSpec;

bool window_geometry_is_valid(const char *geometry);

// Connects to the display. Returns NULL with an error if there is none.
AppWindow *window_connect(Error *error);
void window_show(AppWindow *window, const WindowSpec *spec);
void window_free(AppWindow *window);

// What the desktop asks of its programs.
typedef struct {
    double scale; // pixels to a unit
    bool motion;
} DesktopStyle;

// Reads the desktop's style. From the first call on, a change of it gives an EVENT_STYLE.
DesktopStyle window_desktop_style(AppWindow *window);

int window_descriptor(const AppWindow *window);
unsigned long window_id(const AppWindow *window);
Size window_size(const AppWindow *window);

// Asks the X server where the window is on the screen.
Point window_origin(const AppWindow *window);

bool window_has_keyboard(const AppWindow *window);
void *window_surface(const AppWindow *window); // a cairo_surface_t that the window owns

// Whether an event is waiting. Xlib keeps a queue of its own, which polling cannot see.
bool window_has_event(AppWindow *window);

// Returns when there will be an event although the X server sends none, or NEVER.
Micros window_deadline(const AppWindow *window);

// Takes the next waiting event. Most of X's mean nothing to us, and give EVENT_NONE.
Event window_next_event(AppWindow *window);

// Whether the root window names a bus for accessibility, as it does under a bare startx.
bool window_has_accessibility_bus(const AppWindow *window);

// Returns once the X server has drawn everything sent so far.
void window_sync(AppWindow *window);

void window_flush(AppWindow *window);

// Answers a waiting _NET_WM_PING. It is called at the end of a frame, so that a client who gets the
// answer knows that all the events sent before its ping have been acted on, drawn and described.
void window_answer_ping(AppWindow *window);

void window_set_icon(AppWindow *window, const Pictures *pictures, const char *name);
void window_set_title(AppWindow *window, const char *title);
void window_set_pointer(AppWindow *window, Pointer pointer);
void window_set_typing(AppWindow *window, bool typing);
bool window_copy(AppWindow *window, const char *text);   // to the clipboard; false if that failed
void window_select(AppWindow *window, const char *text); // offers the text to a middle click

// Call this before acting on input that did not come from the X server, such as a screen reader's.
// A copy bears the time of the last input, and the server ignores one that is older than another
// program's.
void window_renew_time(AppWindow *window);

// Gives what has been copied to a clipboard manager, so that it outlasts the program.
void window_hand_over_clipboard(AppWindow *window);

void window_hide(AppWindow *window);
void window_toggle_full_screen(AppWindow *window);
bool window_is_full_screen(const AppWindow *window);
bool window_is_maximized(const AppWindow *window); // both ways

// Whether it fills the screen, or is maximised either way.
bool window_is_stretched(const AppWindow *window);

// Takes the messages that are sent to `address` from now on; an empty one stops that. Each brings
// the window to the front, and arrives as an Input.
void window_listen(AppWindow *window, const char *address);

// Lets go of all who have sent a message.
void window_release_senders(AppWindow *window);

bool window_has_listener(AppWindow *window, const char *address);

// Sends a message to the window that listens at `address`. False if none has taken it in time.
bool window_send(AppWindow *window, const char *address, Bytes message, Micros patience);

// Returns what has become of a message that was taken. While it is held, asking waits a moment.
MailState window_mail_state(AppWindow *window);
