// Lays text out with Pango, always as plain text and never as markup, and remembers the results.
//
// Text of every size is laid out in one size and scaled. Pango would otherwise ask Fontconfig for
// each size anew, which slows the start.
#pragma once

#include "toolkit/gfx/display_list.h"

typedef struct Typesetter Typesetter;

// Finding the system's fonts is the slowest part of starting, so it is begun on other threads;
// the calls below wait for them.
Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);

// With a `width` in the format, that is the width of the result. With no typesetter it is zero.
Size typesetter_measure(Typesetter *typesetter, const TextFormat *format, const char *text);

// How far from the left of a line a caret stands that is before byte `at`.
int typesetter_caret(Typesetter *typesetter, const TextFormat *format, const char *text, int at);
// Where a caret at byte `at` comes to by one step back (-1) or on (1), over a word or over a
// character as a reader sees it, which may be several code points.
int typesetter_step(const char *text, int at, int way, bool by_word);
bool typesetter_is_right_to_left(const char *text); // by its first letter

// Draws with `cairo`, a cairo_t that is not transformed yet, with the top left at `origin`.
void typesetter_draw(Typesetter *typesetter, const TextFormat *format, const char *text,
                     void *cairo, Point origin);

// Such a text may have colours of its own, so it needs a whole picture in place of a mask.
bool typesetter_may_have_emoji(const char *text);
