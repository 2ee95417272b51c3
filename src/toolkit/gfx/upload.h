// Copies pixels from our memory to a new surface beside `target`, which for a window means in the X
// server. The caller destroys it.
#pragma once

#include "base/image.h"

#include <cairo.h>

cairo_surface_t *upload_surface(cairo_surface_t *target, cairo_surface_t *image);

// The new surface has `size` even if the image is smaller.
cairo_surface_t *upload_image(cairo_surface_t *target, const Image *image, Size size);

// Makes a copy of an uploaded surface at another size. The X server does the work.
cairo_surface_t *upload_stretched(cairo_surface_t *copy, Size from, Size to);
