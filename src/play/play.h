// One game being played: its state, its transcript, undo and the clock. It knows no display and no
// store; it only notes when it is worth saving.
#pragma once

#include "model/transcript.h"
#include "play/history.h"

// Whether a game is ranked, or else why not. These are saved by name.
typedef enum {
    RANKED,
    UNRANKED_SEED,
    UNRANKED_POSITION,
    UNRANKED_HINT,
    UNRANKED_RETRY,
    UNRANKED_DAILY_AGAIN,
    UNRANKED_EDITED,
    UNRANKED_FRIENDLY,
    UNRANKED_RACE,
    UNRANKED_SOLUTION,
    UNRANKED_FINISHED, // format 4 kept another try at its board, which has been finished
    UNRANKED_GIVEN_UP, // format 4 took the rank from a game that was a DNF
    RANKING_COUNT
} Ranking;

typedef struct Play Play;

// How a game remembers its moves and takes them back. A game chooses one from undo.h.
typedef struct {
    int ways;         // 0 for no undo, 1 for Undo, 2 for Undo and Redo
    bool saves_steps; // it fills the play's `history`, which is saved
    void (*begin)(Play *play);
    Outcome (*move)(Play *play, Move move);
    bool (*can)(const Play *play, int way); // `way` is -1 for back and 1 for on
    Outcome (*go)(Play *play, int way);
} Undo;

struct Play {
    const Rules *rules; // `rules`, `undo` and `items` are borrowed
    const Undo *undo;
    const Items *items;

    bool exists; // a game has been started in it
    void *state;
    Transcript transcript;
    History history;

    // For undo_for_free: the state before each entry, kept once an undo has been asked for.
    Buffer earlier;

    // For undo_for_free: how many entries beyond the transcript's end Redo can make again.
    int struck_out;

    Ranking ranking;
    bool daily;
    int challenge; // a friend's result that is to be beaten, or 0
    int paid;      // the score that fruit has been paid for

    // The date of its last move, or empty if that was made in this run.
    char last_played[sizeof "2026-12-25"];

    bool unsaved;  // the game differs from the save in any way
    bool save_due; // it differs by more than a fleeting move

    Micros elapsed, saved_elapsed;
    Micros clock_read;           // when `elapsed` was brought up to date; 0 while the clock stands
    Micros last_tick, next_tick; // each is 0 until there is such a tick
    bool paused_itself;
};

// Makes a Play in which no game exists yet. The owner calls play_free.
Play play_new(const Rules *rules, const Undo *undo, const Items *items, const Setup *setup);
void play_free(Play *play);

void play_start(Play *play, const Setup *setup);
Outcome play_move(Play *play, Move move);
Outcome play_undo(Play *play, int way);
void play_rank(Play *play, Ranking ranking);

// Pauses a game that runs by itself. Resuming it then begins with a countdown.
void play_pause(Play *play);
Micros play_countdown(const Play *play, Micros now); // the time left until it resumes

// Whether the game is a lost level that has scored, and so has a moment to go back to.
bool play_can_rewind(const Play *play);

// Cuts the game back to the last moment at which its score rose or, if it was wound back to that
// one already, to the one before. It is then paused, and resumes with a countdown. Returns false,
// and changes nothing, if that would be the very start.
bool play_rewind(Play *play);

// Brings the clock up to `now`. An unattended game has its clock stopped, and is paused.
void play_read_clock(Play *play, Micros now, bool attended);

// Makes the tick that is due, if any.
Outcome play_tick(Play *play, Micros now);

// When the clock or a tick next needs attention.
Micros play_deadline(const Play *play);

Standing play_standing(const Play *play);
Phrase play_mode(const Play *play);

// Whether there is a game that has not ended, or that can be wound back.
bool play_can_continue(const Play *play);

// Whether the game has a move in it, can end, and can be continued.
bool play_is_under_way(const Play *play);

int play_date(const Play *play); // the date of a daily game, else 0

// Makes the state the one that the transcript leads to. False if its setup is not a valid one.
bool play_retrace(Play *play);

// Whether the transcript leads to the whole of the state.
bool play_is_faithful(const Play *play);
