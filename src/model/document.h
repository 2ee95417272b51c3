// Reads whole numbers out of JSON text, with SQLite's parser. A game's state is saved as such a
// document, so a new game needs no table of its own. Only the main thread may call these.
#pragma once

#include "base/basics.h"

// Copies every number at or under `path` ("$.tiles"), with nested arrays flattened. Returns how
// many, or -1 if there are more than `limit`, or anything but numbers from 0 to 10^9.
int document_numbers(const char *document, const char *path, int *numbers, int limit);

// Reads the one number at `path`. False if there is none, or it is greater than `most`.
bool document_number(const char *document, const char *path, int most, int *number);
