#include "base/utf8.h"

#include <string.h>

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
