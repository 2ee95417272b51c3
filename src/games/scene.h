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
    ASK_COMMAND,        // run the command `value` of common.h
    ASK_HELPED,         // the player took a hint, so the game is unranked
    ASK_MAYBE_HELPED,   // the same, but it may have been a slip; ASK_HELPED or ASK_FORGIVE follows
    ASK_FORGIVE,        // that help was a slip, and was not used
    ASK_DAY,            // open the daily game whose date is `value`
    ASK_CALENDAR,       // open the calendar of the daily games
    ASK_CHOOSE,         // set `option` to `value`
    ASK_DEAL,           // set `option` to `value`, and start a new game with that
    ASK_TAKE_UP,        // go on with the kept game whose `try_id` is `value`
    ASK_OFFER,          // show a notice of `text`, with a button `label` that does ASK_CHOOSE
    ASK_EARN,           // start the game that pays the item whose id is `value`
    ASK_OVERLAY,        // open the game's own overlay
    ASK_CLOSE,          // close the game's overlay
    ASK_EDIT_ITEM,      // edit the item whose id is `value`
    ASK_REMOVE_PICTURE, // remove the album's picture whose id is `value`
    ASK_WATCH,          // replay the game that has just ended, with its review if `value` is 1
    ASK_SOLUTION,       // replay `solution`, which is borrowed from the view
    ASK_RACE,           // race the game that has just ended
    ASK_NEXT_ROUND,     // start a new game with the options of the one that has just ended
    ASK_REWIND,         // wind back the level that has just been lost
    ASK_WELCOME,        // show the pictures that have arrived
    ASK_SEEK,           // in a replay, go to entry `value`
} AskKind;

typedef struct {
    AskKind kind;
    Move move;
    int option, value;
    bool afresh; // ASK_DEAL starts a level again, instead of opening it where it was left
    int about;   // an offer is made only once for each value of this
    const char *text, *label; // translatable
    const Transcript *solution;
} Ask;

enum { ASK_LIMIT = 32 };

typedef struct {
    const struct Game *game;
    Ui *ui;     // NULL when the game is only being described
    void *view; // the view's own state; NULL in `orchard export`
    const void *state;
    const Rules *rules;
    const Transcript *transcript;
    const Items *items;
    const Album *album;
    const Progress *progress;
    const int *choices; // the options as they are now set
    int *page;          // what the game's overlay remembers while it is open; at first 0
    Rect area;          // the window under the bar
    int today;          // the UTC date, as 20261225

    int serial;           // changes when a game is started or loaded
    bool covered;         // the menu or an overlay lies over the game
    bool ending;          // the end-of-game dialog needs room
    double tick_progress; // from the last tick (0) to the next (1); 1 when not running
    Micros elapsed, countdown;
    Bests bests;
    const char *unranked; // why the game is not ranked, translated; or NULL
    const char *errand;   // what another game wants of this one, translated; or NULL
    bool helped;          // this board has had help, in this try or an earlier one
    bool daily;
    bool under_way;        // the game has a move in it, and can go on
    int challenge;         // a friend's result that is to be beaten, or 0
    const void *ghost;     // the state of the game being raced, or NULL
    const void *ghost_end; // the state in which the raced game ended
    Match match;

    bool watching, studying; // this is a replay; it was opened for its review
    int made;                // how many entries the replay has made

    Rect ending_room; // where the end-of-game dialog may lie; scene_stage sets it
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
