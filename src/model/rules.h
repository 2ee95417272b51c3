// The types through which the rules of any game talk to the rest of Orchard.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/random.h"
#include "model/document.h"
#include "model/item.h"

enum { OPTION_LIMIT = 12, PRIZE_LIMIT = 25 }; // a prize for every id that a fruit may have

// Everything that decides how a game begins.
typedef struct {
    uint64_t seed;
    int options[OPTION_LIMIT];
    char position[384]; // a starting position in the game's own notation; empty to use the seed
} Setup;

// One move. Its verb is a capital letter that the game defines, and so is the meaning of the
// numbers.
typedef struct {
    char verb;
    int from, to, amount;
} Move;

typedef struct {
    bool changed;    // false: the move was refused, and the state is untouched
    bool fleeting;   // the move is not worth a write to the save by itself
    const char *cue; // a sound's name, or NULL
} Outcome;

typedef enum {
    PHASE_WAITING, // the clock stands
    PHASE_RUNNING,
    PHASE_OVER,
} Phase;

typedef enum { WINNER_NONE, WINNER_PLAYER, WINNER_RIVAL, WINNER_DRAW } Winner;

typedef struct {
    Phase phase;
    int score;
    Micros tick;   // the time between ticks, for a game that has them
    bool friendly; // the game is between two people, so it is never ranked
    bool is_easy;  // a first place in this game earns no golden apple

    // `level` is 0 unless the game is a level, and `stars` is 0 until that is won.
    int level, stars;

    int steps; // The steps of a won level whose runs are ranked by their steps; otherwise 0.
    bool is_unrecorded; // the game gets no place in the records, even if it is ranked
    int par;            // 0 unless results are compared by the score over it

    // A number for the opponent in a round of a match, else 0. Another number starts another match.
    int opponent;

    Winner winner;
} Standing;

typedef struct {
    const char *item; // the item's name
    int count;
} Prize;

typedef struct {
    Prize prizes[PRIZE_LIMIT];
    int count;
} Reward;

// Adds to the prize of that item, or makes a new one while there is room.
void reward_add(Reward *reward, const char *item, int count);

// The rules of one game, as functions of its state. A state is a plain struct without pointers, so
// a copy of it is a snapshot.
typedef struct {
    // Raise the version when the rules gain a move. They must still play every earlier transcript.
    int version;

    size_t state_size;
    bool (*start)(void *state, const Setup *setup); // refuses a position that makes no sense
    Outcome (*apply)(void *state, Move move, const Items *items);
    Move (*any_move)(Random *random); // for tests; it need not be a legal one

    // `encode` writes the state as JSON members, and `decode` reads them into a state that is fresh
    // from `start`. `decode` returns how many things it had to leave out, or -1 if the whole is no
    // use.
    void (*encode)(const void *state, Buffer *json);
    int (*decode)(void *state, const Items *items, const char *document);

    // The members from here on are optional. A game without `standing` never ends. A game with it
    // also needs `mode`, `name_board` and a Scoring.
    Standing (*standing)(const void *state);
    Phrase (*mode)(const void *state); // results are compared within one mode
    // Writes a text that is the same for two setups if and only if they are tries at one board. A
    // hash of it is saved, so it must stay as it is.
    void (*name_board)(const Setup *setup, Buffer *name);
    char tick_verb, pause_verb; // the moves that time makes in a game that runs by itself

    bool leisurely; // the game shows no clock, so time does not wake the program

    // A game with this verb lets a lost level be wound back to a moment at which its score rose.
    // The move is made at that moment, and leaves the game paused.
    char rewind_verb;

    // `inverse` is for undo_by_inverse, and `restart` for undo_by_states. A restart that is refused
    // changes nothing.
    Move (*inverse)(Move move);
    bool (*restart)(void *state, const Setup *setup, const Items *items, Error *error);
} Rules;

Standing rules_standing(const Rules *rules, const void *state);

// Writes the state as one JSON object.
void rules_encode(const Rules *rules, const void *state, Buffer *json);

// These convert between a level and its mode, such as "level-14". Any other mode is level 0.
Phrase level_mode(int level);
int level_of_mode(const char *mode);
