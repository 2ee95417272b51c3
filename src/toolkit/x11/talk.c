// How X programs talk to each other: by messages, and by properties of their windows.
#include "toolkit/x11/private.h"

#include <string.h>

void send_message(AppWindow *window, Window to, Window subject, AtomName type, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = subject,
                                .message_type = window->atoms[type],
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    long mask = to == window->root ? SubstructureNotifyMask | SubstructureRedirectMask : 0;
    XSendEvent(window->display, to, False, mask, &event);
}

bool property_has_atom(AppWindow *window, Window owner, Atom property, Atom atom) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, owner, property, 0, 1024, False, AnyPropertyType, &type,
                       &format, &count, &rest, &data);
    bool found = false;
    for (unsigned long i = 0; data && format == 32 && i < count; i++)
        found |= ((const Atom *)(void *)data)[i] == atom;
    XFree(data);
    return found;
}

bool property_number(AppWindow *window, Window owner, AtomName property, unsigned long *number) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, owner, window->atoms[property], 0, 1, False,
                       AnyPropertyType, &type, &format, &count, &rest, &data);
    bool found = data && format == 32 && count > 0;
    if (found)
        *number = *(const unsigned long *)(void *)data & UINT32_MAX;
    XFree(data);
    return found;
}
