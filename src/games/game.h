// What the shell knows about a game. Each game's folder exports one `const Game`, and the shell
// never asks which one it is running.
//
// A state is a plain struct without pointers, so a copy of it is a snapshot. Hover, drag and
// animation live in a separate view state, which starts zeroed and is never saved or undone.
// Strings marked translatable go through tr() when they are shown.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/utf8.h"
#include "model/item.h"
#include "model/rules.h"
#include "store/document.h"
#include "store/store.h"

typedef struct Scene Scene;

// A choice in the Options dialog, remembered between runs. Its index is its place in
// Setup.options, which is saved: add new ones at the end.
typedef struct {
    const char *name;
    const char *title; // translatable
    int least, most, usual;
    bool live;                 // takes effect at once, not with the next game
    const char *const *labels; // translatable, one for each value; NULL shows the number
    const char *const
        *pictures; // to choose by instead; a value whose picture is missing is skipped
} Option;

// A row of the help overlay, all translatable.
typedef struct {
    const char *action, *mouse, *keys;
} Control;

// The words of the end-of-game dialog, translated.
typedef struct {
    const char *headline, *again, *quit;
    Phrase detail;
} Verdict;

// For a game that ends with a score.
typedef struct {
    const char *title; // translatable: "Moves"
    bool lowest_wins, shows_average;
    Phrase (*mode_title)(const char *mode);
    Reward (*reward)(const void *state);
    Verdict (*verdict)(const void *state, const void *view);
} Scoring;

// A picture of the player's, decoded and made small enough to keep.
typedef struct {
    Bytes png;
    const char *title;  // the file's name without folder or extension
    const char *widget; // what it was dropped on, or ""
} Arrival;

typedef struct {
    int longest_side;
    bool opaque;       // laid over white, rather than padded to a transparent square
    bool by_default;   // takes a PICTURE on the command line, and drops that no other game wants
    const char *title; // translatable, for the button and the dialog
    // Keeps the picture, and asks through the scene for whatever should follow.
    bool (*receive)(Scene *scene, Store *store, Items *items, const Arrival *arrival, Error *error);
} PictureUse;

// For a game with command-line options and a command of its own.
typedef struct {
    // Applies --size and --board, either of which may be NULL. Returns an exit status.
    int (*configure)(Setup *setup, const char *size, const char *board, Error *error);
    const char *command, *operands; // the second is for --help
    int (*run)(const char *size, Micros time_limit, char *const *words, int count);
} Commands;

typedef struct {
    const char *name;  // the command word, the screen's name and the key in the save
    const char *title; // translatable
    const char *card;  // the menu's picture

    // Rules. `start` refuses a position that makes no sense.
    size_t state_size;
    bool (*start)(void *state, const Setup *setup);
    Outcome (*apply)(void *state, Move move, const Items *items);
    Standing (*standing)(const void *state); // optional: without it the game never ends
    const Option *options;
    int option_count;
    const Scoring *scoring; // optional

    // Undo is one of three kinds. With `restart_verb`, it restores earlier states, and New game is
    // that move, which can be undone like any other. Otherwise moves are logged, and Undo plays
    // `inverse` if there is one.
    char restart_verb;
    char (*inverse)(char verb);

    // Moves that the shell makes in a game that runs by itself, or 0.
    char tick_verb, pause_verb;

    // View.
    size_t view_size;
    void (*view)(Scene *scene);
    void (*release_view)(void *view); // optional
    const Control *controls;
    int control_count;
    bool escape_quits;
    const PictureUse *pictures; // optional
    const Commands *commands;   // optional

    // `describe` writes the public members of --inspect and export; `view` is NULL for export.
    // `encode` writes the members that `decode` needs; that validates, and starts from a state
    // fresh from `start`.
    void (*describe)(const void *state, const void *view, const Items *items, Buffer *json);
    void (*encode)(const void *state, Buffer *json);
    bool (*decode)(void *state, const Items *items, Document document);

    // Optional: tables of the game's own hold the current state instead. Loading keeps what is
    // valid and returns the number of rows that were not.
    void (*save_rows)(const void *state, const Items *items, Store *store);
    int (*load_rows)(void *state, const Items *items, Store *store);
} Game;

enum { GAME_LIMIT = 8 };

extern const Game *const games[]; // in the menu's order
extern const int game_count;

// The index in `games`, or -1.
int game_named(const char *name);

// The usual options.
Setup game_usual_setup(const Game *game, uint64_t seed);
Standing game_standing(const Game *game, const void *state);
