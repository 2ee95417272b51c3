// How large the desktop wants things, and whether they may move. It says so in XSETTINGS, a
// property of a window that its settings daemon owns, or else as Xft.dpi among the root window's
// resources.
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <X11/Xresource.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_DPI 96.0

static bool is_likely(double scale) {
    return scale >= 0.5 && scale <= 8;
}

// Reads a property of a window. The caller frees its data with XFree; Xlib ends it with a zero
// byte.
static Bytes bytes_of_property(const AppWindow *window, Window owner, Atom property) {
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, owner, property, 0, 1 << 20, False, AnyPropertyType, &type,
                       &format, &size, &(unsigned long){0}, &data);
    return (Bytes){data, format == 8 ? size : 0};
}

static double scale_in_resources(const char *resources) {
    if (!resources)
        return 1;
    XrmInitialize();
    XrmDatabase database = XrmGetStringDatabase(resources);
    char *type = NULL;
    XrmValue value = {0};
    double scale = 0;
    if (XrmGetResource(database, "Xft.dpi", "Xft.Dpi", &type, &value) && value.addr)
        scale = strtod(value.addr, NULL) / USUAL_DPI;
    XrmDestroyDatabase(database);
    return is_likely(scale) ? scale : 1;
}

// Reads a number in the byte order that the settings' first byte names. Past their end it is 0.
static uint32_t number_at(Bytes settings, uint64_t at, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size && at + (uint64_t)size <= settings.size; i++)
        number = number << 8 |
                 settings.data[at + (uint64_t)(settings.data[0] == MSBFirst ? i : size - 1 - i)];
    return number;
}

static uint64_t padded(uint32_t length) {
    return ((uint64_t)length + 3) / 4 * 4;
}

// After a header, each setting is its type, its name's length, its name, a serial and its value.
// A setting that is not there gives -1, which is also how a daemon says "the default".
static int32_t integer_setting(Bytes settings, const char *name) {
    enum { HEADER = 12, INTEGER = 0, STRING = 1, COLOR_SIZE = 8 };
    for (uint64_t at = HEADER; at < settings.size;) {
        uint32_t type = settings.data[at];
        uint32_t length = number_at(settings, at + 2, 2);
        uint64_t value = at + 4 + padded(length) + 4;
        if (type == INTEGER && value < settings.size && length == strlen(name) &&
            memcmp(settings.data + at + 4, name, length) == 0)
            return (int32_t)number_at(settings, value, 4);
        if (type == STRING)
            at = value + 4 + padded(number_at(settings, value, 4));
        else
            at = value + (type == INTEGER ? 4 : COLOR_SIZE);
    }
    return -1;
}

// Returns the scale that XSETTINGS ask for, or 0 if they do not say. GNOME counts the window factor
// into Xft/DPI, and gives the text's own size as Gdk/UnscaledDPI. Of the desktops without that
// setting, some count the factor in and some do not.
static double scale_in_settings(Bytes settings) {
    double text = integer_setting(settings, "Xft/DPI") / 1024.0 / USUAL_DPI;
    double unscaled = integer_setting(settings, "Gdk/UnscaledDPI") / 1024.0 / USUAL_DPI;
    double factor = int_max(1, integer_setting(settings, "Gdk/WindowScalingFactor"));
    if (is_likely(unscaled))
        return factor * unscaled;
    if (!is_likely(text))
        return factor > 1 ? factor : 0;
    return factor > 1 && text < factor ? factor * text : text;
}

// Reads XSETTINGS, and asks to be told when they change or their daemon exits. The caller frees
// them with XFree.
static Bytes read_settings(AppWindow *window) {
    Window owner = XGetSelectionOwner(window->display, window->atoms[ATOM_SETTINGS_OWNER]);
    window->settings_owner = owner;
    if (owner == None)
        return (Bytes){0};
    XSelectInput(window->display, owner, PropertyChangeMask | StructureNotifyMask);
    return bytes_of_property(window, owner, window->atoms[ATOM_SETTINGS]);
}

DesktopStyle window_desktop_style(AppWindow *window) {
    if (window->resource_scale == 0) { // Xlib fetched the resources as it connected
        window->resource_scale = scale_in_resources(XResourceManagerString(window->display));
        XSelectInput(window->display, RootWindow(window->display, 0),
                     PropertyChangeMask | StructureNotifyMask);
    }
    Bytes settings = read_settings(window);
    double scale = scale_in_settings(settings);
    DesktopStyle style = {.scale = is_likely(scale) ? scale : window->resource_scale,
                          .motion = integer_setting(settings, "Gtk/EnableAnimations") != 0};
    XFree((void *)settings.data);
    return style;
}

bool scale_take_event(AppWindow *window, const XEvent *event) {
    if (event->type == ClientMessage)
        return event->xclient.message_type == window->atoms[ATOM_NEW_MANAGER];
    if (event->type == DestroyNotify)
        return event->xdestroywindow.window == window->settings_owner;
    if (event->type != PropertyNotify)
        return false;
    if (event->xproperty.atom != XA_RESOURCE_MANAGER)
        return event->xproperty.atom == window->atoms[ATOM_SETTINGS];
    Bytes resources = bytes_of_property(window, event->xproperty.window, XA_RESOURCE_MANAGER);
    window->resource_scale =
        scale_in_resources(resources.size ? (const char *)resources.data : NULL);
    XFree((void *)resources.data);
    return true;
}
