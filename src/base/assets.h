// The files of art/ and sql/, which scripts/embed builds into the program. Their bytes last for
// ever and are followed by a zero byte, so a text file is also a C string.
#pragma once

#include "base/basics.h"

typedef struct {
    const char *path; // "items/apple.png", "queries/item.sql"
    const uint8_t *start, *end;
} Asset;

extern const Asset asset_table[]; // sorted by path, up to an entry without one

// `data` is NULL if there is no such file.
Bytes asset_find(const char *path);
