// The games' boards in words, for a screen reader.
#pragma once

#include "model/item.h"
#include "model/recipes.h"

// Returns "Row 1, column 2: " and the content.
Phrase spoken_cell(int index, int columns, const char *content);

// Returns "3 apples", or "empty".
Phrase spoken_stack(const Items *items, const char *item, int count);

// Returns a pattern row by row: "Plum, empty, Cherry; next row: empty, Apple, empty".
Passage spoken_pattern(const Items *items, const Recipe *recipe);

// Returns the words for the cells of a grid row by row, as far as `span` from its corner.
Passage spoken_rows(const Phrase *cells, Size span);
