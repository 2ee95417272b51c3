// Plays a record's moves again, through the game's own rules.
#pragma once

#include "shell/play.h"

enum { REPLAY_SPEED_LIMIT = 8 };

// Start from {0}; the owner calls replay_free.
typedef struct {
    Play play;
    MoveLog moves;
    size_t made;
    int speed; // 1, 2, 4 or 8
} Replay;

// False if the record cannot be replayed. It begins running.
bool replay_start(Replay *replay, const Play *of, int64_t record);
void replay_free(Replay *replay);

bool replay_is_running(const Replay *replay);
bool replay_is_over(const Replay *replay);

// Running a replay that is over starts it again.
void replay_set_running(Replay *replay, bool running, Micros now);

// Makes the move that is due, if any.
Outcome replay_advance(Replay *replay, Micros now);
