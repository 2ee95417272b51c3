// Reads the cold tables (see tables.h) from the file for the drawing thread, which must never wait.
// If the file is locked the read fails at once, and another thread rouses the loop when the lock
// has gone.
#pragma once

#include "base/worker.h"
#include "store/database.h"

#include <sys/stat.h>

// Start from {0}; the owner calls cold_reader_free.
typedef struct {
    Database *connection;
    ino_t file;
    int patience_ms; // how long to wait for a lock; 0 unless the program draws nothing
    Worker watch;    // is busy while a read waits to be tried again
} ColdReader;

// Opens the file unless it is open. One that has been deleted is read until there is a new one.
void cold_reader_open(ColdReader *reader, const char *path);
void cold_reader_free(ColdReader *reader);

Trouble cold_reader_read(ColdReader *reader, const char *path, const char *query, Values values,
                         TakeRow *take, void *context);

// Returns true, once, when reads that met a lock can be tried again.
bool cold_reader_is_free_again(ColdReader *reader);
