#include "media/container.h"

#include <string.h>

static bool has_at(Bytes file, size_t at, const char *text) {
    return at + strlen(text) <= file.size && memcmp(file.data + at, text, strlen(text)) == 0;
}

// Walks the chunks up to IEND.
static bool png_is_complete(Bytes file) {
    for (uint64_t at = 8; at + 12 <= file.size;) {
        if (has_at(file, (size_t)at + 4, "IEND"))
            return true;
        at += 12 + (uint64_t)bytes_big_endian(file.data + at);
    }
    return false;
}

// Walks the markers up to the end-of-image one. Segments are skipped by their length, since the
// EXIF thumbnail inside one has an end marker of its own.
static bool jpeg_is_complete(Bytes file) {
    for (size_t at = 2; at + 1 < file.size;) {
        uint8_t marker = file.data[at + 1];
        if (file.data[at] != 0xff || marker == 0xff || marker <= 1 || (marker & 0xf8) == 0xd0)
            at++; // coded data, padding or a restart marker
        else if (marker == 0xd9)
            return true;
        else if (at + 4 <= file.size)
            at += 2 + (size_t)(file.data[at + 2] << 8 | file.data[at + 3]);
        else
            return false;
    }
    return false;
}

static size_t gif_palette_size(uint8_t flags) {
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

// Walks the blocks to the end of the first frame, the only one that is used.
static bool gif_is_complete(Bytes file) {
    if (file.size < 13)
        return false;
    for (size_t at = 13 + gif_palette_size(file.data[10]); at + 10 < file.size;) {
        bool frame = file.data[at] == ',';
        at += frame ? 11 + gif_palette_size(file.data[at + 9]) : 2;
        while (at < file.size && file.data[at] != 0)
            at += 1U + file.data[at];
        if (frame)
            return at < file.size;
        at++;
    }
    return false;
}

Container container_examine(Bytes file) {
    if (has_at(file, 0, "BM"))
        return (Container){"bmp", true}; // our own reader notices
    if (has_at(file, 0, "\x89PNG"))
        return (Container){"png", png_is_complete(file)};
    if (has_at(file, 0, "\xff\xd8\xff"))
        return (Container){"jpeg", jpeg_is_complete(file)};
    if (has_at(file, 0, "GIF87a") || has_at(file, 0, "GIF89a"))
        return (Container){"gif", gif_is_complete(file)};
    if (has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP"))
        return (Container){"webp", bytes_little_endian(file.data + 4, 4) <= file.size - 8};
    return (Container){0};
}
