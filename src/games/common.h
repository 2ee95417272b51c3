// The commands that belong to no one game. Each game has a table of its own beside this one.
#pragma once

#include "toolkit/toolkit.h"

// These flags of a Command say where it applies.
enum {
    ON_MENU = COMMAND_FIRST_FREE_FLAG,
    IN_GAME = ON_MENU << 1, // also while the game's ending is shown
    IN_REPLAY = ON_MENU << 2,
    IN_BROWSER = ON_MENU << 3,
    IN_OVERLAY = ON_MENU << 4,
    ANYWHERE = ON_MENU | IN_GAME | IN_REPLAY | IN_BROWSER | IN_OVERLAY,
    // These flags say what a command needs of the game.
    NEEDS_UNDO = ON_MENU << 5,
    NEEDS_REDO = ON_MENU << 6,
    NEEDS_SCORE = ON_MENU << 7,
    NEEDS_OPTIONS = ON_MENU << 8,
    NEEDS_PICTURES = ON_MENU << 9,
    NEEDS_DAILY = ON_MENU << 10,
    IN_BAR = ON_MENU << 11, // the command has a button in the bar
};

enum {
    COMMON_UNDO,
    COMMON_REDO,
    COMMON_NEW,
    COMMON_OPTIONS,
    COMMON_OPEN,
    COMMON_RECORDS,
    COMMON_HELP,
    COMMON_SOUND,
    COMMON_RETRY,
    COMMON_SHARE,
    COMMON_MENU,
    COMMON_BACK,
    COMMON_PICK,
    COMMON_DAILY,
    COMMON_CALENDAR,
    COMMON_SETTINGS,
    COMMON_FULL_SCREEN,
    COMMON_QUIT,
    COMMON_ACTED_ON, // the commands after this are taken by their own screen or widget
    COMMON_FOCUS = COMMON_ACTED_ON,
    COMMON_NOTICE,
    COMMON_REPLAY_PAUSE,
    COMMON_REPLAY_BACK,
    COMMON_REPLAY_ON,
    COMMON_BROWSER_UP,
    COMMON_BROWSER_PATH,
    COMMON_BROWSER_MARK,
    COMMON_BROWSER_ALL,
    COMMON_COUNT
};

extern const Command common_commands[COMMON_COUNT];
