// Lays text out with Pango, always as plain text and never as markup, and remembers the results.
//
// Text of every size is laid out in one size and scaled. Pango would otherwise ask Fontconfig for
// each size anew, which slows the start.
#pragma once

#include "toolkit/gfx/display_list.h"

typedef struct Typesetter Typesetter;

// Finding the system's fonts is the slowest part of starting, so this begins it on other threads.
// Measuring and drawing wait for them.
Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);

// Returns the size of the text. If the format has a `width`, the result has that width.
Size typesetter_measure(Typesetter *typesetter, const TextFormat *format, const char *text);

// Whether a word is too long for the format's width, and so goes on in the next line.
bool typesetter_splits_word(Typesetter *typesetter, const TextFormat *format, const char *text);

// Returns how far from the left of the line a caret stands when it is before byte `at`.
int typesetter_caret(Typesetter *typesetter, const TextFormat *format, const char *text, int at);
// Returns the byte that a caret at byte `at` reaches by one step back (-1) or on (1). A step is a
// word, or a character as a person sees it, which may be several code points.
int typesetter_step(const char *text, int at, int way, bool by_word);
bool typesetter_is_right_to_left(const char *text); // judged by its first letter

// Draws with `cairo`, a cairo_t that is not transformed yet, with the top left at `origin`.
void typesetter_draw(Typesetter *typesetter, const TextFormat *format, const char *text,
                     void *cairo, Point origin);

// A text with emoji may have colours of its own, so it needs a whole picture in place of a mask.
bool typesetter_may_have_emoji(const char *text);
