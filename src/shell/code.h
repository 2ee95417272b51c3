// The one word that stands for a shared game, such as orchard-1d-puzzle-20270113-1g-06vae. Its
// layout is public, and docs/scripting.md describes it.
#pragma once

#include "games/game.h"

typedef struct {
    int game;        // an index in `games`
    int date, level; // at most one of them is set
    Setup setup;     // of a game that is neither a day nor a level
    int result;      // the sharer's, or 0
} SharedGame;

typedef enum {
    CODE_ABSENT,
    CODE_FOUND,
    CODE_DAMAGED,
    CODE_NEWER, // it is sound, and of a version, a game or a level that this Orchard lacks
} CodeVerdict;

void code_write(const SharedGame *shared, Buffer *text);

// Adds a hyphen and the check digits of the code that begins at `start` in `text`.
void code_seal(Buffer *text, size_t start);

// Looks for a code in any text. The first sound one is taken.
CodeVerdict code_find(const char *text, SharedGame *shared);
