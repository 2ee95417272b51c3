// Reading the player's picture files one after another, off the drawing thread, and making each
// ready to be kept. It also keeps count of how that went.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/rect.h"
#include "base/worker.h"

typedef struct {
    char *path;
    bool as_item; // the picture is padded to a small transparent square, not laid over white
    int label;    // any number that the caller wants to get back
    Phrase title, digest;
    Size size;
    Buffer png, thumbnail; // empty if it failed
    Cause cause;
    Buffer data; // a picture that came without a file; `path` is then only its name
} Import;

// Makes a job for import_run. The caller frees it with import_free.
Import *import_new(const char *path, bool as_item, int label);
void import_run(void *import, const atomic_bool *cancelled);
void import_free(void *import);

enum { IMPORT_NAMED_LIMIT = 5 };

// Start from {0}; the owner calls importer_free.
typedef struct {
    Worker worker;
    Import **waiting; // those before `done` have been handed over
    int count, capacity, done;
    int kept, repeated, failed, unread; // counts of files; `unread` were left out for want of room
    Import *failures[IMPORT_NAMED_LIMIT];
} Importer;

// Queues a picture. A folder stands for the files in it and in its folders, four deep. If there is
// any `data`, `path` only names it. The counts start afresh unless the importer is busy.
void importer_add(Importer *importer, const char *path, Bytes data, bool as_item, int label);
bool importer_is_busy(const Importer *importer);

// Returns the next picture that has been read, for the caller to free, or NULL. A failure is only
// counted.
Import *importer_collect(Importer *importer);

// Drops what is still waiting, and returns how many files that is.
int importer_stop(Importer *importer);

// Adds the sentences that name the files that failed.
void importer_word_failures(const Importer *importer, Buffer *text);
void importer_free(Importer *importer);
