// One thing that the player did, in terms that know nothing of X.
#pragma once

#include "base/rect.h"

typedef enum {
    INPUT_NONE,
    INPUT_MOTION,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_KEY_UP,
    INPUT_LEAVE,  // the pointer left the window
    INPUT_CANCEL, // the window was hidden, and a held button's release will never come
} InputKind;

typedef enum { BUTTON_NONE, BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2, MODIFIER_ALT = 4 };

// A key is one of the KEY_ constants, or a lower-case ASCII character. The arrows go clockwise.
enum {
    KEY_UP = 256,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
};

// What has become of a message that another copy of the program has taken.
typedef enum {
    MAIL_DONE,
    MAIL_HELD,        // that copy is still at work on it
    MAIL_DROPPED,     // it has ended before it was done
    MAIL_UNCONFIRMED, // it has an older toolkit, which does not tell
} MailState;

// A key as the X server gave it, which is how a screen reader wants it.
typedef struct {
    bool is_press;
    unsigned code, symbol, state; // the code is 0 if it was no key
    uint32_t time;
    char text[8];
} RawKey;

typedef struct {
    InputKind kind;
    unsigned modifiers;
    Point point;
    Button button;
    uint32_t time;   // of a press or release, in milliseconds, by the X server's clock
    int wheel;       // 1 away from the player, -1 towards
    int key;         // the key's Latin name, whatever the layout
    int place;       // the letter or digit that this key has on a US keyboard, or 0
    bool repeat;     // the key is being held down
    char text[32];   // what the key types, in UTF-8
    bool loses_keys; // the keyboard has gone to another window

    // A text/uri-list that was dropped or pasted, or NULL. It comes with an INPUT_MOTION, and lasts
    // until the next input.
    const char *dropped;

    // The content of a picture file that was dropped or pasted. It lasts until the next input.
    Bytes picture;

    // Pasted text, which may be any bytes, or NULL. It comes as an INPUT_KEY, and lasts until the
    // next input.
    const char *pasted;

    // A message from toolkit_send, whose `data` is NULL if there is none. It lasts until the next
    // input.
    Bytes message;

    // This INPUT_MOTION only says that the pointer is now in the window, which may have appeared
    // under it.
    bool is_entry;
} Input;
