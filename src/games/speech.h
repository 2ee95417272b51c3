// The games' boards in words, for a screen reader.
#pragma once

#include "model/item.h"
#include "model/recipes.h"
#include "toolkit/toolkit.h"

// Returns "Row 1, column 2: " and the content.
Phrase spoken_cell(int index, int columns, const char *content);

// Returns "3 apples", or "empty".
Phrase spoken_stack(const Items *items, const char *item, int count);

// Returns a pattern row by row: "Plum, empty, Cherry; next row: empty, Apple, empty".
Passage spoken_pattern(const Items *items, const Recipe *recipe);

// Returns the words for the cells of a grid row by row, as far as `span` from its corner.
Passage spoken_rows(const Phrase *cells, Size span);

// A sentence that tells the player what to do. `by_keys` says it with the keys in place of the
// mouse, for a screen reader; it is empty if `shown` will do.
typedef struct {
    Phrase shown, by_keys;
} Guidance;

// Makes a guidance of translated texts. `by_keys` may be NULL.
Guidance guidance(const char *shown, const char *by_keys);
const char *guidance_spoken(const Guidance *guidance);

// Shows a guidance as a label that may wrap, and has a screen reader say it.
void guidance_label(Ui *ui, Rect rect, const char *name, Look look, Guidance guidance);
