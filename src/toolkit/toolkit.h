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

// Everything in it is borrowed, and `state` is handed to each function.
typedef struct {
    const char *name;  // in lower case, for the window manager and messages; or that of its file
    const char *title; // the window's class, and its title until a view sets another
    View *view;
    void *state;

    // The rest are optional.
    Size size;            // in the theme's units
    const char *geometry; // "800x600+0+0", in pixels, instead of that
    double scale;         // pixels to a unit, instead of what the desktop says
    bool inspect;         // describe each frame on standard output
    const char *icon;     // the name of a picture
    LoadPicture *load_picture;
    // Lets time act, at every wake-up before a frame; and does what can wait until it is out. Each
    // returns whether the view must run again.
    bool (*update)(void *state);
    bool (*after_frame)(void *state);
    void (*describe)(void *state, Buffer *json); // adds members to a line of --inspect

    bool full_screen; // at the start
} Program;

// All of a simple program's main(). It takes --inspect, and returns the exit status.
int toolkit_run(Program program, int argc, char **argv);

// The same in steps, for a program that loads its state while the fonts are being found.
typedef struct Toolkit Toolkit;

// Call it before any thread starts: from here on SIGINT, SIGTERM and SIGHUP end the loop, and
// wake_loop rouses it. NULL, with the error, if there is no display.
Toolkit *toolkit_open(Error *error);
Ui *toolkit_ui(Toolkit *toolkit);

// Shows the window until it is closed or a view wants to quit. False, with the error, if the X
// server went away instead.
bool toolkit_loop(Toolkit *toolkit, const Program *program, Error *error);

// The size in units that the player has given the window; zero if there is none to remember.
Size toolkit_chosen_size(const Toolkit *toolkit);
bool toolkit_is_full_screen(const Toolkit *toolkit);
void toolkit_close(Toolkit *toolkit);

bool toolkit_geometry_is_valid(const char *geometry);

// Gives a message to another copy of the program on this display: the one whose view has set
// `ui->address` to this. Its window comes to the front. False if none has taken it in time.
bool toolkit_send(Toolkit *toolkit, const char *address, Bytes message, Micros patience);
