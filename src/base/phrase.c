#include "base/phrase.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

Phrase phrase(const char *format, ...) {
    // The buffer has twice the room, so that the cut is made by utf8_copy, between characters.
    char whole[2 * sizeof(Phrase)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    Phrase result;
    utf8_copy(result.text, sizeof result.text, whole);
    return result;
}

Passage passage(const char *format, ...) {
    Passage result;
    char whole[2 * sizeof result.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    utf8_copy(result.text, sizeof result.text, whole);
    return result;
}

Phrase phrase_join(const char *first, const char *second) {
    return phrase("%s%s%s", first, first[0] && second[0] ? " · " : "", second);
}
