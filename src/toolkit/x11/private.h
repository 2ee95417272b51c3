// What the files of this folder share. Nothing outside includes this.
#pragma once

#include "base/buffer.h"
#include "toolkit/x11/window.h"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <cairo.h>

typedef enum {
    ATOM_PROTOCOLS,
    ATOM_DELETE_WINDOW,
    ATOM_PING,
    ATOM_NAME,
    ATOM_ICON,
    ATOM_PID,
    ATOM_STATE,
    ATOM_FULL_SCREEN,
    ATOM_MAXIMIZED_ACROSS,
    ATOM_MAXIMIZED_DOWN,
    ATOM_SETTINGS,
    ATOM_SETTINGS_OWNER,
    ATOM_NEW_MANAGER,
    ATOM_TYPE,
    ATOM_TYPE_NORMAL,
    ATOM_SUPPORTED,
    ATOM_UTF8,
    ATOM_PLAIN_UTF8,
    ATOM_PLAIN,
    ATOM_LATIN,
    ATOM_CLIPBOARD,
    ATOM_INCR,
    ATOM_SPARE,
    ATOM_TARGETS,
    ATOM_DND_AWARE,
    ATOM_DND_ENTER,
    ATOM_DND_POSITION,
    ATOM_DND_STATUS,
    ATOM_DND_DROP,
    ATOM_DND_FINISHED,
    ATOM_DND_SELECTION,
    ATOM_DND_TYPE_LIST,
    ATOM_DND_COPY,
    ATOM_URI_LIST,
    ATOM_MULTIPLE,
    ATOM_TIMESTAMP,
    ATOM_TEXT,
    ATOM_MANAGER,
    ATOM_SAVE_TARGETS,
    ATOM_ACCESSIBILITY_BUS,
    ATOM_MAIL,
    ATOM_MAIL_HELD,
    ATOM_ACTIVE,
    ATOM_DESKTOP,
    ATOM_CURRENT_DESKTOP,
    ATOM_PNG,
    ATOM_JPEG,
    ATOM_WEBP,
    ATOM_BMP,
    ATOM_GIF,
    ATOM_TIFF,
    ATOM_COUNT
} AtomName;

typedef struct {
    XkbDescPtr names; // the keys' names; slow to get, so fetched when first needed
    XIM method;
    XIC context;
    bool typing;

    // Counts the keys that the input method has kept, and may be holding as unfinished text.
    int keys_kept;

    bool stands_in; // the method is not the one that the player asked for
    char *phrase;   // the last text that was too long for an Input
    bool down[256];
} Keyboard;

typedef struct {
    Window source;
    Atom type; // the form in which we would take the drop, or None
    Point root_point;
} FileDrop;

// A selection on its way to us.
typedef struct {
    Atom type;
    bool is_latin; // the content is in Latin-1
    Buffer content;
    Atom property;  // where it is arriving in pieces; else None
    Atom abandoned; // the property of a transfer that a newer one has overtaken
} Transfer;

// A selection of ours.
typedef struct {
    Buffer text;
    Time since;
} OwnedSelection;

enum { HELD_SENDER_LIMIT = 32 };

// Where messages from other copies of the program arrive, and what is known of one that was sent.
typedef struct {
    Phrase address;
    Atom selection;                 // the selection that is named for the address, or None
    OwnedSelection ownership;       // of that selection; it has no text
    Buffer message;                 // the last message that came
    Window held[HELD_SENDER_LIMIT]; // the envelopes of the senders who are waiting
    int held_count;

    Window envelope, receiver; // of the message that was sent
} Mailbox;

enum { TRANSFER_PRIMARY, TRANSFER_CLIPBOARD, TRANSFER_DROP, TRANSFER_COUNT };

struct AppWindow {
    Display *display;
    Window id, root;
    Atom atoms[ATOM_COUNT];
    cairo_surface_t *surface;
    Size size;
    double resource_scale; // by Xft.dpi; 0 until it has been read
    Window settings_owner; // the XSETTINGS daemon's window, or None
    Rect before_full_screen;
    bool disconnected, focused, full_screen, ping_waiting;
    bool maximized_across, maximized_down;
    XEvent ping;
    Cursor cursors[POINTER_SHAPES];
    Pointer pointer;
    Phrase title;
    Keyboard keyboard;
    FileDrop drop;
    Mailbox mailbox;
    Transfer transfers[TRANSFER_COUNT];
    OwnedSelection copied, selected; // the clipboard, and PRIMARY
    Time last_time;                  // the server's time at the last input
    Micros grabbed;                  // since when another program has held the keyboard; else 0
};

// talk.c sends a ClientMessage about `subject`, which goes to the window manager if `to` is the
// root.
void send_message(AppWindow *window, Window to, Window subject, AtomName type, const long data[5]);

// Whether a property that lists atoms has `atom` among them.
bool property_has_atom(AppWindow *window, Window owner, Atom property, Atom atom);

// Reads the first number of a property. False if it has none.
bool property_number(AppWindow *window, Window owner, AtomName property, unsigned long *number);

// manners.c sets what window managers expect to find on a window.
void manners_introduce(AppWindow *window, const WindowSpec *spec, int geometry_flags);
void manners_ask_for_state(AppWindow *window, const WindowSpec *spec); // before it is mapped
void manners_come_forward(AppWindow *window);
void manners_read_state(AppWindow *window); // call it when the window manager has changed the state

// scale.c follows the desktop's settings.
// Returns true if the event may have changed the desktop's style.
bool scale_take_event(AppWindow *window, const XEvent *event);

// keyboard.c names the keys, and talks to the input method.
unsigned keyboard_modifiers(unsigned state);
Input keyboard_translate(AppWindow *window, XKeyEvent *event);
bool keyboard_filter(AppWindow *window, XEvent *event); // true if the input method has taken it
// Has the input method give up its unfinished text, as typed text; INPUT_NONE if there is none.
Input keyboard_finish_composing(AppWindow *window);
RawKey keyboard_raw(XKeyEvent *event);
void keyboard_forget_layout(Keyboard *keyboard);
void keyboard_free(Keyboard *keyboard);

// selection.c asks other programs for what is pasted or dropped.
void selection_ask(AppWindow *window, Atom selection);
Event selection_take_answer(AppWindow *window, const XSelectionEvent *answer);
Event selection_take_piece(AppWindow *window, const XPropertyEvent *change);

// The best of the listed types for a picture or a file, or None.
Atom selection_choose(const AppWindow *window, const Atom *types, int count);
Atom selection_choose_in(AppWindow *window, Window owner, Atom property);

// offer.c gives other programs what has been copied.
void offer_give(AppWindow *window, const XSelectionRequestEvent *request);

void offer_answer(AppWindow *window, const XSelectionRequestEvent *request, Atom property);

// mail.c takes messages from other copies of the program.
Event mail_receive(AppWindow *window, const XSelectionRequestEvent *request);

// xdnd.c receives drops.
void xdnd_take_message(AppWindow *window, const XClientMessageEvent *message);
Event xdnd_take_data(AppWindow *window, Input input); // `input` holds what was dropped
