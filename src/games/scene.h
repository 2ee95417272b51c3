// What a game's view is given for one pass, and how it answers. A view never changes the state: it
// asks, and the shell acts on the requests once the pass is over. Everything here is borrowed.
#pragma once

#include "games/decor.h"
#include "model/album.h"
#include "model/progress.h"
#include "model/scores.h"
#include "model/transcript.h"

typedef enum {
    ASK_NOTHING,
    ASK_MOVE,
    ASK_COMMAND,        // `value` is one of common.h
    ASK_HELPED,         // the player took a hint, so the game is unranked
    ASK_FORGIVE,        // the help that has just unranked it was a slip, and was not used
    ASK_DAY,            // open the daily game whose date is `value`
    ASK_CALENDAR,       // open the calendar of the daily games
    ASK_CHOOSE,         // set `option` to `value`
    ASK_DEAL,           // the same, and then a new game with just that
    ASK_OFFER,          // a notice of `text`, with a button `label` that does ASK_CHOOSE
    ASK_EARN,           // start the game that pays the item whose id is `value`
    ASK_OVERLAY,        // open the game's own overlay
    ASK_CLOSE,          // the overlay
    ASK_EDIT_ITEM,      // `value` is its id
    ASK_REMOVE_PICTURE, // from the album, likewise
    ASK_WATCH,          // the game that has just ended; to study it if `value` is 1
    ASK_SOLUTION,       // watch `solution` instead, which is borrowed from the view
    ASK_RACE,           // against that game
    ASK_REWIND,         // the level that has just been lost
    ASK_WELCOME,        // the pictures that have arrived
    ASK_SEEK,           // in a replay, to entry `value`
} AskKind;

typedef struct {
    AskKind kind;
    Move move;
    int option, value;
    int about;                // an offer is made once for each of these
    const char *text, *label; // translatable
    const Transcript *solution;
} Ask;

enum { ASK_LIMIT = 32 };

typedef struct {
    Ui *ui;     // NULL when the game is only described,
    void *view; // and this too for `export`
    const void *state;
    const Rules *rules;
    const Transcript *transcript;
    const Items *items;
    const Album *album;
    const Progress *progress;
    const int *choices; // the options as they are now set
    int *page;          // what the game's overlay remembers while it is open; at first 0
    Rect area;          // under the bar
    int today;          // the UTC date, as 20261225

    int serial;           // changes when a game is started or loaded
    bool covered;         // by the menu or an overlay
    bool ending;          // the end-of-game dialog needs room
    double tick_progress; // from the last tick (0) to the next (1); 1 when not running
    Micros elapsed, countdown;
    Bests bests;
    const char *unranked; // why, translated; NULL for a ranked game
    const char *errand;   // what another game wants of this one, translated; or NULL
    bool helped;          // this board has had help, in this try or an earlier one
    bool daily;
    const void *ghost;     // the state of the game being raced, or NULL
    const void *ghost_end; // and how it ended
    Match match;

    bool watching, studying; // a replay, and one that was opened for its review
    int made;                // how many of its entries

    Rect ending_room; // scene_stage says where that may lie
    Ask asks[ASK_LIMIT];
    int ask_count;
} Scene;

static inline void scene_ask(Scene *scene, Ask ask) {
    if (scene->ask_count < ASK_LIMIT)
        scene->asks[scene->ask_count++] = ask;
}

static inline void scene_move(Scene *scene, Move move) {
    scene_ask(scene, (Ask){ASK_MOVE, .move = move});
}
