// The start of a run: judging the file, claiming it, and reading it into memory.
#pragma once

#include "store/file_updater.h"
#include "store/mode.h"
#include "store/schema.h"

typedef struct {
    Database *memory; // the caller's to close; a new save if the file gave none
    bool is_new;
    bool is_whole;    // memory has the cold rows too, so the file need not be read again
    Trouble trouble;  // why the file cannot be used in this run
    bool second_copy; // the file was read, but another Orchard has claimed it
    KnownDamage damage;
    SalvageLosses losses;
    SchemaReport report;
} LoadedSave;

LoadedSave loading_run(SaveFile *file, const char *path, StoreMode mode);
