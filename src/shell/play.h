// One game being played: its state, and all that the shell keeps for any game, which is the move
// log, undo, the clock and the result. Nothing here needs a display.
#pragma once

#include "games/game.h"
#include "model/move_log.h"
#include "store/records.h"

// The names in play_save.c are saved.
typedef enum {
    RANKED,
    UNRANKED_SEED,
    UNRANKED_POSITION,
    UNRANKED_HINT,
    UNRANKED_RETRY,
    UNRANKED_DAILY_AGAIN,
    UNRANKED_EDITED,
    RANKING_COUNT
} Ranking;

// What a game that ended in this run earned.
typedef struct {
    Micros time;
    int place; // in the records table, or 0
    Record record;
    Reward reward;
    bool dismissed;
} Ending;

typedef struct {
    const Game *game;
    Store *store; // borrowed; NULL in a replay, which saves nothing
    Items *items; // borrowed
    void *state, *view;
    int choices[OPTION_LIMIT]; // the options for the next game

    bool exists; // it has been started at some time
    int serial;
    Setup setup;
    Ranking ranking;
    bool daily;
    MoveLog log;
    int64_t step; // in the undo history, of a game that keeps one
    bool can_undo, can_redo;
    bool unsaved; // fleeting moves have been made
    int best;     // the best score of this mode, or 0
    Ending ending;

    Micros elapsed;
    Micros clock_read;           // when `elapsed` was brought up to date; 0 while the clock stands
    Micros last_tick, next_tick; // 0 until there is one
} Play;

// It begins as a game that does not exist yet, with the usual options.
void play_init(Play *play, const Game *game, Store *store, Items *items);
void play_free(Play *play);

// Every function that changes the game also writes it to the store, but does not commit.
void play_start(Play *play, const Setup *setup, Ranking ranking);
void play_start_daily(Play *play, int date); // as 20261225, which is also the seed
Outcome play_move(Play *play, Move move);
Outcome play_undo(Play *play);
Outcome play_redo(Play *play);
void play_unrank(Play *play, Ranking reason);
void play_choose(Play *play, int option, int value);

// Pauses a game that runs by itself.
void play_pause(Play *play);

// Brings the clock up to `now`. An unattended game has its clock stopped, and is paused.
void play_read_clock(Play *play, Micros now, bool attended);

// Makes the tick that is due, if any.
Outcome play_tick(Play *play, Micros now);

// When the clock or a tick next needs attention.
Micros play_deadline(const Play *play);

Standing play_standing(const Play *play);
bool play_can_continue(const Play *play);
