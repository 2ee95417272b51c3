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
    bool live;                 // takes effect at once, not with the next game
    bool personal;             // means nothing to another player, so it is not shared
    bool is_daily;             // it is 1 in the daily game, and is never remembered
    const char *const *labels; // translatable, one for each value; without, a switch or a number
    int since; // the version of the rules that added it; older saves hold a 0 in its place
    bool (*applies)(const int *choices); // optional: else the Options dialog leaves it out
} Option;

// One more button in the end-of-game dialog.
typedef struct {
    ButtonSpec button;
    Ask ask;
} EndButton;

// The words of that dialog, translated.
typedef struct {
    Phrase subject; // optional: what was played, above the headline
    Phrase headline;
    const char *question;     // optional: the end of the headline, which stands by the buttons
    const char *again, *quit; // those two buttons
    Ask again_asks;           // what the first does, if not New game
    Phrase figure, caption;   // the one large number, and what stands under it
    Phrase detail;            // those two, for scripts
    Phrase time, note;        // in a timed game the second is the first's tooltip
    bool has_stars;
    int stars;           // or DONE_WITH_HELP
    EndButton extras[4]; // each is an icon, and its label the tooltip
    int extra_count;
    EndButton wide[2]; // each has a row, with its words; a primary one is the main button
    int wide_count;
    bool is_brief; // the stars are the result, so nothing is said of a place in the records
    bool closes;   // Escape closes it, instead of going to the menu
} EndDialog;

// What a ranked game is paid for.
typedef struct {
    const void *state;
    int paid;     // the score that has been paid for already
    bool new_day; // the first finish of a daily game
    int new_stars;
    Reward wanted; // what the other games lack
} RewardBasis;

// How a game with a streak shows its days in the calendar.
typedef struct {
    int (*stars)(Day day); // of the day's result, or what stands for them
    int since;             // the first date on which the days of the week differ
    struct {
        const char *title; // translatable
        const char *picture;
    } days[7]; // from Monday
} Week;

// For a game that ends with a score.
typedef struct {
    const char *title; // translatable: "Moves"
    bool lowest_wins;
    bool timed; // times are compared and averaged as well

    // The game has no secret but its solution. So every try without help is ranked, a board has one
    // record, and a finished day opens at its result, to be bettered.
    bool ranks_every_try;
    bool keeps_streak;     // earlier days can be played too, and finished days in a row are counted
    bool pays_helped_days; // a day's first finish pays even if it is not ranked
    bool shares_day_by_date; // the shared line of a daily game has its date, and no command
    Phrase (*mode_title)(const char *mode);
    EndDialog (*end_dialog)(const Scene *scene);
    Reward (*reward)(const RewardBasis *earning);

    // The rest are optional.
    const Week *week; // if and only if it keeps a streak
    // Whether the item can be won here. If so, `setup` is changed to a game that pays it.
    bool (*pays)(const char *item, Setup *setup);
    // The name of a game's speed, translated. With it, the records of a level show each run's
    // steps, stars and speed.
    const char *(*speed)(const Setup *setup);
    Phrase (*subject)(const Scene *scene); // the picture in play, to mark as solved
    Phrase (*result)(const Scene *scene);  // to share, instead of the score and the time
} Scoring;

// For a game that uses what the others pay.
typedef struct {
    Reward (*lacks)(const Scene *scene);
    const char *wanted;   // translatable: tells the game that earns it which item, by its title
    const char *way_back; // translatable: the button that leads back from earning it
} ItemNeeds;

// For a game that takes the player's pictures.
typedef struct {
    bool as_items;     // each becomes a kind of item, rather than a picture in the album
    const char *title; // translatable, for the button and the dialog
    // Asks for what should follow. `widget` is what the picture was dropped on, or "".
    void (*welcome)(Scene *scene, int id, const char *widget);
    void (*deal)(Setup *setup, const Album *album); // optional: settles a new game's picture
} PictureUse;

// One of a game's own flags. Each takes a value, and two games may have one of the same name.
typedef struct {
    const char *name, *value; // "--name", and what stands for its value in --help
    const char *help;         // translatable
    bool goes_anywhere;       // it asks for no new game, and other games ignore it
} Flag;

enum { GAME_FLAG_LIMIT = 4 };

// The values of a game's flags, in their order; NULL for one that was not given.
typedef const char *const FlagValues[GAME_FLAG_LIMIT];

typedef struct {
    Flag flags[GAME_FLAG_LIMIT];                                     // up to one without a name
    int (*configure)(Setup *setup, FlagValues values, Error *error); // returns an exit status
    // Adds the flags that give the setup's position. Only for a game that is shared.
    void (*write_position)(const Setup *setup, Buffer *line);

    // A command that needs no window, if the game has one.
    const char *command, *operands; // the second is for --help
    int (*run)(FlagValues values, char *const *words, int count);
} CommandLine;

// An overlay of the game's own. Its name is public.
typedef struct {
    const char *name;
    void (*view)(Scene *scene);
} GameOverlay;

// For a game that has something to show on the main menu, and a day without a seed.
typedef struct {
    void (*scenery)(Scene *scene, Rect ground, Rect clear); // nothing stands in the second
    Phrase (*card)(Scene *scene, Rect card); // returns the words of the button for today
    void (*today)(Scene *scene);
} MenuPart;

// One of the few things that a new player needs, for the first page of the help.
typedef struct {
    const char *pictures[3]; // each "items/apple.png", "icons/plus.png" or the name of a key
    const char *text;        // translatable
} HelpTip;

enum { BASIC_COUNT = 4 };

typedef struct {
    const char *name;  // the command word, the screen's name and the key in the save
    const char *title; // translatable
    const char *daily; // translatable: "Today’s puzzle"
    const char *card;  // the menu's picture
    const Rules *rules;
    const Undo *undo;
    CommandTable commands;
    HelpTip basics[BASIC_COUNT];
    const Option *options;
    int option_count;

    size_t view_size;
    void (*view)(Scene *scene);
    void (*describe)(const Scene *scene, Buffer *json); // for --inspect and export

    // The rest are optional.
    bool is_endless;  // there is only ever one game, and New game is a step in it
    bool holds_items; // its state has stacks of the player's own kinds of item
    void (*release_view)(void *view);
    void (*options_view)(Scene *scene, Column *rows); // the top of the Options dialog
    // Sets the options that those which were asked for imply. The others are negative.
    void (*imply_options)(int *options);
    const Scoring *scoring; // if and only if the rules have a `standing`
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

// The name of a member that the game must have and lacks, or NULL. Some optional ones go together.
const char *game_missing_part(const Game *game);

// Each gives an index in `games`, or -1.
int game_named(const char *name);
int game_paying(const char *item, Setup *setup); // as Scoring.pays, from the usual options
int game_with_album(void);

Setup game_usual_setup(const Game *game, uint64_t seed);

Setup game_daily_setup(const Game *game, int date);
int game_first_choice(const Game *game, int option); // before the player has made one

// Whether one of the common commands applies to this game in any of these places.
bool game_offers(const Game *game, const Command *command, unsigned places);
