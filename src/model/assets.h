// Orchard's own files from art/ and sql/, which are built into the program.
#pragma once

#include "base/asset_table.h"

extern const Asset asset_table[]; // sorted by path

static inline Bytes asset_find(const char *path) {
    return asset_table_find(asset_table, path);
}

// Adds every language that has a catalogue in art/locale. scripts/languages writes this function.
void assets_learn_languages(void);
