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
    Play replaced; // an unfinished game that can still be brought back; else it does not exist
    Play waiting;  // likewise a level that was left for a daily game; dealing it again resumes it
    Transcript raced;
    Playback ghost; // of `raced`; without a state if there is no race
    Playback ghost_end;
} Seat;

Seat seat_new(const Game *game, const Items *items);
void seat_free(Seat *seat);

// Takes over the transcript, whose game then runs beside the seat's.
void seat_race(Seat *seat, Transcript raced);

// Lets go of all that was about the game before.
void seat_forget_game(Seat *seat);

// With no `ui` and nothing laid out.
Scene seat_scene(const Seat *seat, const Album *album);

// The public `state` object.
void scene_describe(const Game *game, const Scene *scene, const char *name, Buffer *json);

// The result so far and, unless its date says which it is, the command that deals the same game.
void seat_share(const Seat *seat, const Album *album, Buffer *line);
