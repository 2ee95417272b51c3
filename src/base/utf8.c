#include "base/utf8.h"

#include "base/language.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Phrase phrase(const char *format, ...) {
    // Twice the room, so that the cut is made by utf8_copy, between characters.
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

Phrase phrase_duration(Micros duration) {
    long long seconds = duration / SECOND;
    if (seconds < 3600)
        return phrase("%lld:%02lld", seconds / 60, seconds % 60);
    return phrase("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Phrase phrase_decimal(double number, int places) {
    Phrase result = phrase("%.*f", places, number);
    char *point = strchr(result.text, '.');
    if (point)
        *point = language_decimal_point();
    return result;
}

Phrase phrase_hundredths(Micros duration) {
    return phrase("%s%c%02d", phrase_duration(duration).text, language_decimal_point(),
                  (int)(duration % SECOND / (10 * MILLISECOND)));
}

int utf8_length(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80)
        return bytes[0] != 0;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return 0;
    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < smallest[length] || code > 0x10ffff || surrogate ? 0 : length;
}

int utf8_count(const char *text) {
    int count = 0;
    for (; *text; text += int_max(1, utf8_length(text)))
        count++;
    return count;
}

void utf8_copy(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (used + 1 < size && *text >= ' ' && *text <= '~')
        out[used++] = *text++;
    while (*text) {
        int length = utf8_length(text);
        bool plain = length > 0 && (uint8_t)*text >= ' ' && *text != 0x7f;
        bool separator = strncmp(text, "\u2028", 3) == 0 || strncmp(text, "\u2029", 3) == 0;
        const char *copied = separator ? " " : (plain ? text : "\ufffd");
        size_t needed = copied == text ? (size_t)length : strlen(copied);
        if (used + needed >= size)
            break;
        memcpy(out + used, copied, needed);
        used += needed;
        text += int_max(1, length);
    }
    out[used] = '\0';
}

void utf8_shorten(char *text, int characters) {
    for (; *text && characters > 0; characters--)
        text += int_max(1, utf8_length(text));
    *text = '\0';
}

bool text_to_number(const char *text, uint64_t *number) {
    *number = 0;
    for (const char *digit = text; *digit; digit++) {
        uint64_t value = (uint64_t)(*digit - '0');
        if (value > 9 || *number > (UINT64_MAX - value) / 10)
            return false;
        *number = *number * 10 + value;
    }
    return *text != '\0';
}

bool text_to_decimal(const char *text, double least, double most, double *number) {
    Phrase copy = phrase("%s", text);
    char *comma = strchr(copy.text, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    *number = strtod(copy.text, &end);
    return end != copy.text && !*end && *number >= least && *number <= most;
}
