// The thread that writes to the save file, so that a slow or locked disk never holds up a frame.
//
// Usually it repeats on the file the statements that were run in memory. After a failure it drops
// them all and waits for a snapshot of the whole database, so nothing piles up however long the
// trouble lasts.
#pragma once

#include "store/file_updater.h"

typedef struct Writer Writer;

typedef struct {
    bool busy;
    Micros since;        // while it is busy: when the oldest of what is not yet written was sent
    bool behind;         // something was dropped; only a snapshot will do
    bool worth_retrying; // the write should be tried again at once, not at the next move
    Trouble trouble;     // of the last attempt
    Relocation relocation;
} WriterStatus;

// From the first write on, `file` is the writer's to use until it is freed.
Writer *writer_new(SaveFile *file);
void writer_free(Writer *writer); // it must not be busy

// These send statements, or a snapshot of the whole database, and the writer takes either over. All
// that is waiting goes into one transaction, whose end wakes the event loop.
void writer_send_statements(Writer *writer, Statement *list);
void writer_send_snapshot(Writer *writer, Snapshot snapshot);

WriterStatus writer_status(Writer *writer);

// Waits until the writer is not busy, but no longer than `*patience`, from which the wait is taken.
WriterStatus writer_wait(Writer *writer, Micros *patience);
