// What ICCCM and EWMH ask of a window: its names, icon, size hints and state.
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The least size is small enough for any tile, since dwm honours it even if the window then
// overflows the screen.
enum { LEAST_WIDTH = 200, LEAST_HEIGHT = 150, ICON_SIDE = 64 };

// Whom a request to the window manager says that it is from.
enum { FROM_APPLICATION = 1, FROM_PAGER = 2 };

static void set_numbers(AppWindow *window, AtomName property, Atom type,
                        const unsigned long *numbers, int count) {
    XChangeProperty(window->display, window->id, window->atoms[property], type, 32, PropModeReplace,
                    (const unsigned char *)numbers, count);
}

// _NET_WM_ICON holds a width, a height, and pixels whose alpha is not premultiplied.
void window_set_icon(AppWindow *window, const Pictures *pictures, const char *name) {
    Image icon = pictures_image(pictures, name, (Size){ICON_SIDE, ICON_SIDE});
    int count = icon.width * icon.height;
    unsigned long *data = memory_new((size_t)(2 + count) * sizeof *data);
    data[0] = (unsigned long)icon.width;
    data[1] = (unsigned long)icon.height;
    for (int i = 0; i < count; i++) {
        uint32_t alpha = icon.pixels[i] >> 24;
        data[2 + i] = alpha << 24;
        for (int shift = 0; shift < 24 && alpha; shift += 8)
            data[2 + i] |= ((icon.pixels[i] >> shift & 0xff) * 255 / alpha & 0xff) << shift;
    }
    set_numbers(window, ATOM_ICON, XA_CARDINAL, data, 2 + count);
    free(data);
    image_free(&icon);
}

void manners_introduce(AppWindow *window, const WindowSpec *spec, int geometry_flags) {
    // A negative offset is from the far edge, so that is the edge that the frame must keep to.
    static const int gravities[2][2] = {{NorthWestGravity, NorthEastGravity},
                                        {SouthWestGravity, SouthEastGravity}};
    XSizeHints size = {
        .flags = PMinSize | PWinGravity | (geometry_flags & WidthValue ? USSize : PSize) |
                 (geometry_flags & (XValue | YValue) ? USPosition : 0),
        .width = window->size.width,
        .height = window->size.height,
        .min_width = LEAST_WIDTH,
        .min_height = LEAST_HEIGHT,
        .win_gravity = gravities[!!(geometry_flags & YNegative)][!!(geometry_flags & XNegative)]};
    XWMHints hints = {.flags = InputHint | StateHint, .input = True, .initial_state = NormalState};
    XClassHint class = {(char *)spec->name, (char *)spec->title};
    XSetWMProperties(window->display, window->id, NULL, NULL, NULL, 0, &size, &hints, &class);
    Atom protocols[] = {window->atoms[ATOM_DELETE_WINDOW], window->atoms[ATOM_PING]};
    set_numbers(window, ATOM_PROTOCOLS, XA_ATOM, protocols, COUNT(protocols));
    set_numbers(window, ATOM_PID, XA_CARDINAL, &(unsigned long){(unsigned long)getpid()}, 1);
    set_numbers(window, ATOM_TYPE, XA_ATOM, &window->atoms[ATOM_TYPE_NORMAL], 1);
    set_numbers(window, ATOM_DND_AWARE, XA_ATOM, &(unsigned long){5}, 1);

    // The old name properties cannot hold Cyrillic for twm, so they keep the plain name.
    XStoreName(window->display, window->id, spec->title);
    XSetIconName(window->display, window->id, spec->title);
    window_set_title(window, spec->title);
}

void window_set_title(AppWindow *window, const char *title) {
    if (strcmp(title, window->title.text) == 0)
        return;
    window->title = phrase("%s", title);
    XChangeProperty(window->display, window->id, window->atoms[ATOM_NAME], window->atoms[ATOM_UTF8],
                    8, PropModeReplace, (const unsigned char *)title, (int)strlen(title));
}

// With twm or no window manager there is nobody to ask, so the window resizes itself.
static void toggle_by_resizing(AppWindow *window) {
    Display *display = window->display;
    Rect rect = window->before_full_screen;
    if (!window->full_screen) {
        Window child = None;
        rect = (Rect){0, 0, window->size.width, window->size.height};
        XTranslateCoordinates(display, window->id, window->root, 0, 0, &rect.x, &rect.y, &child);
        window->before_full_screen = rect;
        rect = (Rect){0, 0, DisplayWidth(display, DefaultScreen(display)),
                      DisplayHeight(display, DefaultScreen(display))};
    }
    window->full_screen = !window->full_screen;
    XMoveResizeWindow(display, window->id, rect.x, rect.y, (unsigned)rect.width,
                      (unsigned)rect.height);
}

static bool manager_has(AppWindow *window, AtomName hint) {
    return property_has_atom(window, window->root, window->atoms[ATOM_SUPPORTED],
                             window->atoms[hint]);
}

void window_toggle_full_screen(AppWindow *window) {
    enum { TOGGLE = 2 };
    if (manager_has(window, ATOM_FULL_SCREEN))
        send_message(window, window->root, window->id, ATOM_STATE,
                     (long[5]){TOGGLE, (long)window->atoms[ATOM_FULL_SCREEN], 0, FROM_APPLICATION});
    else
        toggle_by_resizing(window);
}

// Openbox activates no window that is on another workspace, so the window moves over first.
static void come_to_current_desktop(AppWindow *window) {
    const unsigned long on_all = UINT32_MAX;
    unsigned long own = 0;
    unsigned long current = 0;
    if (property_number(window, window->id, ATOM_DESKTOP, &own) && own != on_all &&
        property_number(window, window->root, ATOM_CURRENT_DESKTOP, &current) && own != current)
        send_message(window, window->root, window->id, ATOM_DESKTOP,
                     (long[5]){(long)current, FROM_PAGER});
}

// The player has just asked for this window, as if through a pager, so raising it is no theft of
// the focus. Mapping it is how any window manager is asked to bring it back from an icon.
void manners_come_forward(AppWindow *window) {
    come_to_current_desktop(window);
    XMapRaised(window->display, window->id);
    send_message(window, window->root, window->id, ATOM_ACTIVE, (long[5]){FROM_PAGER, CurrentTime});
}

void manners_ask_for_state(AppWindow *window, const WindowSpec *spec) {
    Atom states[3];
    int count = 0;
    if (spec->maximized && manager_has(window, ATOM_MAXIMIZED_ACROSS)) {
        states[count++] = window->atoms[ATOM_MAXIMIZED_ACROSS];
        states[count++] = window->atoms[ATOM_MAXIMIZED_DOWN];
        window->maximized_across = window->maximized_down = true;
    }
    if (spec->full_screen && manager_has(window, ATOM_FULL_SCREEN)) {
        states[count++] = window->atoms[ATOM_FULL_SCREEN];
        window->full_screen = true;
    } else if (spec->full_screen) {
        toggle_by_resizing(window);
    }
    if (count > 0)
        set_numbers(window, ATOM_STATE, XA_ATOM, states, count);
}

bool window_is_full_screen(const AppWindow *window) {
    return window->full_screen;
}

static bool has_state(AppWindow *window, AtomName state) {
    return property_has_atom(window, window->id, window->atoms[ATOM_STATE], window->atoms[state]);
}

void manners_read_state(AppWindow *window) {
    window->full_screen = has_state(window, ATOM_FULL_SCREEN);
    // On the full screen Openbox lists no other state, and goes back to it afterwards.
    if (window->full_screen)
        return;
    window->maximized_across = has_state(window, ATOM_MAXIMIZED_ACROSS);
    window->maximized_down = has_state(window, ATOM_MAXIMIZED_DOWN);
}

bool window_is_maximized(const AppWindow *window) {
    return window->maximized_across && window->maximized_down;
}

bool window_is_stretched(const AppWindow *window) {
    return window->full_screen || window->maximized_across || window->maximized_down;
}
