// Lays text out with Pango, always as plain text and never as markup, and remembers the results.
#pragma once

#include "gfx/display_list.h"

typedef struct Typesetter Typesetter;

// Finding the system's fonts is the slowest part of starting, so it is begun on another thread;
// the first call below waits for it.
Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);

// With a `width` in the format, that is the width of the result. With no typesetter it is zero.
Size typesetter_measure(Typesetter *typesetter, const TextFormat *format, const char *text);

// Draws at the origin of `cairo`, a cairo_t.
void typesetter_draw(Typesetter *typesetter, const TextFormat *format, const char *text, void *cairo);
