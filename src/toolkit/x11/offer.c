// Copying. We own a selection, and put its text in a property of whoever asks, in the form that
// they ask for (ICCCM 2.6.2).
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <glib.h>
#include <poll.h>

#define MANAGER_PATIENCE SECOND

static OwnedSelection *offer_of(AppWindow *window, Atom selection) {
    if (selection == window->mailbox.selection)
        return &window->mailbox.ownership;
    return selection == XA_PRIMARY ? &window->selected : &window->copied;
}

static void own(AppWindow *window, Atom selection, const char *text) {
    OwnedSelection *offer = offer_of(window, selection);
    buffer_clear(&offer->text);
    buffer_add_text(&offer->text, text);
    offer->since = window->last_time;
    XSetSelectionOwner(window->display, selection, window->id, window->last_time);
}

static Bool is_our_time_stamp(Display *display, XEvent *event, XPointer data) {
    (void)display;
    const AppWindow *window = (const AppWindow *)data;
    return event->type == PropertyNotify && event->xproperty.window == window->id &&
           event->xproperty.atom == window->atoms[ATOM_TIMESTAMP];
}

// The X server tells its time only in events, so this causes one (ICCCM 2.1).
void window_renew_time(AppWindow *window) {
    XEvent event;
    XChangeProperty(window->display, window->id, window->atoms[ATOM_TIMESTAMP], XA_STRING, 8,
                    PropModeAppend, (const unsigned char *)"", 0);
    XSync(window->display, False);
    if (XCheckIfEvent(window->display, &event, is_our_time_stamp, (XPointer)window))
        window->last_time = event.xproperty.time;
}

// The claim bears the time of the key or click that asked for it. With the present time, a paste
// that was typed before this program got to the copy would count as the earlier of the two, and be
// refused.
bool window_copy(AppWindow *window, const char *text) {
    Atom clipboard = window->atoms[ATOM_CLIPBOARD];
    own(window, clipboard, text);
    return XGetSelectionOwner(window->display, clipboard) == window->id;
}

void window_select(AppWindow *window, const char *text) {
    own(window, XA_PRIMARY, text);
}

static void put(AppWindow *window, Window to, Atom property, Atom type, int format,
                const void *data, size_t count) {
    XChangeProperty(window->display, to, property, type, format, PropModeReplace, data, (int)count);
}

// Puts the selection's text in the requestor's property, in the form `target`. Returns false if
// there is no such form.
static bool convert(AppWindow *window, const XSelectionRequestEvent *request, Atom target,
                    Atom property) {
    const Atom *atoms = window->atoms;
    const OwnedSelection *offer = offer_of(window, request->selection);
    const Atom targets[] = {atoms[ATOM_TARGETS], atoms[ATOM_MULTIPLE], atoms[ATOM_TIMESTAMP],
                            atoms[ATOM_UTF8],    atoms[ATOM_TEXT],     XA_STRING};
    const Atom mail_targets[] = {atoms[ATOM_TARGETS], atoms[ATOM_MULTIPLE], atoms[ATOM_TIMESTAMP],
                                 atoms[ATOM_MAIL]};
    bool has_text = offer != &window->mailbox.ownership;
    const char *text = buffer_text(&offer->text);
    Window to = request->requestor;
    if (target == atoms[ATOM_TARGETS]) {
        put(window, to, property, XA_ATOM, 32, has_text ? targets : mail_targets,
            has_text ? COUNT(targets) : COUNT(mail_targets));
    } else if (target == atoms[ATOM_TIMESTAMP]) {
        put(window, to, property, XA_INTEGER, 32, &offer->since, 1);
    } else if (has_text && (target == atoms[ATOM_UTF8] || target == atoms[ATOM_TEXT])) {
        put(window, to, property, atoms[ATOM_UTF8], 8, text, offer->text.size);
    } else if (has_text && target == XA_STRING) {
        gsize size = 0;
        char *latin =
            g_convert_with_fallback(text, -1, "ISO-8859-1", "UTF-8", "?", NULL, &size, NULL);
        put(window, to, property, XA_STRING, 8, latin ? latin : "", latin ? size : 0);
        g_free(latin);
    } else {
        return false;
    }
    return true;
}

// Answers a MULTIPLE request, whose property holds pairs of a target and a property. The property
// of a pair that fails is replaced by None.
static bool convert_several(AppWindow *window, const XSelectionRequestEvent *request) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, request->requestor, request->property, 0, 1024, False,
                       AnyPropertyType, &type, &format, &count, &rest, &data);
    Atom *pairs = format == 32 ? (Atom *)(void *)data : NULL;
    for (unsigned long i = 0; pairs && i + 1 < count; i += 2)
        if (pairs[i + 1] != None && !convert(window, request, pairs[i], pairs[i + 1]))
            pairs[i + 1] = None;
    if (pairs)
        put(window, request->requestor, request->property, type, 32, pairs, count);
    XFree(data);
    return format == 32;
}

void offer_answer(AppWindow *window, const XSelectionRequestEvent *request, Atom property) {
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = property,
                                    .time = request->time}};
    XSendEvent(window->display, request->requestor, False, 0, &answer);
}

void offer_give(AppWindow *window, const XSelectionRequestEvent *request) {
    Atom property = request->property != None ? request->property : request->target;
    // The server's clock goes round in 32 bits.
    uint32_t age = (uint32_t)(request->time - offer_of(window, request->selection)->since);
    bool given = request->time == CurrentTime || age <= INT32_MAX;
    if (request->target == window->atoms[ATOM_MULTIPLE])
        given = given && request->property != None && convert_several(window, request);
    else
        given = given && convert(window, request, request->target, property);
    offer_answer(window, request, given ? property : None);
}

void window_hand_over_clipboard(AppWindow *window) {
    Display *display = window->display;
    const Atom *atoms = window->atoms;
    if (!window->copied.text.size || window->disconnected ||
        XGetSelectionOwner(display, atoms[ATOM_CLIPBOARD]) != window->id)
        return;
    // With no clipboard manager, the X server itself answers at once.
    XConvertSelection(display, atoms[ATOM_MANAGER], atoms[ATOM_SAVE_TARGETS], None, window->id,
                      window->last_time);
    for (Micros until = time_now() + MANAGER_PATIENCE;
         time_now() < until && !window->disconnected;) {
        if (!XPending(display)) {
            poll(&(struct pollfd){.fd = ConnectionNumber(display), .events = POLLIN}, 1, 50);
            continue;
        }
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == SelectionRequest)
            offer_give(window, &event.xselectionrequest);
        else if (event.type == SelectionNotify && event.xselection.selection == atoms[ATOM_MANAGER])
            return;
    }
}
