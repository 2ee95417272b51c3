// Connecting, creating the window, and keeping alive when X is not.
#include "toolkit/x11/private.h"

#include "base/language.h"

#include <X11/Xutil.h>
#include <X11/cursorfont.h>
#include <cairo-xlib.h>
#include <stdlib.h>
#include <string.h>

static char *atom_names[ATOM_COUNT] = {
    [ATOM_PROTOCOLS] = "WM_PROTOCOLS",
    [ATOM_DELETE_WINDOW] = "WM_DELETE_WINDOW",
    [ATOM_PING] = "_NET_WM_PING",
    [ATOM_NAME] = "_NET_WM_NAME",
    [ATOM_ICON] = "_NET_WM_ICON",
    [ATOM_PID] = "_NET_WM_PID",
    [ATOM_STATE] = "_NET_WM_STATE",
    [ATOM_FULL_SCREEN] = "_NET_WM_STATE_FULLSCREEN",
    [ATOM_MAXIMIZED_ACROSS] = "_NET_WM_STATE_MAXIMIZED_HORZ",
    [ATOM_MAXIMIZED_DOWN] = "_NET_WM_STATE_MAXIMIZED_VERT",
    [ATOM_SETTINGS] = "_XSETTINGS_SETTINGS",
    [ATOM_NEW_MANAGER] = "MANAGER",
    [ATOM_TYPE] = "_NET_WM_WINDOW_TYPE",
    [ATOM_TYPE_NORMAL] = "_NET_WM_WINDOW_TYPE_NORMAL",
    [ATOM_SUPPORTED] = "_NET_SUPPORTED",
    [ATOM_UTF8] = "UTF8_STRING",
    [ATOM_PLAIN_UTF8] = "text/plain;charset=utf-8",
    [ATOM_PLAIN] = "text/plain",
    [ATOM_LATIN] = "STRING",
    [ATOM_DND_AWARE] = "XdndAware",
    [ATOM_DND_ENTER] = "XdndEnter",
    [ATOM_DND_POSITION] = "XdndPosition",
    [ATOM_DND_STATUS] = "XdndStatus",
    [ATOM_DND_DROP] = "XdndDrop",
    [ATOM_DND_FINISHED] = "XdndFinished",
    [ATOM_DND_SELECTION] = "XdndSelection",
    [ATOM_DND_TYPE_LIST] = "XdndTypeList",
    [ATOM_DND_COPY] = "XdndActionCopy",
    [ATOM_URI_LIST] = "text/uri-list",
    [ATOM_CLIPBOARD] = "CLIPBOARD",
    [ATOM_SPARE] = "SPARE_SELECTION",
    [ATOM_INCR] = "INCR",
    [ATOM_TARGETS] = "TARGETS",
    [ATOM_MULTIPLE] = "MULTIPLE",
    [ATOM_TIMESTAMP] = "TIMESTAMP",
    [ATOM_TEXT] = "TEXT",
    [ATOM_MANAGER] = "CLIPBOARD_MANAGER",
    [ATOM_SAVE_TARGETS] = "SAVE_TARGETS",
    [ATOM_ACCESSIBILITY_BUS] = "AT_SPI_BUS",
    [ATOM_MAIL] = "TOOLKIT_MESSAGE",
    [ATOM_MAIL_HELD] = "TOOLKIT_MESSAGE_HELD",
    [ATOM_DESKTOP] = "_NET_WM_DESKTOP",
    [ATOM_CURRENT_DESKTOP] = "_NET_CURRENT_DESKTOP",
    [ATOM_ACTIVE] = "_NET_ACTIVE_WINDOW",
    [ATOM_PNG] = "image/png",
    [ATOM_JPEG] = "image/jpeg",
    [ATOM_WEBP] = "image/webp",
    [ATOM_BMP] = "image/bmp",
    [ATOM_GIF] = "image/gif",
    [ATOM_TIFF] = "image/tiff",
};

enum { SIDE_LIMIT = 16384 };

// By default Xlib exits on the spot at every error. Our errors come from windows that have just
// vanished, a drag source's or our own, and the program must still be able to save.
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display;
    (void)error;
    return 0;
}

static int ignore_io_error(Display *display) {
    (void)display;
    return 0;
}

static void note_disconnection(Display *display, void *window) {
    (void)display;
    ((AppWindow *)window)->disconnected = true;
}

AppWindow *window_connect(Error *error) {
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        if (*XDisplayName(NULL))
            error_set(error, tr("cannot open the X display “%s”"), XDisplayName(NULL));
        else
            error_set(error, "%s", tr("cannot open an X display: DISPLAY is not set"));
        return NULL;
    }
    AppWindow *window = memory_new(sizeof *window);
    window->display = display;
    window->root = DefaultRootWindow(display);
    XSetErrorHandler(ignore_error);
    XSetIOErrorHandler(ignore_io_error);
    XSetIOErrorExitHandler(display, note_disconnection, window);
    Phrase settings_owner = phrase("_XSETTINGS_S%d", DefaultScreen(display));
    atom_names[ATOM_SETTINGS_OWNER] = settings_owner.text;
    XInternAtoms(display, atom_names, ATOM_COUNT, False, window->atoms);
    atom_names[ATOM_SETTINGS_OWNER] = NULL;
    XkbSetDetectableAutoRepeat(display, True, NULL);
    return window;
}

// Overwrites the members of `rect` that the geometry gives, and returns XParseGeometry's flags.
static int parse_geometry(const char *geometry, Rect *rect) {
    unsigned width = (unsigned)rect->width;
    unsigned height = (unsigned)rect->height;
    int flags = XParseGeometry(geometry, &rect->x, &rect->y, &width, &height);
    if (width < 1 || height < 1 || width > SIDE_LIMIT || height > SIDE_LIMIT)
        return 0;
    rect->width = (int)width;
    rect->height = (int)height;
    return flags;
}

bool window_geometry_is_valid(const char *geometry) {
    int flags = parse_geometry(geometry, &(Rect){0, 0, 1, 1});
    return flags && !(flags & WidthValue) == !(flags & HeightValue);
}

void window_show(AppWindow *window, const WindowSpec *spec) {
    Display *display = window->display;
    int screen = DefaultScreen(display);
    Size room = {DisplayWidth(display, screen), DisplayHeight(display, screen)};
    Rect rect = {0, 0, int_clamp(spec->size.width, 1, room.width),
                 int_clamp(spec->size.height, 1, room.height)};
    int flags = spec->geometry ? parse_geometry(spec->geometry, &rect) : 0;
    rect.x += flags & XNegative ? room.width - rect.width : 0;
    rect.y += flags & YNegative ? room.height - rect.height : 0;
    window->size = (Size){rect.width, rect.height};

    // With no background and this gravity, X leaves the old pixels alone in a resize: no flicker.
    XSetWindowAttributes attributes = {
        .bit_gravity = NorthWestGravity,
        .event_mask = ExposureMask | StructureNotifyMask | KeyPressMask | KeyReleaseMask |
                      ButtonPressMask | ButtonReleaseMask | PointerMotionMask | EnterWindowMask |
                      LeaveWindowMask | FocusChangeMask | PropertyChangeMask | KeymapStateMask};
    window->id = XCreateWindow(display, window->root, rect.x, rect.y, (unsigned)rect.width,
                               (unsigned)rect.height, 0, CopyFromParent, InputOutput,
                               CopyFromParent, CWBitGravity | CWEventMask, &attributes);
    // twm would put a window without a position of its own anywhere.
    manners_introduce(window, spec, spec->full_screen ? flags | XValue | YValue : flags);
    manners_ask_for_state(window, spec);
    XMapWindow(display, window->id);
    window->surface = cairo_xlib_surface_create(display, window->id, DefaultVisual(display, screen),
                                                rect.width, rect.height);
    XFlush(display);
}

void window_free(AppWindow *window) {
    keyboard_free(&window->keyboard);
    for (int i = 0; i < TRANSFER_COUNT; i++)
        buffer_free(&window->transfers[i].content);
    buffer_free(&window->mailbox.message);
    buffer_free(&window->copied.text);
    buffer_free(&window->selected.text);
    cairo_surface_destroy(window->surface);
    // The connection is left for the process's exit to close. Cairo 1.16 loses its cache of solid
    // colours in XCloseDisplay, which would hide any real leak from a leak checker.
    free(window);
}

int window_descriptor(const AppWindow *window) {
    return ConnectionNumber(window->display);
}

unsigned long window_id(const AppWindow *window) {
    return window->id;
}

Size window_size(const AppWindow *window) {
    return window->size;
}

void *window_surface(const AppWindow *window) {
    return window->surface;
}

void window_sync(AppWindow *window) {
    XSync(window->display, False);
}

void window_flush(AppWindow *window) {
    XFlush(window->display);
}

void window_answer_ping(AppWindow *window) {
    if (window->ping_waiting)
        send_message(window, window->root, window->root, ATOM_PROTOCOLS,
                     window->ping.xclient.data.l);
    window->ping_waiting = false;
    XFlush(window->display);
}

Point window_origin(const AppWindow *window) {
    Point origin = {0, 0};
    XTranslateCoordinates(window->display, window->id, window->root, 0, 0, &origin.x, &origin.y,
                          &(Window){None});
    return origin;
}

// With no window manager the keyboard follows the pointer, and no window is told that it has it.
bool window_has_keyboard(const AppWindow *window) {
    Window holder = None;
    XGetInputFocus(window->display, &holder, &(int){0});
    return holder == window->id || holder == PointerRoot;
}

bool window_has_accessibility_bus(const AppWindow *window) {
    Atom type = None;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, window->root, window->atoms[ATOM_ACCESSIBILITY_BUS], 0, 0,
                       False, AnyPropertyType, &type, &(int){0}, &(unsigned long){0},
                       &(unsigned long){0}, &data);
    XFree(data);
    return type != None;
}

void window_hide(AppWindow *window) {
    XUnmapWindow(window->display, window->id);
    XFlush(window->display);
}

void window_set_pointer(AppWindow *window, Pointer pointer) {
    // Xlib replaces these with the user's cursor theme wherever libXcursor is installed. The plain
    // arrow is the root window's.
    static const unsigned glyphs[POINTER_SHAPES] = {
        [POINTER_HAND] = XC_hand2, [POINTER_GRAB] = XC_fleur, [POINTER_TEXT] = XC_xterm};
    if (pointer == window->pointer)
        return;
    window->pointer = pointer;
    if (pointer != POINTER_ARROW && !window->cursors[pointer])
        window->cursors[pointer] = XCreateFontCursor(window->display, glyphs[pointer]);
    XDefineCursor(window->display, window->id, window->cursors[pointer]);
}
