// What a game's view is given for one pass, and how it answers. A view never changes the state: it
// asks, and the shell acts on the requests once the pass is over. Everything here is borrowed.
#pragma once

#include "model/item.h"
#include "model/rules.h"
#include "ui/grid.h"

typedef enum {
    ASK_MOVE,
    ASK_NEW_GAME,
    ASK_RETRY,     // the same setup again, unranked
    ASK_HELPED,    // the player took a hint, so the game is unranked
    ASK_CHOOSE,    // set `option` to `value`
    ASK_OFFER,     // a notice of `text`, with a button `label` that does ASK_CHOOSE
    ASK_EDIT_ITEM, // `value` is its id
} AskKind;

typedef struct {
    AskKind kind;
    Move move;
    int option, value;
    const char *text, *label; // translated, and lasting
} Ask;

enum { ASK_LIMIT = 16 };

typedef struct Scene {
    Ui *ui;
    const void *state;
    void *view;
    const Items *items;
    const Setup *setup;
    const int *choices; // the options as they are now set, for the live ones
    Rect area;          // under the bar

    int serial;           // changes when a game is started or loaded
    bool covered;         // by the menu or an overlay
    bool watching;        // a replay: there is nothing to press
    bool ending;          // the end-of-game dialog needs room
    double tick_progress; // from the last tick (0) to the next (1); 1 when not running
    Micros elapsed;
    int best;             // the best score of this mode, or 0
    const char *unranked; // why, translated; NULL for a ranked game
    bool daily;

    Rect ending_room; // scene_stage says where that dialog may lie
    Ask asks[ASK_LIMIT];
    int ask_count;
} Scene;

void scene_ask(Scene *scene, Ask ask);
void scene_move(Scene *scene, Move move);

// Every game has its board on the left, in a wooden frame, and a panel on the right.
typedef struct {
    Grid grid;
    Rect panel; // empty when the end-of-game dialog has taken its room
} Stage;

Stage scene_stage(Scene *scene, int columns, int rows, Size cell_shape, int gap);

// The seed, and whether the game is ranked, cut off the top of `*area`.
void scene_draw_origin(Scene *scene, Rect *area);
