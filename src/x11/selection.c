// Pasting. X has no clipboard of its own: we ask the program that owns a selection to put its text
// in a property of our window, and an event tells us when it has.
#include "x11/private.h"

enum { MOST_BYTES = 64 * 1024 };

void selection_ask(AppWindow *window, Atom selection, Time time) {
    if (window->keyboard.typing)
        XConvertSelection(window->display, selection, window->atoms[ATOM_UTF8], selection,
                          window->id, time);
}

void selection_read(AppWindow *window, const XSelectionEvent *selection, Buffer *content) {
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    if (selection->property != None)
        XGetWindowProperty(window->display, window->id, selection->property, 0, MOST_BYTES / 4,
                           True, AnyPropertyType, &type, &format, &size, &rest, &data);
    if (data && format == 8)
        buffer_add(content, data, size);
    XFree(data);
}

Event selection_take_paste(AppWindow *window, const XSelectionEvent *selection) {
    buffer_clear(&window->pasted);
    selection_read(window, selection, &window->pasted);
    if (!window->keyboard.typing || !*buffer_text(&window->pasted))
        return (Event){0};
    return (Event){EVENT_INPUT, .input = {INPUT_KEY, .pasted = buffer_text(&window->pasted)}};
}
