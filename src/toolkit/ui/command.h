// A command is a row of a table, and its keys are written there and nowhere else. Dispatch,
// tooltips, the help and the manual all read the row.
#pragma once

#include "toolkit/ui/button.h"

enum {
    COMMAND_REPEATS = 1, // the command repeats while its key is held
    COMMAND_STEERS = 2,  // its keys may overshoot the end of a game, and are then ignored
    COMMAND_FIRST_FREE_FLAG = 4,
};

// One thing that the player can do. Its words are translatable, and any of its strings may be NULL.
typedef struct {
    const char *id; // the name of its button, if it has one
    const char *title;
    // The command's keys, such as "Ctrl+Y, Ctrl+Shift+Z" or "Alt+X". A key is a character, F1 to
    // F12, Up, Right, Down, Left (or their arrows), Enter, Esc, Tab, Space, Comma, Backspace,
    // Delete, Insert, Home, End, PageUp or PageDown; any other name fails an assertion. Arrows,
    // WASD, IJKL and HJKL each stand for four keys, and 1–9 for nine. Those letters and digits go
    // by their place on the keyboard.
    const char *keys;
    const char *mouse;
    const char *icon;
    unsigned flags;
} Command;

typedef struct {
    const Command *rows;
    int count;
} CommandTable;

// Returns -1 unless `key` is one of the command's. For a plain key it then returns 0, and for a
// group such as Arrows the key's place in it: directions count clockwise from up, and digits from
// 1.
int command_match(const Command *command, const Input *key);

// Matches the pending key as command_match does, and uses it up. A key that is being held gives -1
// unless the command repeats. command_pressed says only whether it matched.
int command_key(Ui *ui, const Command *command);
bool command_pressed(Ui *ui, const Command *command);

Phrase command_keys(const Command *command); // the keys as the player reads them

// Returns `words`, or the command's title if they are NULL, with its first key after them.
Phrase command_tooltip(const Command *command, const char *words);

// Shows a button for the command, and returns whether it was pressed. The command fills in what
// `spec` lacks: the name, the icon, the tooltip with its key, and the title as a label if there is
// no icon.
bool command_clicked(Ui *ui, Rect rect, const Command *command, ButtonSpec spec);

// Works as command_clicked does, but is also true when one of the command's keys is pressed.
bool command_button(Ui *ui, Rect rect, const Command *command, ButtonSpec spec);
