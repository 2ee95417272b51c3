// A table of files that scripts/embed has built into the program. Their bytes last for ever and are
// followed by a zero byte, so a text file is also a C string.
#pragma once

#include "base/basics.h"

typedef struct {
    const char *path; // "items/apple.png", "queries/item.sql"; NULL ends the table
    const uint8_t *start, *end;
} Asset;

// Returns the content of the file at `path`. Its `data` is NULL if the table has no such file.
Bytes asset_table_find(const Asset *table, const char *path);
