// Pasting. X has no clipboard of its own: we ask the program that owns a selection to
// put its text in a property of our window, and an event tells us when it has. A long text comes in
// pieces (INCR), each sent when we delete the one before, and its owner waits until we have taken
// them all.
#include "toolkit/x11/private.h"

#include <X11/Xatom.h>
#include <glib.h>

// Whatever a selection has beyond these sizes is taken and thrown away.
enum { MOST_TEXT = 1024 * 1024, MOST_PICTURE = 256 * 1024 * 1024 };

static Transfer *transfer_of(AppWindow *window, Atom selection) {
    const Atom selections[TRANSFER_COUNT] = {XA_PRIMARY, window->atoms[ATOM_CLIPBOARD],
                                             window->atoms[ATOM_DND_SELECTION]};
    for (int i = 0; i < TRANSFER_COUNT; i++)
        if (selection == selections[i])
            return &window->transfers[i];
    return NULL;
}

// The types that can be pasted, the best first. The list of files is last: a browser offers a
// picture's address as well, which is no file.
static const AtomName wishes[] = {ATOM_PNG, ATOM_JPEG, ATOM_WEBP,    ATOM_BMP,
                                  ATOM_GIF, ATOM_TIFF, ATOM_URI_LIST};

// The types of text, the best first.
static const AtomName texts[] = {ATOM_UTF8, ATOM_PLAIN_UTF8, ATOM_PLAIN, ATOM_LATIN};

Atom selection_choose(const AppWindow *window, const Atom *types, int count) {
    for (int i = 0; i < COUNT(wishes); i++)
        for (int k = 0; k < count; k++)
            if (types[k] == window->atoms[wishes[i]])
                return types[k];
    return None;
}

static bool is_picture(const AppWindow *window, Atom type) {
    return type != window->atoms[ATOM_URI_LIST] && selection_choose(window, &type, 1) != None;
}

static bool is_text(const AppWindow *window, Atom type) {
    for (int i = 0; i < COUNT(texts); i++)
        if (type == window->atoms[texts[i]])
            return true;
    return false;
}

static Atom first_listed(AppWindow *window, Window owner, Atom property, const AtomName *types,
                         int count) {
    for (int i = 0; i < count; i++)
        if (property_has_atom(window, owner, property, window->atoms[types[i]]))
            return window->atoms[types[i]];
    return None;
}

Atom selection_choose_in(AppWindow *window, Window owner, Atom property) {
    return first_listed(window, owner, property, wishes, COUNT(wishes));
}

// Chooses among the types that a selection's owner has listed. A field that is being edited prefers
// text, and has already been refused the first type of it.
static Atom choose_to_paste(AppWindow *window, Atom selection, Atom property) {
    int refused = window->keyboard.typing ? 1 : 0;
    Atom text = first_listed(window, window->id, property, texts + refused, COUNT(texts) - refused);
    if (selection == XA_PRIMARY || (window->keyboard.typing && text != None))
        return text;
    Atom picture = selection_choose_in(window, window->id, property);
    return picture != None ? picture : text;
}

// The answer comes in the property of the selection's name, unless an earlier paste is still using
// that. The earlier paste goes on until this answer comes, since its owner may be dead or only busy
// with it.
static void ask_for(AppWindow *window, Atom selection, Atom type) {
    Transfer *transfer = transfer_of(window, selection);
    Atom property = transfer->property == selection ? window->atoms[ATOM_SPARE] : selection;
    transfer->abandoned = None;
    XConvertSelection(window->display, selection, type, property, window->id, window->last_time);
}

// While a field is being edited, UTF-8 text is asked for at once. Otherwise, or if there is none,
// the owner is first asked which types it has.
void selection_ask(AppWindow *window, Atom selection) {
    if (window->keyboard.typing)
        ask_for(window, selection, window->atoms[ATOM_UTF8]);
    else if (selection != XA_PRIMARY)
        ask_for(window, selection, window->atoms[ATOM_TARGETS]);
}

// Takes the property into the transfer, and returns whether more is to come.
static bool take_property(AppWindow *window, Atom property, Transfer *transfer) {
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    size_t most = is_picture(window, transfer->type) ? MOST_PICTURE : MOST_TEXT;
    XGetWindowProperty(window->display, window->id, property, 0, (long)most / 4, False,
                       AnyPropertyType, &type, &format, &size, &rest, &data);
    XDeleteProperty(window->display, window->id, property);
    if (data && format == 8 && transfer->content.size < most)
        buffer_add(&transfer->content, data, size);
    transfer->is_latin = type == XA_STRING;
    XFree(data);
    bool more = type == window->atoms[ATOM_INCR] || (transfer->property && size > 0);
    transfer->property = more ? property : None;
    return more;
}

static void convert_from_latin(Buffer *text) {
    char *converted = g_convert(buffer_text(text), -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
    buffer_clear(text);
    buffer_add_text(text, converted ? converted : "");
    g_free(converted);
}

static Event deliver(AppWindow *window, Transfer *transfer) {
    if (transfer->is_latin && is_text(window, transfer->type))
        convert_from_latin(&transfer->content);
    const char *text = buffer_text(&transfer->content);
    Input arrival = {.kind = INPUT_NONE, .dropped = text};
    if (is_picture(window, transfer->type) && transfer->content.size > 0)
        arrival = (Input){.kind = INPUT_NONE, .picture = buffer_bytes(&transfer->content)};
    if (!is_text(window, transfer->type))
        return (Event){.kind = EVENT_INPUT, .input = arrival};
    if (!*text)
        return (Event){0};
    return (Event){EVENT_INPUT, .input = {INPUT_KEY, .pasted = text}};
}

Event selection_take_answer(AppWindow *window, const XSelectionEvent *answer) {
    Transfer *transfer = transfer_of(window, answer->selection);
    if (!transfer)
        return (Event){0};
    const Atom *atoms = window->atoms;
    if (answer->target == atoms[ATOM_TARGETS]) {
        Atom type =
            answer->property ? choose_to_paste(window, answer->selection, answer->property) : None;
        if (type != None)
            ask_for(window, answer->selection, type);
        return (Event){0};
    }
    if (answer->target == atoms[ATOM_UTF8] && !answer->property && window->keyboard.typing)
        ask_for(window, answer->selection, atoms[ATOM_TARGETS]);
    transfer->type = answer->target;
    buffer_free(&transfer->content);
    transfer->abandoned = transfer->property == answer->property ? None : transfer->property;
    transfer->property = None;
    if (answer->property != None && take_property(window, answer->property, transfer))
        return (Event){0};
    return deliver(window, transfer);
}

Event selection_take_piece(AppWindow *window, const XPropertyEvent *change) {
    for (int i = 0; i < TRANSFER_COUNT && change->state == PropertyNewValue; i++) {
        Transfer *transfer = &window->transfers[i];
        if (change->atom == transfer->abandoned) // so that its owner can finish
            XDeleteProperty(window->display, window->id, change->atom);
        else if (change->atom == transfer->property &&
                 !take_property(window, change->atom, transfer))
            return deliver(window, transfer);
    }
    return (Event){0};
}
