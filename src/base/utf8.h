// UTF-8 text. File names and hand-edited saves can hold any bytes, while Pango and JSON need valid
// text, so whatever comes from outside passes through here.
#pragma once

#include "base/basics.h"

// A short string held by value, so that formatting needs no buffer and no free:
// `draw_text(ui, rect, look, phrase("%d", count).text)`.
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1, 2) Phrase phrase(const char *format, ...);

// The same for several sentences, or one with a path in it.
typedef struct {
    char text[1024];
} Passage;

PRINTF_LIKE(1, 2) Passage passage(const char *format, ...);

// "first · second", with no dot if either is empty.
Phrase phrase_join(const char *first, const char *second);

// "4:07" or "1:04:07".
Phrase phrase_duration(Micros duration);

// With the decimal point of the language: "20.0", and "4:07.25".
Phrase phrase_decimal(double number, int places);
Phrase phrase_hundredths(Micros duration);

// The length in bytes of the character at `text`, or 0 if it is invalid or the end.
int utf8_length(const char *text);
int utf8_count(const char *text);

// Copies as many whole characters as fit. An invalid byte or a control character becomes U+FFFD,
// and a line or paragraph separator a space.
void utf8_copy(char *out, size_t size, const char *text);

// Cuts valid text down to `characters`.
void utf8_shorten(char *text, int characters);

// The decimal number that is the whole of `text`, with no sign or spaces.
bool text_to_number(const char *text, uint64_t *number);

// The same with a fraction, after a point or, as Russian is written, a comma.
bool text_to_decimal(const char *text, double least, double most, double *number);
