// Whole numbers read out of JSON text. A game's state is saved as such a document, so a new game
// needs no table of its own. The parser is lent by whoever hands the document over.
#pragma once

#include "base/basics.h"

typedef struct {
    int (*read)(void *parser, const char *json, const char *path, int *numbers, int limit);
    void *parser; // both borrowed
    const char *json;
} Document;

// Every number at or under `path` ("$.tiles"), nested arrays flattened. Returns how many, or -1 if
// there are more than `limit`, or anything but numbers from 0 to 10^9.
static inline int document_numbers(Document document, const char *path, int *numbers, int limit) {
    return document.read(document.parser, document.json, path, numbers, limit);
}

// Exactly one number, no greater than `most`.
static inline bool document_number(Document document, const char *path, int most, int *number) {
    return document_numbers(document, path, number, 1) == 1 && *number <= most;
}
