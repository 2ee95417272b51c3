// A game's place in the session: its play, its view, and what lasts from one game to the next.
#pragma once

#include "games/game.h"
#include "model/playback.h"

// What a game that ended in this run earned.
typedef struct {
    Micros time;
    int place;    // in the records table, or 0
    bool by_time; // that place is among the quickest
    bool best_time;
    int best_average; // of how many games, or 0
    int new_stars;
    Record record;
    Reward reward;
    bool dismissed;
} Ending;

// It must not be moved while it has a ghost.
typedef struct {
    const Game *game;
    Play play;
    void *view;
    int serial;
    int choices[OPTION_LIMIT]; // the options for the next game
    Bests bests;
    Progress progress;
    Match match;
    Ending ending;
    int turn;         // of the game on the screen; see KeptGame
    bool has_moved;   // a move has been made since that game came on the screen
    BoardFacts board; // what is known about its board
    int offered_turn; // of the kept game that Bring it back would take up, or 0
    Transcript raced;
    Playback ghost; // of `raced`; without a state if there is no race
    Playback ghost_end;
} GameSlot;

GameSlot slot_new(const Game *game, const Items *items);
void slot_free(GameSlot *slot);

// A play of the slot's game that does not exist yet. The caller frees it.
Play slot_blank_play(const GameSlot *slot);

// The turn of a kept try at the level or day that is on the screen, or 0.
int slot_earlier_try(const GameSlot *slot);

// Takes over the transcript, whose game then runs beside the slot's.
void slot_race(GameSlot *slot, Transcript raced);

// Brings the ghost, if there is one, to as many ticks as the game on the screen has had.
void slot_line_up_ghost(GameSlot *slot);

// Lets go of all that was about the game before.
void slot_forget_game(GameSlot *slot);

// With no `ui` and nothing laid out.
Scene slot_scene(const GameSlot *slot, const Album *album);

// The public `state` object.
void scene_describe(const Game *game, const Scene *scene, const char *name, Buffer *json);
