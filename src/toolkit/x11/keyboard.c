// Keys under any layout. A key means what its modifiers make of it. But under a layout without
// Latin letters Ctrl+Z arrives as Ctrl+Я, so there a key is named by its Latin letter in another
// group, and failing that by where it is.
#include "base/utf8.h"
#include "toolkit/x11/private.h"

#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    KeySym symbol, on_keypad;
    int key;
} named_keys[] = {
    {XK_Up, XK_KP_Up, KEY_UP},
    {XK_Right, XK_KP_Right, KEY_RIGHT},
    {XK_Down, XK_KP_Down, KEY_DOWN},
    {XK_Left, XK_KP_Left, KEY_LEFT},
    {XK_Return, XK_KP_Enter, KEY_ENTER},
    {XK_Escape, XK_Escape, KEY_ESCAPE},
    {XK_Tab, XK_ISO_Left_Tab, KEY_TAB},
    {XK_BackSpace, XK_BackSpace, KEY_BACKSPACE},
    {XK_Delete, XK_KP_Delete, KEY_DELETE},
    {XK_Insert, XK_KP_Insert, KEY_INSERT},
    {XK_Home, XK_KP_Home, KEY_HOME},
    {XK_End, XK_KP_End, KEY_END},
    {XK_Page_Up, XK_KP_Page_Up, KEY_PAGE_UP},
    {XK_Page_Down, XK_KP_Page_Down, KEY_PAGE_DOWN},
    {XK_plus, XK_KP_Add, '+'},
    {XK_minus, XK_KP_Subtract, '-'},
};

unsigned keyboard_modifiers(unsigned state) {
    return (state & ShiftMask ? MODIFIER_SHIFT : 0U) |
           (state & ControlMask ? MODIFIER_CONTROL : 0U) | (state & Mod1Mask ? MODIFIER_ALT : 0U);
}

static int key_of_symbol(KeySym symbol) {
    for (int i = 0; i < COUNT(named_keys); i++)
        if (symbol == named_keys[i].symbol || symbol == named_keys[i].on_keypad)
            return named_keys[i].key;
    if (symbol >= XK_F1 && symbol <= XK_F12)
        return KEY_F1 + (int)(symbol - XK_F1);
    if (symbol >= XK_A && symbol <= XK_Z)
        return 'a' + (int)(symbol - XK_A);
    return symbol >= XK_space && symbol <= XK_asciitilde ? (int)symbol : 0;
}

// XKB names a key by row and column: AD02 is where a US keyboard has W.
static int letter_by_place(AppWindow *window, KeyCode code) {
    static const char *const rows[] = {"zxcvbnm", "asdfghjkl", "qwertyuiop", "1234567890"};
    Keyboard *keyboard = &window->keyboard;
    if (!keyboard->names) {
        keyboard->names = XkbGetMap(window->display, 0, XkbUseCoreKbd);
        if (keyboard->names)
            XkbGetNames(window->display, XkbKeyNamesMask, keyboard->names);
    }
    const XkbDescRec *names = keyboard->names;
    if (!names || !names->names || !names->names->keys || code > names->max_key_code)
        return 0;
    const char *name = names->names->keys[code].name;
    if (name[0] != 'A' || name[1] < 'B' || name[1] > 'E')
        return 0;
    const char *row = rows[name[1] - 'B'];
    int column = (name[2] - '0') * 10 + name[3] - '1';
    return column >= 0 && column < (int)strlen(row) ? row[column] : 0;
}

static bool is_letter(int key) {
    return key >= 'a' && key <= 'z';
}

static int plain_key(AppWindow *window, unsigned code, int group) {
    return key_of_symbol(XkbKeycodeToKeysym(window->display, (KeyCode)code, group, 0));
}

static bool has_latin_letters(AppWindow *window, int group) {
    int letters = 0;
    for (unsigned code = 8; code < 256; code++)
        letters += is_letter(plain_key(window, code, group));
    return letters > 13;
}

static KeySym symbol_of(AppWindow *window, const XKeyEvent *event, unsigned ignored) {
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(window->display, (KeyCode)event->keycode, event->state & ~ignored,
                    &(unsigned){0}, &symbol);
    return symbol;
}

static void name_key(AppWindow *window, const XKeyEvent *event, Input *input) {
    const unsigned all_modifiers = 0xff;
    KeySym plain = symbol_of(window, event, all_modifiers);
    // Shift, Ctrl and Alt are reported beside the key, and the locks do not rename one.
    KeySym meant = symbol_of(window, event, ShiftMask | LockMask | ControlMask | Mod1Mask);
    if (meant != plain && !IsKeypadKey(plain)) {
        input->key = key_of_symbol(meant);
        return;
    }
    input->key = key_of_symbol(plain);
    if (input->key >= KEY_UP)
        return;
    input->place = letter_by_place(window, (KeyCode)event->keycode);
    if (is_letter(input->key) ||
        (input->key && has_latin_letters(window, XkbGroupForCoreState(event->state))))
        return;
    input->key = input->place ? input->place : input->key;
    for (int group = XkbNumKbdGroups - 1; group >= 0; group--)
        if (is_letter(plain_key(window, event->keycode, group)))
            input->key = plain_key(window, event->keycode, group);
}

static void look_up_text(AppWindow *window, XKeyEvent *event, Input *input) {
    XIC context = window->keyboard.typing ? window->keyboard.context : NULL;
    char typed[sizeof input->text] = "";
    Status status = 0;
    int size = context ? Xutf8LookupString(context, event, typed, sizeof typed - 1, NULL, &status)
                       : XLookupString(event, typed, sizeof typed - 1, NULL, NULL);
    if (status == XBufferOverflow) { // an input method has composed a whole phrase
        free(window->keyboard.phrase);
        input->pasted = window->keyboard.phrase = memory_new((size_t)size + 1);
        Xutf8LookupString(context, event, window->keyboard.phrase, size, NULL, &status);
    } else if ((uint8_t)typed[0] >= ' ' && typed[0] != 0x7f && utf8_length(typed) > 0) {
        utf8_copy(input->text, sizeof input->text, typed);
    }
}

Input keyboard_translate(AppWindow *window, XKeyEvent *event) {
    bool press = event->type == KeyPress;
    Input input = {.kind = press ? INPUT_KEY : INPUT_KEY_UP,
                   .modifiers = keyboard_modifiers(event->state)};
    if (press && event->state & Mod4Mask) // with Super, it was meant for the window manager
        return (Input){0};
    if (press)
        look_up_text(window, event, &input);
    if (event->keycode == 0) // composed by the input method
        return input;
    name_key(window, event, &input);
    bool *down = &window->keyboard.down[event->keycode % 256];
    input.repeat = press && *down;
    *down = press;
    return input;
}

// An input method's server takes every key, and later gives back those that it has no use for.
bool keyboard_filter(AppWindow *window, XEvent *event) {
    bool is_key = event->type == KeyPress && event->xkey.keycode != 0;
    bool taken = XFilterEvent(event, None);
    if (is_key)
        window->keyboard.keys_kept = int_max(0, window->keyboard.keys_kept + (taken ? 1 : -1));
    return taken;
}

// An input method's server talks to Xlib by messages, and its text comes as a key with no code.
static Bool may_be_from_input_method(Display *display, XEvent *event, XPointer window) {
    (void)display;
    return (event->type == KeyPress && event->xkey.keycode == 0) ||
           (event->type == ClientMessage &&
            event->xany.window != ((AppWindow *)(void *)window)->id &&
            event->xany.window != ((AppWindow *)(void *)window)->root);
}

// Some input methods answer a reset with their unfinished text. Others, such as IBus, send it a
// moment later.
Input keyboard_finish_composing(AppWindow *window) {
    enum { PATIENCE_MS = 150 };
    Keyboard *keyboard = &window->keyboard;
    char *answer = keyboard->typing && keyboard->context ? Xutf8ResetIC(keyboard->context) : NULL;
    keyboard->keys_kept = 0;
    free(keyboard->phrase);
    keyboard->phrase = memory_copy_text(answer ? answer : "");
    XFree(answer);
    if (keyboard->phrase[0])
        return (Input){INPUT_KEY, .pasted = keyboard->phrase};
    for (Micros until = time_now() + PATIENCE_MS * MILLISECOND; time_now() < until;) {
        XEvent event;
        if (!XCheckIfEvent(window->display, &event, may_be_from_input_method, (XPointer)window))
            poll(&(struct pollfd){.fd = ConnectionNumber(window->display), .events = POLLIN}, 1,
                 10);
        else if (!XFilterEvent(&event, None) && event.type == KeyPress)
            return keyboard_translate(window, &event.xkey);
    }
    return (Input){0};
}

RawKey keyboard_raw(XKeyEvent *event) {
    RawKey raw = {event->type == KeyPress, event->keycode, .state = event->state,
                  .time = (uint32_t)event->time};
    KeySym symbol = NoSymbol;
    char typed[sizeof raw.text] = "";
    XLookupString(event, typed, sizeof typed - 1, &symbol, NULL);
    raw.symbol = (unsigned)symbol;
    if ((uint8_t)typed[0] >= ' ' && typed[0] != 0x7f && utf8_length(typed) > 0)
        utf8_copy(raw.text, sizeof raw.text, typed);
    return raw;
}

// When an input method's server exits, Xlib frees the method and its context, and calls only this
// function to say so.
static void forget_input_method(XIM method, XPointer data, XPointer unused) {
    (void)method, (void)unused;
    Keyboard *keyboard = (Keyboard *)(void *)data;
    keyboard->method = NULL;
    keyboard->context = NULL;
    keyboard->typing = false; // so that another method is opened
}

static void use_input_method(AppWindow *window, XIM method) {
    Keyboard *keyboard = &window->keyboard;
    if (keyboard->context)
        XDestroyIC(keyboard->context);
    if (keyboard->method)
        XCloseIM(keyboard->method);
    keyboard->method = method;
    XSetIMValues(method, XNDestroyCallback, &(XIMCallback){(XPointer)keyboard, forget_input_method},
                 NULL);
    keyboard->context = XCreateIC(method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                                  XNClientWindow, window->id, XNFocusWindow, window->id, NULL);
}

// While the server that XMODIFIERS names is not running, Xlib's own method stands in for it.
static void open_input_method(AppWindow *window) {
    Keyboard *keyboard = &window->keyboard;
    if (keyboard->method && !keyboard->stands_in)
        return;
    XSetLocaleModifiers("");
    XIM method = XOpenIM(window->display, NULL, NULL, NULL);
    keyboard->stands_in = !method;
    if (!method && !keyboard->method) {
        XSetLocaleModifiers("@im=none");
        method = XOpenIM(window->display, NULL, NULL, NULL);
    }
    if (method)
        use_input_method(window, method);
}

// The input method reads a large table of compositions, so it waits for the first text field.
void window_set_typing(AppWindow *window, bool typing) {
    Keyboard *keyboard = &window->keyboard;
    if (typing == keyboard->typing)
        return;
    if (typing)
        open_input_method(window);
    keyboard->typing = typing;
    if (keyboard->context && typing)
        XSetICFocus(keyboard->context);
    else if (keyboard->context)
        XUnsetICFocus(keyboard->context);
}

void keyboard_forget_layout(Keyboard *keyboard) {
    if (keyboard->names)
        XkbFreeKeyboard(keyboard->names, 0, True);
    keyboard->names = NULL;
}

// The input method is left open: closing it waits for an answer from a server that may be gone.
void keyboard_free(Keyboard *keyboard) {
    keyboard_forget_layout(keyboard);
    free(keyboard->phrase);
}
