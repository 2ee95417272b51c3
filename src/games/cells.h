// How the grid of stacks looks, in the inventory and in the Café.
#pragma once

#include "games/decor.h"
#include "games/stage.h"
#include "model/recipes.h"

BoardShape shape_of_cells(const Ui *ui);

Phrase picture_of(const char *item); // of a fruit or a dish, by its name
Rect picture_in_cell(Rect cell);

// An empty cell in the wood; `lit` while it would take what is over it.
void draw_cell(Ui *ui, Rect cell, Response response, bool lit);
void draw_ring(Ui *ui, Rect cell, Color color);
void draw_count(Ui *ui, Rect cell, int count);

// A round sign in the cell's corner.
void draw_sign(Ui *ui, Rect cell, const char *icon, Color color);

// A stack that settles for a moment after `landed`.
void draw_stack(Ui *ui, Rect cell, const char *picture, int count, Micros landed, double opacity);

// The endless apple, on a face that the caller has drawn.
void draw_endless_apple(Ui *ui, Rect rect);

// Only the cells that the pattern spans, in the middle of `rect`.
void draw_pattern(Ui *ui, Rect rect, const Recipe *recipe);

// How a pattern that is being built shows in the grid: faintly in an empty cell, and with a red
// cross on one that holds the wrong thing. Any `fruit` is what belongs there, and goes in the
// corner.
#define FAINT 0.35
void draw_faint_fruit(Ui *ui, Rect cell, const char *fruit);
void draw_wrong_cell(Ui *ui, Rect cell, const char *fruit);
Rect corner_for_wanted(Rect cell);
