// The words in which the rules of any game talk to the shell.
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

// The verb is a capital letter that the game defines.
typedef struct {
    char verb;
    int from, to, amount;
} Move;

typedef struct {
    bool changed;    // false: the move was refused, and the state is untouched
    bool fleeting;   // not worth a write to the save by itself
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
    Micros tick;        // the time between ticks, for a game that has them
    bool friendly;      // between two people, so never ranked
    bool is_easy;       // so a first place in it earns no golden apple
    int level, stars;   // 0 unless it is one of the game's levels, and until that is won
    int steps;          // 0 unless it is a won level whose runs are ranked by their steps
    bool is_unrecorded; // it gets no place in the records, even if it is ranked
    int par;            // 0 unless results are compared by the score over it
    int opponent;       // 0 unless it is a round of a match; another number starts another match
    Winner winner;
} Standing;

typedef struct {
    const char *item; // by name
    int count;
} Prize;

typedef struct {
    Prize prizes[PRIZE_LIMIT];
    int count;
} Reward;

// Adds to the prize of that item, or makes a new one while there is room.
void reward_add(Reward *reward, const char *item, int count);

// A state is a plain struct without pointers, so a copy of it is a snapshot.
typedef struct {
    int version; // raise it when they gain a move; they must still play every earlier transcript
    size_t state_size;
    bool (*start)(void *state, const Setup *setup); // refuses a position that makes no sense
    Outcome (*apply)(void *state, Move move, const Items *items);
    Move (*any_move)(Random *random); // for tests; it need not be a legal one

    // `encode` writes the members that `decode` needs. That starts from a state fresh from `start`,
    // and returns how many things it had to leave out, or -1 if the whole is no use.
    void (*encode)(const void *state, Buffer *json);
    int (*decode)(void *state, const Items *items, const char *document);

    // The rest are optional. Without a standing the game never ends; with one it needs a Scoring.
    Standing (*standing)(const void *state);
    Phrase (*mode)(const void *state); // goes with it; results are compared within one mode
    // Also goes with a standing. Two setups that get the same text are tries at one board. A hash
    // of it is saved, so it must stay as it is.
    void (*name_board)(const Setup *setup, Buffer *name);
    char tick_verb, pause_verb; // the moves that time makes in a game that runs by itself

    bool leisurely; // no clock is shown, so none wakes the program

    // A lost level of such a game can be wound back to a moment at which its score rose. This move
    // is then made, and leaves the game paused.
    char rewind_verb;

    // Each for one kind of undo. A restart that is refused changes nothing.
    Move (*inverse)(Move move);
    bool (*restart)(void *state, const Setup *setup, const Items *items, Error *error);
} Rules;

Standing rules_standing(const Rules *rules, const void *state);
void rules_encode(const Rules *rules, const void *state, Buffer *json); // as one object

// A level's mode, "level-14", and the level of a mode or 0.
Phrase level_mode(int level);
int level_of_mode(const char *mode);
