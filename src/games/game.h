// What the shell knows about a game. Each game's folder exports one `const Game`, and the shell
// never asks which one it is running. No part of a game sees the store.
//
// Hover, drag and animation live in a view state, which starts zeroed and is never saved or undone.
// Strings marked translatable go through tr() when they are shown.
#pragma once

#include "games/levels.h"
#include "play/play.h"

// A choice that is remembered between runs. Its index is its place in Setup.options, which is
// saved: add new ones at the end.
typedef struct {
    const char *name;
    const char *title; // translatable; NULL if the game's own `options_view` shows it
    int least, most, usual;
    bool live;     // a change takes effect at once, not with the next game
    bool personal; // the option means nothing to another player, so it is not shared
    bool is_daily; // the option is 1 in the daily game, and is never remembered

    // A translatable label for each value. Without labels the option is a switch or a number.
    const char *const *labels;

    int since; // the version of the rules that added it; older saves hold a 0 in its place

    // Optional. While it returns false, the Options dialog leaves this option out.
    bool (*applies)(const int *choices);
} Option;

// One more button in the end-of-game dialog.
typedef struct {
    ButtonSpec button;
    Ask ask;
    const Command *command; // optional, for a wide button: its keys press the button
} EndButton;

// The words and buttons of the end-of-game dialog, translated.
typedef struct {
    Phrase subject; // optional: what was played, above the headline
    Phrase headline;
    const char *question;     // optional: the end of the headline, which stands by the buttons
    const char *again, *quit; // optional: labels for the buttons Play again and Exit
    Ask again_asks;           // what the `again` button does, if not New game
    Phrase figure, caption;   // the one large number, and what stands under it
    Phrase detail;            // the figure and its caption as one text, for scripts
    Phrase spoken, late;      // optional: what a reader is told instead of `detail`, and what later
    Phrase pace, note; // in a timed game the pace follows the time, and the note is their tooltip
    bool has_stars;
    int stars;           // a number of stars, or DONE_WITH_HELP
    EndButton extras[4]; // small buttons, each an icon with its label as the tooltip
    int extra_count;
    EndButton wide[2]; // buttons with a row each; a primary one is the main button
    int wide_count;
    Phrase wide_label; // room for a label that the shell makes up
    bool is_brief;     // the stars are the result, so nothing is said of a place in the records
    const Command *quit_key; // optional: its keys press the `quit` button
} EndDialog;

// What a game needs to know to work out its reward.
typedef struct {
    const void *state;
    int paid;     // the score that has been paid for already
    bool new_day; // this is the first finish of a daily game
    int new_stars;
    Reward wanted; // what the other games lack
} RewardBasis;

// What one day of the week deals.
typedef struct {
    const char *title;   // translatable
    const char *picture; // NULL if the week has a `sketch`
    const char *options; // those that differ from the usual ones, as --set takes them; or NULL
} DayKind;

// The kinds of a game's days. Without a week, or before it begins, a day has the usual options.
typedef struct {
    int since;       // a Monday: the first date on which the days differ
    DayKind days[7]; // from Monday

    // The members from here on are optional.
    int (*stars)(Day day); // the stars of a finished day's known result, or DONE_WITH_HELP
    void (*sketch)(Ui *ui, Rect square, const Setup *setup);
} Week;

// How a game that ends with a score is ranked, paid and reported.
typedef struct {
    const char *title; // translatable: "Moves"
    bool lowest_wins;
    bool timed; // times are compared and averaged as well

    // True for a game that has no secret but its solution. Every try without help is then ranked, a
    // board has one record, and a finished day opens at its result, to be bettered.
    bool ranks_every_try;
    bool pays_helped_days; // a day's first finish pays even if it is not ranked
    Phrase (*mode_title)(const char *mode);
    EndDialog (*end_dialog)(const Scene *scene);
    Reward (*reward)(const RewardBasis *earning);

    // The members from here on are optional.
    const Week *week;
    // Words a result, as "52 moves". A level's is its steps if the game counts those.
    Phrase (*result)(int figure, bool is_level);
    // Whether the item can be won here. If so, `setup` is changed to a game that pays it.
    bool (*pays)(const char *item, Setup *setup);
    // The name of a game's speed, translated. With it, the records of a level show each run's
    // steps, stars and speed.
    const char *(*speed)(const Setup *setup);
    // Names the game's picture. The name is empty if that has been removed.
    Phrase (*subject)(const Scene *scene);
    // Whether a finish marks that picture as solved. It comes with `subject`.
    bool (*earns_mark)(const Scene *scene);
} Scoring;

// How a game that uses the others' fruit tells them what it wants.
typedef struct {
    Reward (*lacks)(const Scene *scene);

    // A translatable format that tells the game that earns an item which one, by its title.
    const char *wanted;

    const char *way_back; // translatable: the button that leads back from earning it
} ItemNeeds;

// How a game takes the player's pictures.
typedef struct {
    bool as_items;     // each picture becomes a kind of item, and does not go into the album
    const char *title; // translatable, for the button and the dialog
    // Asks for what should follow the arrival of the picture `id`. `widget` is what it was dropped
    // on, or "".
    void (*welcome)(Scene *scene, int id, const char *widget);
    void (*deal)(Setup *setup, const Album *album); // optional: settles a new game's picture
} PictureUse;

// One of a game's own flags. Each takes a value, and two games may have one of the same name.
typedef struct {
    const char *name, *value; // "--name", and what stands for its value in --help
    const char *help;         // translatable
    bool goes_anywhere;       // the flag asks for no new game, and other games ignore it
} Flag;

enum { GAME_FLAG_LIMIT = 4 };

// The values of a game's flags, in their order; NULL for one that was not given.
typedef const char *const FlagValues[GAME_FLAG_LIMIT];

typedef struct {
    Flag flags[GAME_FLAG_LIMIT]; // the list ends at one without a name
    int (*configure)(Setup *setup, FlagValues values, Error *error); // returns an exit status

    // A command that needs no window, if the game has one.
    const char *command, *operands; // `operands` is only for --help
    int (*run)(FlagValues values, char *const *words, int count);
} CommandLine;

// An overlay that a game draws for itself. Scripts see its name.
typedef struct {
    const char *name;
    void (*view)(Scene *scene);
} GameOverlay;

// What a game shows on the main menu, if it has scenery there or a daily task without a seed.
typedef struct {
    void (*scenery)(Scene *scene, Rect ground, Rect clear); // nothing may stand in `clear`
    Phrase (*card)(Scene *scene, Rect card); // returns the words of the button for today
    void (*today)(Scene *scene);
} MenuPart;

// One of the few things that a new player needs, for the first page of the help.
typedef struct {
    const char *pictures[3]; // each is "items/apple.png", "icons/plus.png" or the name of a key
    const char *text;        // translatable
    const char *by_keys;     // the same for a screen reader, if `text` speaks of the mouse
} HelpTip;

enum { BASIC_COUNT = 4 };

typedef struct Game {
    const char *name;  // the command word, the screen's name and the key in the save
    const char *title; // translatable
    const char *daily; // translatable: "Today’s puzzle"
    const char *card;  // the menu's picture
    const Rules *rules;
    const Undo *undo;
    void (*view)(Scene *scene);
    void (*describe)(const Scene *scene, Buffer *json); // for --inspect and export

    // The members from here on are optional.
    size_t view_size; // of the view's own state
    CommandTable commands;
    HelpTip basics[BASIC_COUNT]; // without any, the help opens at the table of controls
    const Option *options;
    int option_count;
    bool is_endless;  // there is only ever one game, and New game is a step in it
    bool holds_items; // its state has stacks of the player's own kinds of item
    void (*release_view)(void *view);
    // Names the large pictures that `view` would draw, as Program.first_pictures does.
    int (*first_pictures)(Scene *scene, NamedPicture *pictures);
    void (*options_view)(Scene *scene, Column *rows); // the top of the Options dialog
    // Sets the options that follow from those that were asked for. An option that was not asked for
    // is negative.
    void (*imply_options)(int *options);
    const Scoring *scoring; // for every game that is not endless
    const Levels *levels;   // only with a Scoring
    const ItemNeeds *needs;
    const PictureUse *pictures;
    const CommandLine *command_line;
    const GameOverlay *overlay;
    const MenuPart *on_menu;
} Game;

enum { GAME_LIMIT = 8 };

extern const Game *const games[]; // in the menu's order
extern const int game_count;

// Returns the name of a member that the game must have and lacks, or NULL. Some optional members
// must come together.
const char *game_missing_part(const Game *game);

// Each of these three returns an index in `games`, or -1.
int game_named(const char *name);

// Finds the game that pays an item, and makes `setup` such a game with the usual options.
int game_paying(const char *item, Setup *setup);

int game_with_album(void);

Setup game_usual_setup(const Game *game, uint64_t seed);

Setup game_daily_setup(const Game *game, int date);

// Returns the kind of that date's game, or NULL if it has none.
const DayKind *game_day_kind(const Game *game, int date);

// Words a result by the game's `Scoring.result`, or else as "Score: 12".
Phrase game_result_words(const Game *game, int figure, bool is_level);

// Returns the value that an option has before the player has chosen one.
int game_first_choice(const Game *game, int option);

// Whether one of the common commands applies to this game in any of these places.
bool game_offers(const Game *game, const Command *command, unsigned places);
