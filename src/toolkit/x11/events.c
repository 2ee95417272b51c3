// Turns the X server's events into the toolkit's own.
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <cairo-xlib.h>

// A window manager's hotkey grabs the keyboard for a moment; dmenu and screen lockers keep it. The
// events are the same, and only the time tells them apart.
#define LONG_GRAB (200 * MILLISECOND)

static const Event keys_lost = {EVENT_INPUT, .input = {.loses_keys = true}};

Micros window_deadline(const AppWindow *window) {
    return window->grabbed ? window->grabbed + LONG_GRAB : NEVER;
}

bool window_has_event(AppWindow *window) {
    return XPending(window->display) > 0 || window->disconnected ||
           time_now() >= window_deadline(window);
}

static Event pointer_event(InputKind kind, int x, int y, unsigned state) {
    return (Event){EVENT_INPUT, .input = {kind, keyboard_modifiers(state), .point = {x, y}}};
}

static Event take_button(AppWindow *window, const XButtonEvent *button) {
    bool press = button->type == ButtonPress;
    Event event =
        pointer_event(press ? INPUT_PRESS : INPUT_RELEASE, button->x, button->y, button->state);
    window->last_time = button->time;
    event.input.time = (uint32_t)button->time;
    if (button->button >= Button1 && button->button <= Button3) {
        event.input.button = (Button)(BUTTON_LEFT + button->button - Button1);
    } else if (press && (button->button == Button4 || button->button == Button5)) {
        event.input.kind = INPUT_WHEEL;
        event.input.wheel = button->button == Button4 ? 1 : -1;
    } else {
        event.kind = EVENT_NONE;
    }
    if (press && button->button == Button2)
        selection_ask(window, XA_PRIMARY);
    return event;
}

static Event take_key(AppWindow *window, XKeyEvent *key) {
    Input input = keyboard_translate(window, key);
    window->last_time = key->time;
    bool pastes = (input.key == 'v' && input.modifiers & MODIFIER_CONTROL) ||
                  (input.key == KEY_INSERT && input.modifiers & MODIFIER_SHIFT);
    if (input.kind == INPUT_KEY && pastes)
        selection_ask(window, window->atoms[ATOM_CLIPBOARD]);
    return (Event){EVENT_INPUT, .input = input, .raw = keyboard_raw(key)};
}

static Event take_entry(const XCrossingEvent *crossing) {
    Event event = pointer_event(INPUT_MOTION, crossing->x, crossing->y, crossing->state);
    event.input.is_entry = true;
    return event;
}

static Event take_leave(const AppWindow *window, const XCrossingEvent *crossing) {
    if (crossing->state & Button1Mask)
        return (Event){0}; // a drag goes on outside the window
    // Where nobody gives out the focus, keys follow the pointer, so leaving is losing them.
    bool loses_keys = !window->focused && crossing->mode == NotifyNormal;
    return (Event){EVENT_INPUT, .input = {INPUT_LEAVE, .loses_keys = loses_keys}};
}

static Event take_focus(AppWindow *window, const XFocusChangeEvent *focus) {
    window->grabbed = focus->type == FocusOut && focus->mode == NotifyGrab ? time_now() : 0;
    if (focus->mode == NotifyGrab || focus->mode == NotifyUngrab)
        return (Event){0};
    window->focused = focus->type == FocusIn && focus->detail != NotifyPointer;
    return focus->type == FocusOut ? keys_lost : (Event){0};
}

static Event take_configure(AppWindow *window, const XConfigureEvent *configure) {
    if (configure->width == window->size.width && configure->height == window->size.height)
        return (Event){0};
    window->size = (Size){configure->width, configure->height};
    cairo_xlib_surface_set_size(window->surface, configure->width, configure->height);
    return (Event){.kind = EVENT_RESIZE};
}

static Event take_message(AppWindow *window, const XEvent *event) {
    const XClientMessageEvent *message = &event->xclient;
    Atom protocol = (Atom)message->data.l[0];
    if (message->message_type != window->atoms[ATOM_PROTOCOLS]) {
        xdnd_take_message(window, message);
    } else if (protocol == window->atoms[ATOM_DELETE_WINDOW]) {
        return (Event){.kind = EVENT_CLOSE};
    } else if (protocol == window->atoms[ATOM_PING]) {
        window_answer_ping(window); // there is room for one unanswered ping only
        window->ping = *event;
        window->ping_waiting = true;
    }
    return (Event){0};
}

// Handles the events that only update what the window knows, and that no view needs to see.
static void take_notice(AppWindow *window, XEvent *event) {
    if (event->type == KeymapNotify) {
        // Keys may have been released while another window had them.
        for (int code = 8; code < 256; code++)
            if (!(event->xkeymap.key_vector[code / 8] >> code % 8 & 1))
                window->keyboard.down[code] = false;
    } else if (event->type == MappingNotify) {
        XRefreshKeyboardMapping(&event->xmapping);
        keyboard_forget_layout(&window->keyboard);
    } else if (event->type == PropertyNotify &&
               event->xproperty.atom == window->atoms[ATOM_STATE]) {
        manners_read_state(window);
    }
}

// A selection that has arrived is either a paste, or the data of a drop that is under way.
static Event take_arrival(AppWindow *window, Atom selection, Event arrival) {
    bool is_drop = arrival.kind == EVENT_INPUT && selection == window->atoms[ATOM_DND_SELECTION];
    return is_drop ? xdnd_take_data(window, arrival.input) : arrival;
}

Event window_next_event(AppWindow *window) {
    if (window->disconnected)
        return (Event){.kind = EVENT_DISCONNECTED};
    // No event is waiting, so the deadline has passed.
    if (window->grabbed && XPending(window->display) == 0) {
        window->grabbed = 0;
        return keys_lost;
    }
    XEvent event;
    XNextEvent(window->display, &event);
    if (scale_take_event(window, &event))
        return (Event){.kind = EVENT_STYLE};
    // The input method takes dead keys, and talks to its server through windows that are not ours.
    bool about_a_window = event.type != KeymapNotify && event.type != MappingNotify;
    if (keyboard_filter(window, &event) || (about_a_window && event.xany.window != window->id))
        return (Event){0};
    // A click may end the typing, so what was being composed goes into the field first.
    if (event.type == ButtonPress && window->keyboard.keys_kept > 0) {
        XPutBackEvent(window->display, &event);
        return (Event){EVENT_INPUT, .input = keyboard_finish_composing(window)};
    }
    switch (event.type) {
    case MotionNotify: // no motion is skipped: a sweep acts on every cell that it passes
        return pointer_event(INPUT_MOTION, event.xmotion.x, event.xmotion.y, event.xmotion.state);
    case ButtonPress:
    case ButtonRelease:
        return take_button(window, &event.xbutton);
    case KeyPress:
    case KeyRelease:
        return take_key(window, &event.xkey);
    case EnterNotify:
        return take_entry(&event.xcrossing);
    case LeaveNotify:
        return take_leave(window, &event.xcrossing);
    case FocusIn:
    case FocusOut:
        return take_focus(window, &event.xfocus);
    case Expose:
        return (Event){EVENT_EXPOSE, .rect = {event.xexpose.x, event.xexpose.y, event.xexpose.width,
                                              event.xexpose.height}};
    case ConfigureNotify:
        return take_configure(window, &event.xconfigure);
    case MapNotify:
        return (Event){.kind = EVENT_SHOWN};
    case UnmapNotify:
        return (Event){EVENT_HIDDEN, .input = {.kind = INPUT_CANCEL}};
    case DestroyNotify:
        return (Event){.kind = EVENT_CLOSE};
    case ClientMessage:
        return take_message(window, &event);
    case SelectionNotify:
        return take_arrival(window, event.xselection.selection,
                            selection_take_answer(window, &event.xselection));
    case SelectionRequest:
        if (event.xselectionrequest.selection == window->mailbox.selection &&
            event.xselectionrequest.target == window->atoms[ATOM_MAIL])
            return mail_receive(window, &event.xselectionrequest);
        offer_give(window, &event.xselectionrequest);
        return (Event){0};
    case PropertyNotify:
        take_notice(window, &event);
        return take_arrival(window, event.xproperty.atom,
                            selection_take_piece(window, &event.xproperty));
    default:
        take_notice(window, &event);
        return (Event){0};
    }
}
