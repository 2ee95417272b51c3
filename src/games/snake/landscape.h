// The ground and the walls of a field, in the colours of its season.
#pragma once

#include "games/snake/field.h"
#include "toolkit/ui/draw.h"
#include "toolkit/ui/grid.h"

Color landscape_ground_color(const Field *field);

// The colour of most of a wall of that kind.
Color landscape_wall_color(const Field *field, WallKind kind);

// Draws over a rectangle that has been filled with the ground's colour.
void landscape_draw(Ui *ui, const Grid *grid, const Field *field);
