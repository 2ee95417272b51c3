// Finds what must be repainted by comparing a frame's display list with the one before, the way
// diff compares files. Shapes that both lists hold in the same order paint the same pixels; the
// bounds of all the others are the damage. So no view ever invalidates anything, and the cost
// follows the number of shapes rather than the size of the window.
#pragma once

#include "toolkit/gfx/display_list.h"

enum { DAMAGE_LIMIT = 12 };

// A few rectangles that cover everything added. Start from {0}.
typedef struct {
    Rect rects[DAMAGE_LIMIT];
    int count;
} Damage;

typedef struct {
    uint64_t hash;
    Rect bounds;
    int stroke, radius; // set for a whole outline, whose middle is not painted; else 0
} Footprint;

// What is remembered of the frame before. Start from {0}; the owner calls footprints_free.
typedef struct {
    Footprint *shapes;
    int count;
} Footprints;

void damage_add(Damage *damage, Rect rect);

// Adds the difference between `before` and `list`, then makes `before` describe `list`.
void damage_compare(Damage *damage, Footprints *before, const DisplayList *list);

void footprints_free(Footprints *footprints);
