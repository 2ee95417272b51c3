// --inspect: a line of JSON on standard output for each frame that differs from the last.
//
// Writing never blocks. A reader that falls far behind misses some whole lines, and always gets the
// newest one in the end.
#pragma once

#include "toolkit/toolkit.h"

// Start from {0}; the owner calls inspector_free.
typedef struct {
    Buffer line, last, backlog;
    size_t written; // how many bytes of the backlog have been written
    bool closed;
} Inspector;

// Describes the frame. Returns true, and queues the line, if it differs from the last one.
bool inspector_describe(Inspector *inspector, const Ui *ui, const Program *program,
                        unsigned long window);

// Writes as much as standard output takes at once.
void inspector_write(Inspector *inspector);
bool inspector_has_backlog(const Inspector *inspector);
void inspector_free(Inspector *inspector);
