// A command is a row of a table, and its keys are written there and nowhere else. Dispatch,
// tooltips, the help and the manual all read the row.
#pragma once

#include "toolkit/ui/button.h"

enum {
    COMMAND_REPEATS = 1, // while its key is held
    COMMAND_STEERS = 2,  // its keys may overshoot the end of a game, and are then ignored
    COMMAND_FIRST_FREE_FLAG = 4,
};

// All the words are translatable, and may be NULL.
typedef struct {
    const char *id; // of its button, if it has one
    const char *title;
    // "Ctrl+Y, Ctrl+Shift+Z", "Alt+X". A key is a character, F1 to F12, Up, Right, Down, Left (or
    // their arrows), Enter, Esc, Tab, Space, Comma, Backspace, Delete, Insert, Home, End, PageUp or
    // PageDown; any other name fails an assertion. Arrows, WASD, IJKL and HJKL each stand for four
    // keys, and 1–9 for nine. Those letters and digits go by their place on the keyboard.
    const char *keys;
    const char *mouse;
    const char *icon;
    unsigned flags;
} Command;

typedef struct {
    const Command *rows;
    int count;
} CommandTable;

// Which of a group's keys this is (directions go clockwise from up, digits from 1); 0 for a plain
// key; -1 for none of the command's.
int command_match(const Command *command, const Input *key);

// The same for the pending key, which is then used up. A repeat gives -1 unless it should count.
int command_key(Ui *ui, const Command *command);
bool command_pressed(Ui *ui, const Command *command);

Phrase command_keys(const Command *command); // as shown

// `words`, or else the title, with the first key after them.
Phrase command_tooltip(const Command *command, const char *words);

// Fills in the name, icon and tooltip that `spec` lacks, and adds the key to the tooltip.
bool command_clicked(Ui *ui, Rect rect, const Command *command, ButtonSpec spec);

// The button, or its key.
bool command_button(Ui *ui, Rect rect, const Command *command, ButtonSpec spec);
