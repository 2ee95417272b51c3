// The games' boards in words, for a screen reader.
#pragma once

#include "model/item.h"
#include "model/recipes.h"

// "Row 1, column 2: " and what is there.
Phrase spoken_cell(int index, int columns, const char *content);

// "3 apples", or "empty".
Phrase spoken_stack(const Items *items, const char *item, int count);

// "Plum, empty, Cherry; next row: empty, Apple, empty"
Passage spoken_pattern(const Items *items, const Recipe *recipe);

// The same with any words for the cells of the grid, as far as `span` from its corner.
Passage spoken_rows(const Phrase *cells, Size span);
