// A GameSlot is the place of one of Orchard's games in the session. It holds the game on the
// screen, the state of its view, and what lasts from one game to the next.
#pragma once

#include "games/game.h"
#include "model/playback.h"

// What a game that ended in this run earned.
typedef struct {
    Micros time;
    int place;    // its place in the records, or 0
    bool by_time; // `place` is in the table of the quickest
    bool best_time;
    int best_average; // the number of games in an average that is a new best, or 0
    int new_stars;
    Record record;
    Reward reward;
} Earnings;

// A slot must not be moved while it has a ghost, which points into it.
typedef struct {
    const Game *game;
    Play play;
    void *view;
    int serial;
    int choices[OPTION_LIMIT]; // the options for the next game
    Bests bests;
    Progress progress;
    Match match;
    Earnings earned;
    int try_id;        // the id of the game on the screen; see KeptGame
    bool has_moved;    // the game on the screen has had a move, even if that has been undone
    int64_t board_key; // the number by which its board is known; see slot_identify
    BoardFacts board;  // what is known about that board
    bool may_be_slip;  // the coach has just been opened, and nothing else has been done since
    Ranking ranking_before_slip;
    Phrase subject;  // the name of the game's picture, or empty
    int offered_try; // the id of the game that Bring it back would take up, or 0
    Transcript raced;
    Playback ghost; // plays `raced`; it has no state if there is no race
    Playback ghost_end;
} GameSlot;

GameSlot slot_new(const Game *game, const Items *items);
void slot_free(GameSlot *slot);

// Returns a Play with the slot's rules, in which no game exists yet. The caller frees it.
Play slot_blank_play(const GameSlot *slot);

// Returns the number by which the board of a free game is known. It is a hash that is the same on
// every machine and in every version.
int64_t board_key_of(const Game *game, const Setup *setup);

// Whether a day's setup, whose seed is its date, deals the board that this date deals now. One that
// was begun in an earlier release may not.
bool board_is_of_its_day(const Game *game, const Setup *setup);

// Works out `board_key`, `subject` and `has_moved` for a game that has just been put into the slot.
// A level is known by its own number, and a day by its date, whatever they deal.
void slot_identify(GameSlot *slot, const Album *album);

// The id of the kept try that the next move would replace, or 0.
int slot_earlier_try(const GameSlot *slot);

// Takes over the transcript, whose game then runs beside the slot's.
void slot_race(GameSlot *slot, Transcript raced);

// Brings the ghost, if there is one, to as many ticks as the game on the screen has had.
void slot_line_up_ghost(GameSlot *slot);

// Forgets the ending and the ghost of the game that is leaving the screen.
void slot_forget_game(GameSlot *slot);

// Returns the slot's game as a view sees it, but with no `ui` and nothing laid out.
Scene slot_scene(const GameSlot *slot, const Album *album);

// Writes a game's state as scripts see it, as a JSON object called `name`.
void scene_describe(const Game *game, const Scene *scene, const char *name, Buffer *json);
