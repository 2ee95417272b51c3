// Strings that are held by value, so that formatting needs no buffer and no free:
// `draw_text(ui, rect, look, phrase("%d", count).text)`. They are always valid UTF-8 on one line.
// Text that is too long is cut between characters.
#pragma once

#include "base/basics.h"

// A Phrase has room for a sentence.
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1, 2) Phrase phrase(const char *format, ...);

// A Passage has room for several sentences, or for one with a path in it.
typedef struct {
    char text[1024];
} Passage;

PRINTF_LIKE(1, 2) Passage passage(const char *format, ...);

// Gives "first · second", with no dot if either is empty.
Phrase phrase_join(const char *first, const char *second);
