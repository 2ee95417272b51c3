// The start of a run: judging the file, claiming it, and reading it into memory.
#pragma once

#include "store/file_updater.h"
#include "store/schema.h"

typedef struct {
    Database *memory; // the caller's to close; a new save if the file gave none
    bool is_new;
    Trouble trouble;  // why the file cannot be used in this run
    bool second_copy; // the file was read, but another Orchard has claimed it
    KnownDamage damage;
    SalvageLosses losses;
    SchemaReport report;
} LoadedSave;

// Loads the save at `path`. Unless `claims` is true, the file is neither made nor locked.
LoadedSave loading_run(SaveFile *file, const char *path, bool claims);
