// The toolkit: one window, its event loop, and the widgets. A program is a state and a view of it;
// docs/examples/counter.c is a whole one.
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "toolkit/ui/button.h"
#include "toolkit/ui/chart.h"
#include "toolkit/ui/choice.h"
#include "toolkit/ui/command.h"
#include "toolkit/ui/dialog.h"
#include "toolkit/ui/drag.h"
#include "toolkit/ui/field.h"
#include "toolkit/ui/focus.h"
#include "toolkit/ui/grid.h"
#include "toolkit/ui/layout.h"
#include "toolkit/ui/list.h"
#include "toolkit/ui/panel.h"
#include "toolkit/ui/passes.h"

enum { FIRST_PICTURE_LIMIT = 8 };

// What the toolkit needs to know of a program. Everything in it is borrowed, and `state` is handed
// to each of its functions.
typedef struct {
    // A lower-case name for the window manager and for messages. It defaults to that of the
    // program's file.
    const char *name;

    const char *title; // the window's class, and its title until a view sets another
    View *view;
    void *state;

    // The members from here on are optional.
    Size size;            // of the window, in the theme's units
    const char *geometry; // "800x600+0+0", in pixels; it overrides `size`
    double scale;         // pixels to a unit, instead of what the desktop says
    bool inspect;         // describe each frame on standard output
    const char *icon;     // the name of the picture for the window's icon
    LoadPicture *load_picture;
    // `update` lets time act, at every wake-up before a frame. `after_frame` does what can wait
    // until the frame is out. Each returns whether the view must run again.
    bool (*update)(void *state);
    bool (*after_frame)(void *state);
    void (*describe)(void *state, Buffer *json); // adds members to a line of --inspect

    bool full_screen; // start on the full screen

    // Names up to FIRST_PICTURE_LIMIT pictures of the first screen, and returns how many. They are
    // loaded while the fonts are being found. It may call ui_px and ui_window, but not measure
    // text.
    int (*first_pictures)(const Ui *ui, void *state, NamedPicture *pictures);

    bool maximized; // start maximised, where the window manager can do that
} Program;

// Does all that a simple program's main() needs: it opens the window, runs the loop and returns the
// exit status. It understands the argument --inspect.
int toolkit_run(Program program, int argc, char **argv);

// The functions from toolkit_open to toolkit_close are the steps of toolkit_run, for a program that
// loads its state while the fonts are being found.
typedef struct Toolkit Toolkit;

// Connects to the display. Call it before any thread starts: from here on SIGINT, SIGTERM and
// SIGHUP end the loop, and wake_loop rouses it. Returns NULL, and sets the error, if there is no
// display.
Toolkit *toolkit_open(Error *error);
Ui *toolkit_ui(Toolkit *toolkit);

// Shows the window until it is closed or a view wants to quit. Returns false, and sets the error,
// if the X server went away instead.
bool toolkit_loop(Toolkit *toolkit, const Program *program, Error *error);

// The size in units that the player has given the window; zero if there is none to remember.
Size toolkit_chosen_size(const Toolkit *toolkit);
bool toolkit_is_full_screen(const Toolkit *toolkit);
bool toolkit_is_maximized(const Toolkit *toolkit);
void toolkit_close(Toolkit *toolkit);

bool toolkit_geometry_is_valid(const char *geometry);

// Whether a program on this display takes messages at that address.
bool toolkit_has_listener(Toolkit *toolkit, const char *address);

// Gives a message to another copy of the program on this display: the one whose view has set
// `ui->address` to this. Its window comes to the front. False if none has taken it in time.
bool toolkit_send(Toolkit *toolkit, const char *address, Bytes message, Micros patience);

// Once a message has been taken, waits until that copy has drawn a frame without
// `ui->holds_senders`. A signal ends the wait.
MailState toolkit_wait_for_receiver(Toolkit *toolkit);
