// UTF-8 text. File names and hand-edited saves can hold any bytes, while Pango and JSON need valid
// text, so whatever comes from outside passes through here.
#pragma once

#include "base/basics.h"

// The length in bytes of the character at `text`, or 0 if it is invalid or the end.
int utf8_length(const char *text);
int utf8_count(const char *text);

// Copies as many whole characters as fit. An invalid byte or a control character becomes U+FFFD,
// and a line or paragraph separator a space.
void utf8_copy(char *out, size_t size, const char *text);

// Cuts valid text down to `characters`.
void utf8_shorten(char *text, int characters);
