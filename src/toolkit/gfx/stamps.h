// Whatever has curves (text, pictures, round corners) is rendered once and kept beside the back
// buffer, which for a window means in the X server. Painting a frame is then only filling
// rectangles and pressing these stamps, at a few dozen bytes of X traffic each.
//
// A stamp belongs to the cache and is good until the next call.
#pragma once

#include "toolkit/gfx/pictures.h"
#include "toolkit/gfx/typesetter.h"

#include <cairo.h>

typedef struct Stamps Stamps;

// The target, the typesetter and the pictures must outlive the stamps.
Stamps *stamps_new(cairo_surface_t *target, Typesetter *typesetter, const Pictures *pictures);
void stamps_free(Stamps *stamps);
void stamps_clear(Stamps *stamps);

// In a hurry, a large picture is stretched to a new size rather than loaded again. The stamps are
// then rough, until they are cleared at leisure.
void stamps_hurry(Stamps *stamps, bool hurried);
bool stamps_are_rough(const Stamps *stamps);

void stamps_use_color(cairo_t *cairo, Color color);

// A mask of a disc, or of a ring if `stroke` is not 0.
cairo_surface_t *stamps_disc(Stamps *stamps, int radius, int stroke);

// One cell of a shape of dots, in its colour.
cairo_surface_t *stamps_dot(Stamps *stamps, const Shape *shape);

// Returns a mask as large as the text and its overhang. With an `ink` it returns a picture of the
// text in that colour instead.
cairo_surface_t *stamps_text(Stamps *stamps, const TextFormat *format, const char *text, Color ink);

cairo_surface_t *stamps_picture(Stamps *stamps, const char *name, Size size);
