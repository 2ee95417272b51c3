#include "media/container.h"

#include <string.h>

static bool has_at(Bytes file, size_t at, const char *text) {
    return at + strlen(text) <= file.size && memcmp(file.data + at, text, strlen(text)) == 0;
}

// Reads a number of `size` bytes, or returns 0 past the end of the file.
static uint32_t number_at(Bytes file, uint64_t at, int size, bool big_endian) {
    if (at + (uint64_t)size > file.size)
        return 0;
    uint32_t number = bytes_little_endian(file.data + at, size);
    return big_endian ? __builtin_bswap32(number) >> (32 - 8 * size) : number;
}

static Bytes part(Bytes file, uint64_t at, uint64_t size) {
    return at + size <= file.size ? (Bytes){file.data + at, (size_t)size} : (Bytes){0};
}

// Finds a tag in the first directory of a TIFF file, which is also the layout of EXIF. An entry is
// the tag, a type, a count, and a value or its place. The result is empty if there is no such tag.
static Bytes tiff_entry(Bytes tiff, uint32_t tag) {
    bool big = has_at(tiff, 0, "MM");
    uint64_t at = number_at(tiff, 4, 4, big);
    for (uint32_t left = number_at(tiff, at, 2, big); left > 0; left--, at += 12)
        if (number_at(tiff, at + 2, 2, big) == tag)
            return part(tiff, at + 2, 12);
    return (Bytes){0};
}

static uint32_t tiff_field(Bytes tiff, uint32_t tag) {
    enum { SHORT = 3 };
    bool big = has_at(tiff, 0, "MM");
    Bytes entry = tiff_entry(tiff, tag);
    return number_at(entry, 8, number_at(entry, 2, 2, big) == SHORT ? 2 : 4, big);
}

static int exif_orientation(Bytes exif) {
    if (has_at(exif, 0, "Exif"))
        exif = part(exif, 6, exif.size < 6 ? 0 : exif.size - 6);
    uint32_t orientation = tiff_field(exif, 274);
    return orientation <= 8 ? (int)orientation : 0;
}

static void examine_tiff(Bytes file, Container *found) {
    enum { WIDTH = 256, HEIGHT = 257, PROFILE = 34675 };
    found->width = tiff_field(file, WIDTH);
    found->height = tiff_field(file, HEIGHT);
    found->profile = part(file, tiff_field(file, PROFILE),
                          number_at(tiff_entry(file, PROFILE), 4, 4, has_at(file, 0, "MM")));
}

// Looks only for a BMP's colour profile, which only the longest header can point at. Our own reader
// checks the rest.
static void examine_bmp(Bytes file, Container *found) {
    if (number_at(file, 14, 4, false) == 124 && has_at(file, 70, "DEBM"))
        found->profile = part(file, 14 + (uint64_t)number_at(file, 126, 4, false),
                              number_at(file, 130, 4, false));
}

// Walks the chunks up to IEND.
static void examine_png(Bytes file, Container *found) {
    found->width = number_at(file, 16, 4, true);
    found->height = number_at(file, 20, 4, true);
    for (uint64_t at = 8, size = 0; at + 12 <= file.size; at += 12 + size) {
        size = number_at(file, at, 4, true);
        if (has_at(file, (size_t)at + 4, "eXIf"))
            found->orientation = exif_orientation(part(file, at + 8, size));
        if (has_at(file, (size_t)at + 4, "IEND"))
            return;
    }
    found->complete = false;
}

// Walks the markers up to the end-of-image one. Segments are skipped by their length, since the
// EXIF thumbnail inside one has markers of its own.
static void examine_jpeg(Bytes file, Container *found) {
    for (size_t at = 2; at + 1 < file.size;) {
        uint8_t marker = file.data[at + 1];
        if (file.data[at] != 0xff || marker == 0xff || marker <= 1 || (marker & 0xf8) == 0xd0) {
            at++; // coded data, padding or a restart marker
            continue;
        }
        if (marker == 0xd9)
            return;
        bool starts_frame = (marker & 0xf0) == 0xc0 && (marker == 0xc0 || marker % 4 != 0);
        if (starts_frame && !found->width) {
            found->height = number_at(file, at + 5, 2, true);
            found->width = number_at(file, at + 7, 2, true);
        }
        at += 2 + (size_t)number_at(file, at + 2, 2, true);
    }
    found->complete = false;
}

static size_t gif_palette_size(uint32_t flags) {
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

// Walks the blocks to the end of the first frame, the only one that is used.
static void examine_gif(Bytes file, Container *found) {
    found->width = number_at(file, 6, 2, false);
    found->height = number_at(file, 8, 2, false);
    found->complete = false;
    found->in_blocks = true;
    for (size_t at = 13 + gif_palette_size(number_at(file, 10, 1, false)); at + 10 < file.size;) {
        bool frame = file.data[at] == ',';
        size_t profile = has_at(file, at, "!\xff\x0bICCRGBG1012") ? at + 14 : 0;
        at += frame ? 11 + gif_palette_size(file.data[at + 9]) : 2;
        while (at < file.size && file.data[at] != 0)
            at += 1U + file.data[at];
        if (profile)
            found->profile = part(file, profile, at - profile);
        if (frame) {
            found->complete = at < file.size;
            return;
        }
        at++;
    }
}

// A WebP file's first chunk gives its size, in one of three ways.
static void examine_webp(Bytes file, Container *found) {
    found->complete = number_at(file, 4, 4, false) <= file.size - 8;
    if (has_at(file, 12, "VP8X")) {
        found->width = number_at(file, 24, 3, false) + 1;
        found->height = number_at(file, 27, 3, false) + 1;
    } else if (has_at(file, 12, "VP8L")) {
        found->width = (number_at(file, 21, 4, false) & 0x3fff) + 1;
        found->height = (number_at(file, 21, 4, false) >> 14 & 0x3fff) + 1;
    } else {
        found->width = number_at(file, 26, 2, false) & 0x3fff;
        found->height = number_at(file, 28, 2, false) & 0x3fff;
    }
    for (uint64_t at = 12, size = 0; at + 8 <= file.size; at += 8 + size + size % 2) {
        size = number_at(file, at + 4, 4, false);
        if (has_at(file, (size_t)at, "EXIF"))
            found->orientation = exif_orientation(part(file, at + 8, size));
        if (has_at(file, (size_t)at, "ICCP"))
            found->profile = part(file, at + 8, size);
    }
}

// HEIC and AVIF describe the whole picture, its tiles and its thumbnail in the "meta" box.
static void examine_heif(Bytes file, Container *found) {
    enum { FIRST_HDR_TRANSFER = 16 };
    uint64_t at = number_at(file, 0, 4, true);
    Bytes meta = has_at(file, (size_t)at + 4, "meta") ? part(file, at, number_at(file, at, 4, true))
                                                      : (Bytes){0};
    found->is_animation = has_at(file, 4, "ftypavis");
    for (size_t i = 4; i < meta.size; i++) {
        uint32_t size = number_at(meta, i - 4, 4, true);
        if (size == 20 && has_at(meta, i, "ispe") &&
            number_at(meta, i + 8, 4, true) > found->width) {
            found->width = number_at(meta, i + 8, 4, true);
            found->height = number_at(meta, i + 12, 4, true);
        }
        if (size == 19 && has_at(meta, i, "colrnclx") && !found->primaries &&
            number_at(meta, i + 10, 2, true) < FIRST_HDR_TRANSFER)
            found->primaries = (int)number_at(meta, i + 8, 2, true);
        if (size > 12 && has_at(meta, i, "colrprof") && !found->profile.size)
            found->profile = part(meta, i + 8, size - 12);
    }
}

enum { BMP, PNG, JPEG, GIF, WEBP, TIFF, AVIF, HEIC, JPEG_XL, SVG, FORMAT_COUNT };

static const Format formats[FORMAT_COUNT] = {
    {"BMP", "image/bmp", NULL},
    {"PNG", "image/png", "libgdk-pixbuf-2.0-0"},
    {"JPEG", "image/jpeg", "libgdk-pixbuf-2.0-0"},
    {"GIF", "image/gif", "libgdk-pixbuf-2.0-0"},
    {"WebP", "image/webp", "webp-pixbuf-loader"},
    {"TIFF", "image/tiff", "libgdk-pixbuf-2.0-0"},
    {"AVIF", "image/avif", "libavif-gdk-pixbuf"},
    {"HEIC", "image/heif", "heif-gdk-pixbuf"},
    {"JPEG XL", "image/jxl", "libjxl-gdk-pixbuf"},
    {"SVG", "image/svg+xml", "librsvg2-common"},
};

const Format *container_format(Bytes start) {
    static const struct {
        int format;
        size_t at;
        const char *text;
    } signatures[] = {
        {BMP, 0, "BM"},      {PNG, 0, "\x89PNG"},   {JPEG, 0, "\xff\xd8\xff"}, {GIF, 0, "GIF87a"},
        {GIF, 0, "GIF89a"},  {WEBP, 8, "WEBP"},     {TIFF, 0, "II*"},          {AVIF, 4, "ftypavi"},
        {HEIC, 4, "ftyphe"}, {HEIC, 4, "ftypmif1"}, {JPEG_XL, 0, "\xff\x0a"},  {JPEG_XL, 4, "JXL "},
    };
    for (int i = 0; i < COUNT(signatures); i++)
        if (has_at(start, signatures[i].at, signatures[i].text))
            return &formats[signatures[i].format];
    if (number_at(start, 0, 4, true) == 0x4d4d002a)
        return &formats[TIFF];
    bool markup =
        has_at(start, 0, "<") || has_at(start, 0, "\xef\xbb\xbf<") || has_at(start, 1, "<");
    size_t size = start.size < CONTAINER_SIGNATURE ? start.size : CONTAINER_SIGNATURE;
    return markup && memmem(start.data, size, "<svg", 4) ? &formats[SVG] : NULL;
}

Container container_examine(Bytes file) {
    static void (*const examiners[FORMAT_COUNT])(Bytes, Container *) = {
        examine_bmp,  examine_png,  examine_jpeg, examine_gif,
        examine_webp, examine_tiff, examine_heif, examine_heif};
    const Format *format = container_format(file);
    Container found = {format, .complete = format != NULL};
    if (format && examiners[format - formats])
        examiners[format - formats](file, &found);
    return found;
}
