// Keys under any layout. Under a Russian one Ctrl+Z arrives as Ctrl+Я, so a shortcut is matched by
// the key's Latin letter in any of its groups, and failing that by where the key is.
#include "x11/private.h"

#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <locale.h>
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
    if (symbol >= XK_F1 && symbol <= XK_F11)
        return KEY_F1 + (int)(symbol - XK_F1);
    if (symbol >= XK_A && symbol <= XK_Z)
        return 'a' + (int)(symbol - XK_A);
    return symbol >= XK_space && symbol <= XK_asciitilde ? (int)symbol : 0;
}

// XKB names a key by row and column: AD02 is where a US keyboard has W.
static int letter_by_place(AppWindow *window, KeyCode code) {
    static const char *const rows[] = {"zxcvbnm", "asdfghjkl", "qwertyuiop"};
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
    if (name[0] != 'A' || name[1] < 'B' || name[1] > 'D')
        return 0;
    const char *row = rows[name[1] - 'B'];
    int column = (name[2] - '0') * 10 + name[3] - '1';
    return column >= 0 && column < (int)strlen(row) ? row[column] : 0;
}

// Only the first level is looked at, which ignores Caps Lock and Num Lock.
static int key_by_name(AppWindow *window, const XKeyEvent *event) {
    int current = XkbGroupForCoreState(event->state);
    for (int i = 0; i < XkbNumKbdGroups; i++) {
        int group = (current + i) % XkbNumKbdGroups;
        int key =
            key_of_symbol(XkbKeycodeToKeysym(window->display, (KeyCode)event->keycode, group, 0));
        if (key)
            return key;
    }
    return 0;
}

static void look_up_text(const Keyboard *keyboard, XKeyEvent *event, Input *input) {
    char typed[sizeof input->text] = "";
    KeySym symbol = NoSymbol;
    if (keyboard->typing && keyboard->context) {
        Status status = 0;
        Xutf8LookupString(keyboard->context, event, typed, sizeof typed - 1, &symbol, &status);
    } else {
        XLookupString(event, typed, sizeof typed - 1, &symbol, NULL);
    }
    if ((uint8_t)typed[0] >= ' ' && typed[0] != 0x7f && utf8_length(typed) > 0)
        utf8_copy(input->text, sizeof input->text, typed);
}

Input keyboard_translate(AppWindow *window, XKeyEvent *event) {
    Keyboard *keyboard = &window->keyboard;
    Input input = {.kind = INPUT_KEY, .modifiers = keyboard_modifiers(event->state)};
    look_up_text(keyboard, event, &input);
    if (event->keycode == 0) // composed by the input method
        return input;
    input.key = key_by_name(window, event);
    if (input.key < KEY_UP)
        input.place = letter_by_place(window, (KeyCode)event->keycode);
    if (!input.key)
        input.key = input.place;
    input.repeat = keyboard->down[event->keycode % 256];
    keyboard->down[event->keycode % 256] = true;
    return input;
}

static void open_input_method(AppWindow *window) {
    Keyboard *keyboard = &window->keyboard;
    XSetLocaleModifiers("");
    keyboard->method = XOpenIM(window->display, NULL, NULL, NULL);
    if (!keyboard->method) { // XMODIFIERS names a server that is not running
        XSetLocaleModifiers("@im=none");
        keyboard->method = XOpenIM(window->display, NULL, NULL, NULL);
    }
    if (keyboard->method)
        keyboard->context =
            XCreateIC(keyboard->method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                      XNClientWindow, window->id, XNFocusWindow, window->id, NULL);
}

// The input method reads a large table of compositions, so it waits for the first text field.
void window_set_typing(AppWindow *window, bool typing) {
    Keyboard *keyboard = &window->keyboard;
    if (typing == keyboard->typing)
        return;
    keyboard->typing = typing;
    if (!keyboard->method_tried)
        open_input_method(window);
    keyboard->method_tried = true;
    if (keyboard->context)
        (typing ? XSetICFocus : XUnsetICFocus)(keyboard->context);
}

void keyboard_forget_layout(Keyboard *keyboard) {
    if (keyboard->names)
        XkbFreeKeyboard(keyboard->names, 0, True);
    keyboard->names = NULL;
}

void keyboard_free(Keyboard *keyboard) {
    keyboard_forget_layout(keyboard);
    if (keyboard->context)
        XDestroyIC(keyboard->context);
    if (keyboard->method)
        XCloseIM(keyboard->method);
}
