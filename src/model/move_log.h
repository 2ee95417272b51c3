// The verbs of a game's moves, in order. With the setup they reproduce the game. A verb in lower
// case is a move made by Undo. Start from {0}; the owner calls move_log_free.
#pragma once

#include "base/buffer.h"

typedef struct {
    Buffer verbs; // one byte a move
} MoveLog;

void move_log_add(MoveLog *log, char verb, bool by_undo);
char move_log_verb(const MoveLog *log, size_t index); // in capitals

// The latest move that has not been taken back yet, or 0.
char move_log_undoable(const MoveLog *log);

// As text, runs are counted: "G12TD3T".
void move_log_write(const MoveLog *log, Buffer *text);
bool move_log_read(MoveLog *log, const char *text);

void move_log_free(MoveLog *log);
