// How the grid of stacks looks, in the inventory and in the Café.
#pragma once

#include "games/decor.h"
#include "games/stage.h"
#include "model/recipes.h"

BoardShape shape_of_cells(const Ui *ui);

// Returns the name of the picture of a fruit or a dish.
Phrase picture_of(const char *item);

Rect picture_in_cell(Rect cell);

// Draws an empty cell in the wood. It is `lit` while it would take what is held over it.
void draw_cell(Ui *ui, Rect cell, Response response, bool lit);
void draw_ring(Ui *ui, Rect cell, Color color);
void draw_count(Ui *ui, Rect cell, int count);

// Draws a round sign in the cell's corner.
void draw_sign(Ui *ui, Rect cell, const char *icon, Color color);

// Draws a stack, which settles for a moment after the time `landed`.
void draw_stack(Ui *ui, Rect cell, const char *picture, int count, Micros landed, double opacity);

// Draws the endless apple, on a face that the caller has drawn.
void draw_endless_apple(Ui *ui, Rect rect);

// Draws a recipe's pattern in the middle of `rect`, with only the cells that it spans.
void draw_pattern(Ui *ui, Rect rect, const Recipe *recipe);

// A pattern that is being built shows in the grid: faintly in an empty cell, and as a red cross on
// a cell that holds the wrong thing. Where `fruit` is given with the cross, it is what belongs
// there, and is drawn in the corner.
#define FAINT 0.35
void draw_faint_fruit(Ui *ui, Rect cell, const char *fruit);
void draw_wrong_cell(Ui *ui, Rect cell, const char *fruit);
Rect corner_for_wanted(Rect cell);
