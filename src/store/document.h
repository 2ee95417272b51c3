// Reads whole numbers out of JSON text, with SQLite's own parser. A game's state is saved as such a
// document, so a new game needs no table of its own.
#pragma once

#include "store/database.h"

typedef struct {
    Database *database; // both borrowed
    const char *json;
} Document;

// Every number at or under `path` ("$.tiles"), nested arrays flattened. Returns how many, or -1 if
// there are more than `limit`, or anything but numbers from 0 to 10^9.
int document_numbers(Document document, const char *path, int *numbers, int limit);

// Exactly one number, no greater than `most`.
bool document_number(Document document, const char *path, int most, int *number);
