// The one record of a game: how it began, and every move with its time. Saving, checking, replays,
// the ghost and the review all read this. Start from {0}; the owner calls transcript_free.
#pragma once

#include "base/buffer.h"
#include "model/rules.h"

typedef struct {
    Move move;
    int ms; // on the game's clock
    bool by_undo;
} Entry;

typedef struct {
    int rules; // the version of the rules that it was played under
    Setup setup;
    Entry *entries;
    int count, capacity;
    bool untimed; // the game was saved without times, so those of the entries are made up
} Transcript;

void transcript_add(Transcript *transcript, Entry entry);
Transcript transcript_copy(const Transcript *transcript);
void transcript_free(Transcript *transcript);

// The latest entry that has not been taken back yet, or NULL.
const Entry *transcript_undoable(const Transcript *transcript);

// Writes the transcript as two texts. The log looks like "G12TD3TM(1,2,3)", and the times are the
// milliseconds between the entries.
void transcript_write(const Transcript *transcript, Buffer *log, Buffer *times);

// Replaces the entries with those of a log. Times that do not fit the log leave the transcript
// untimed.
bool transcript_read(Transcript *transcript, const char *log, const char *times);
