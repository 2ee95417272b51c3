// How the grid of stacks looks, in the inventory and in the Café.
#pragma once

#include "games/decor.h"
#include "games/stage.h"
#include "model/recipes.h"

// Returns the shape of the 3×3 grid, for scene_stage.
BoardShape shape_of_cells(const Ui *ui);

// Returns the name of the picture of a fruit or a dish.
Phrase picture_of(const char *item);

// Returns the part of a cell that a stack's picture fills.
Rect picture_in_cell(Rect cell);

// Adds a stack's picture, at its size in this grid, to the `count` first pictures of a screen if
// there is room. Returns how many there are then.
int name_stack_picture(const Grid *grid, const char *picture, NamedPicture *pictures, int count);

// Draws a cell without its stack. Pass `lit` if a stack is held over it and could be dropped there.
void draw_cell(Ui *ui, Rect cell, Response response, bool lit);

// Draws an outline around a cell, to single it out.
void draw_ring(Ui *ui, Rect cell, Color color);

// Draws the size of a stack in the cell's bottom right corner.
void draw_count(Ui *ui, Rect cell, int count);

// Draws an icon on a disc in the cell's top left corner.
void draw_sign(Ui *ui, Rect cell, const char *icon, Color color);

// Draws a stack's picture and count. Just after the time `landed`, the picture sinks into place.
void draw_stack(Ui *ui, Rect cell, const char *picture, int count, Micros landed, double opacity);

// Draws the source of apples: an apple with a sign for infinity. The caller draws what is behind
// it.
void draw_endless_apple(Ui *ui, Rect rect);

// Draws a recipe's pattern in the middle of `rect`, without its empty rows and columns.
void draw_pattern(Ui *ui, Rect rect, const Recipe *recipe);

// The opacity of something that belongs in a cell and is not there yet.
#define FAINT 0.35

// Shows in an empty cell which fruit a pattern wants there.
void draw_faint_fruit(Ui *ui, Rect cell, const char *fruit);

// Marks a cell that spoils a pattern with a red cross. `fruit` is what belongs there instead, or
// NULL; it is drawn small, in the rectangle that corner_for_wanted returns.
void draw_wrong_cell(Ui *ui, Rect cell, const char *fruit);
Rect corner_for_wanted(Rect cell);
