// Messages from one copy of a program to another, on the same display and with no session bus. The
// receiver owns a selection that is named for its address. The sender puts the message in a
// property of a small window of its own, and asks for that selection; the answer is the receipt.
// With it the receiver puts a mark on that window, the envelope, and clears it when it is done.
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <poll.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8 * 1024 * 1024, POLL_MS = 20 };

void window_listen(AppWindow *window, const char *address) {
    Mailbox *mailbox = &window->mailbox;
    if (strcmp(address, mailbox->address.text) == 0)
        return;
    if (mailbox->selection && XGetSelectionOwner(window->display, mailbox->selection) == window->id)
        XSetSelectionOwner(window->display, mailbox->selection, None, mailbox->ownership.since);
    mailbox->address = phrase("%s", address);
    mailbox->selection = *address ? XInternAtom(window->display, address, False) : None;
    if (!mailbox->selection)
        return;
    window_renew_time(window);
    mailbox->ownership.since = window->last_time;
    XSetSelectionOwner(window->display, mailbox->selection, window->id, window->last_time);
}

static void mark(AppWindow *window, Window envelope, long is_held) {
    XChangeProperty(window->display, envelope, window->atoms[ATOM_MAIL_HELD], XA_CARDINAL, 32,
                    PropModeReplace, (const unsigned char *)&is_held, 1);
}

static void hold_sender(AppWindow *window, Window envelope) {
    Mailbox *mailbox = &window->mailbox;
    bool has_room = mailbox->held_count < HELD_SENDER_LIMIT;
    if (has_room)
        mailbox->held[mailbox->held_count++] = envelope;
    mark(window, envelope, has_room);
}

void window_release_senders(AppWindow *window) {
    Mailbox *mailbox = &window->mailbox;
    while (mailbox->held_count > 0)
        mark(window, mailbox->held[--mailbox->held_count], false);
}

// A sender that has given up has destroyed its window, so its message is not acted on twice.
Event mail_receive(AppWindow *window, const XSelectionRequestEvent *request) {
    Buffer *message = &window->mailbox.message;
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(window->display, request->requestor, request->property, 0,
                       LONGEST_MESSAGE / 4, True, request->target, &type, &format, &size,
                       &(unsigned long){0}, &data);
    bool has_come = type == request->target && format == 8;
    buffer_clear(message);
    buffer_add(message, has_come ? (const char *)data : "", has_come ? size : 0);
    XFree(data);
    if (has_come)
        hold_sender(window, request->requestor);
    offer_answer(window, request, has_come ? request->property : None);
    if (!has_come)
        return (Event){0};
    manners_come_forward(window);
    return (Event){EVENT_INPUT, .input = {.message = buffer_bytes(message)}};
}

bool window_has_listener(AppWindow *window, const char *address) {
    Atom selection = XInternAtom(window->display, address, True);
    return selection != None && XGetSelectionOwner(window->display, selection) != None;
}

static void wait_a_moment(AppWindow *window) {
    poll(&(struct pollfd){.fd = window_descriptor(window), .events = POLLIN}, 1, POLL_MS);
}

bool window_send(AppWindow *window, const char *address, Bytes message, Micros patience) {
    Display *display = window->display;
    Mailbox *mailbox = &window->mailbox;
    Atom selection = XInternAtom(display, address, False);
    Atom mail = window->atoms[ATOM_MAIL];
    Micros began = time_now();
    // The receiver may have started only a moment ago, and not be listening yet.
    while ((mailbox->receiver = XGetSelectionOwner(display, selection)) == None) {
        if (time_now() > began + patience / 2 || window->disconnected)
            return false;
        wait_a_moment(window);
    }
    Window envelope = XCreateSimpleWindow(display, window->root, 0, 0, 1, 1, 0, 0, 0);
    XSelectInput(display, envelope, PropertyChangeMask);
    XChangeProperty(display, envelope, mail, mail, 8, PropModeReplace, message.data,
                    (int)message.size);
    XEvent written = {0}; // this event tells the server's time
    XSync(display, False);
    XCheckTypedWindowEvent(display, envelope, PropertyNotify, &written);
    XConvertSelection(display, selection, mail, mail, envelope, written.xproperty.time);
    XEvent answer = {0};
    while (!XCheckTypedWindowEvent(display, envelope, SelectionNotify, &answer) &&
           time_now() < began + patience && !window->disconnected)
        wait_a_moment(window);
    bool is_taken = answer.type == SelectionNotify && answer.xselection.property != None;
    mailbox->envelope = envelope;
    if (!is_taken)
        XDestroyWindow(display, envelope);
    XSync(display, False);
    return is_taken;
}

MailState window_mail_state(AppWindow *window) {
    const Mailbox *mailbox = &window->mailbox;
    // The receiver is asked for first: one that has let go may end at any moment afterwards.
    bool is_there =
        XGetWindowAttributes(window->display, mailbox->receiver, &(XWindowAttributes){0});
    unsigned long is_held = 0;
    if (!property_number(window, mailbox->envelope, ATOM_MAIL_HELD, &is_held))
        return MAIL_UNCONFIRMED;
    if (window->disconnected || (is_held && !is_there))
        return MAIL_DROPPED;
    if (is_held)
        wait_a_moment(window);
    return is_held ? MAIL_HELD : MAIL_DONE;
}
