// The words in which the rules of any game talk to the shell.
#pragma once

#include "base/basics.h"

enum { OPTION_LIMIT = 6, PRIZE_LIMIT = 8 };

// Everything that decides how a game begins.
typedef struct {
    uint64_t seed;
    int options[OPTION_LIMIT];
    char position[256]; // a starting position in the game's own notation; empty to use the seed
} Setup;

// The verb is a capital letter that the game defines. A game that keeps a move log uses only the
// verb.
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

typedef struct {
    Phase phase;
    int score;
    Micros tick;   // the time between ticks, for a game that has them
    char mode[32]; // results are compared within one mode
} Standing;

typedef struct {
    const char *item; // by name
    int count;
} Prize;

typedef struct {
    Prize prizes[PRIZE_LIMIT];
    int count;
} Reward;
