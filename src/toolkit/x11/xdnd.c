// Receiving a dropped file or picture. The source announces itself (Enter), asks at each move
// whether we would take the drop (Position, answered by Status), and lets go (Drop). We then ask
// for the data as a selection, and say that we are done (Finished).
#include "toolkit/x11/private.h"

static Atom type_to_take(AppWindow *window, const long *data) {
    if (data[1] & 1) // the source has more types than the three that fit in the message
        return selection_choose_in(window, (Window)data[0], window->atoms[ATOM_DND_TYPE_LIST]);
    return selection_choose(window, (Atom[]){(Atom)data[2], (Atom)data[3], (Atom)data[4]}, 3);
}

static void finish(AppWindow *window, bool accepted) {
    Window source = window->drop.source;
    long action = accepted ? (long)window->atoms[ATOM_DND_COPY] : 0;
    send_message(window, source, source, ATOM_DND_FINISHED,
                 (long[5]){(long)window->id, accepted, action});
    window->drop.source = None;
}

void xdnd_take_message(AppWindow *window, const XClientMessageEvent *message) {
    FileDrop *drop = &window->drop;
    const Atom *atoms = window->atoms;
    const long *data = message->data.l;
    if (message->message_type == atoms[ATOM_DND_ENTER]) {
        drop->source = (Window)data[0];
        drop->type = type_to_take(window, data);
    } else if (!drop->source || (Window)data[0] != drop->source) {
        return;
    } else if (message->message_type == atoms[ATOM_DND_POSITION]) {
        enum { KEEP_SENDING_POSITIONS = 2 };
        drop->root_point = (Point){(int)(data[2] >> 16 & 0xffff), (int)(data[2] & 0xffff)};
        long action = drop->type != None ? (long)atoms[ATOM_DND_COPY] : 0;
        send_message(window, drop->source, drop->source, ATOM_DND_STATUS,
                     (long[5]){(long)window->id, (drop->type != None) | KEEP_SENDING_POSITIONS, 0,
                               0, action});
    } else if (message->message_type == atoms[ATOM_DND_DROP]) {
        if (drop->type != None)
            XConvertSelection(window->display, atoms[ATOM_DND_SELECTION], drop->type,
                              atoms[ATOM_DND_SELECTION], window->id, (uint32_t)data[2]);
        else
            finish(window, false);
    }
}

Event xdnd_take_data(AppWindow *window, Input input) {
    FileDrop *drop = &window->drop;
    if (!drop->source)
        return (Event){0};
    finish(window, input.picture.size > 0 || *input.dropped);
    input.kind = INPUT_MOTION;
    Event event = {EVENT_INPUT, .input = input};
    Window child = None;
    XTranslateCoordinates(window->display, window->root, window->id, drop->root_point.x,
                          drop->root_point.y, &event.input.point.x, &event.input.point.y, &child);
    return event;
}
