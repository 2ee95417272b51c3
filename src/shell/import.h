// Reading one of the player's picture files for a game, and making it ready to be kept.
#pragma once

#include "base/worker.h"
#include "games/game.h"

typedef struct {
    int game; // index in `games`
    char *path;
    Phrase widget, title;
    Buffer png; // empty if it failed
    Error error;
} Import;

// The caller frees it with import_free, or gives it to a worker made of these two functions.
Import *import_new(int game, const char *path, const char *widget);
void import_run(void *job, const atomic_bool *cancelled);
void import_free(void *job);
