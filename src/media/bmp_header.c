#include "media/bmp_header.h"

#include "base/language.h"
#include "media/fit.h"

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40 };
enum { PLAIN, RLE8, RLE4, BIT_FIELDS, JPEG, PNG, ALPHA_BIT_FIELDS };

// Reads a field of the header. A header may stop after any field, and the rest are then zero.
static uint32_t field(Bytes header, size_t at, int size) {
    return at + (size_t)size <= header.size ? bytes_little_endian(header.data + at, size) : 0;
}

static bool unsupported(Cause *cause, const char *feature) {
    return cause_set_with(cause, TRANSLATABLE("BMP with %s is not supported"), feature, "");
}

static bool read_channel(uint32_t mask, BmpChannel *channel) {
    *channel = (BmpChannel){mask ? __builtin_ctz(mask) : 0, __builtin_popcount(mask)};
    return (uint64_t)(mask >> channel->shift) + 1 == (uint64_t)1 << channel->bits;
}

// The masks follow a 40-byte header, and are at the same place inside the longer ones.
static bool read_masks(Bytes rest, size_t header_size, uint32_t compression, BmpHeader *header) {
    uint32_t masks[4] = {0xff0000, 0xff00, 0xff, 0};
    if (header->bits == 16) {
        masks[0] = 0x7c00;
        masks[1] = 0x3e0;
        masks[2] = 0x1f;
    }
    if (compression != PLAIN) {
        size_t count = compression == ALPHA_BIT_FIELDS || header_size >= 56 ? 4 : 3;
        for (size_t i = 0; i < count; i++)
            masks[i] = field(rest, INFO_HEADER + 4 * i, 4);
    }
    return read_channel(masks[0], &header->red) && read_channel(masks[1], &header->green) &&
           read_channel(masks[2], &header->blue) && read_channel(masks[3], &header->alpha) &&
           (masks[0] | masks[1] | masks[2]) != 0;
}

static bool read_format(Bytes rest, size_t header_size, BmpHeader *header, Cause *cause) {
    uint32_t compression = field((Bytes){rest.data, header_size}, 16, 4);
    int bits = header->bits;
    // OS/2 gave the numbers 3 and 4 other meanings.
    header->run_length = (compression == RLE8 && bits == 8) || (compression == RLE4 && bits == 4) ||
                         (compression == JPEG && bits == 24);
    if (header->run_length)
        return true;
    if (compression == BIT_FIELDS && bits == 1)
        return unsupported(cause, TRANSLATABLE("Huffman compression"));
    if (compression == JPEG || compression == PNG)
        return unsupported(cause, compression == JPEG ? TRANSLATABLE("embedded JPEG")
                                                      : TRANSLATABLE("embedded PNG"));
    if (bits == 64)
        return unsupported(cause, TRANSLATABLE("64 bits a pixel"));
    bool masked = compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS;
    if (compression != PLAIN && !masked)
        return unsupported(cause, TRANSLATABLE("this kind of compression"));
    bool indexed = bits == 1 || bits == 2 || bits == 4 || bits == 8;
    bool valid = indexed ? !masked
                         : (bits == 16 || bits == 24 || bits == 32) &&
                               read_masks(rest, header_size, compression, header);
    return valid || cause_set(cause, TRANSLATABLE("the picture is damaged"));
}

// The palette is whatever lies between the header and the pixels; missing colours are black.
static void read_palette(Bytes between, size_t entry_size, BmpHeader *header) {
    for (size_t i = 0; i < 256; i++)
        header->palette[i] = 0xff000000U | field(between, i * entry_size, 3);
}

bool bmp_header_read(Bytes file, BmpHeader *header, Cause *cause) {
    *header = (BmpHeader){0};
    size_t offset = field(file, 10, 4);
    size_t header_size = field(file, FILE_HEADER, 4);
    if (file.size < FILE_HEADER + CORE_HEADER)
        return cause_set(cause, TRANSLATABLE("the file is cut short"));
    if (header_size != CORE_HEADER && (header_size < 16 || header_size > 124))
        return cause_set(cause, TRANSLATABLE("it is not a picture in a format that Orchard reads"));
    if (offset < FILE_HEADER + header_size)
        return cause_set(cause, TRANSLATABLE("the picture is damaged"));
    if (offset >= file.size)
        return cause_set(cause, TRANSLATABLE("the file is cut short"));

    Bytes rest = {file.data + FILE_HEADER, offset - FILE_HEADER};
    bool core = header_size == CORE_HEADER;
    int64_t width = (int32_t)field(rest, 4, core ? 2 : 4);
    int64_t height = (int32_t)(core ? field(rest, 6, 2) : field(rest, 8, 4));
    header->top_down = height < 0;
    height = height < 0 ? -height : height;
    if (!fit_allows(width, height, cause))
        return false;
    header->width = (int)width;
    header->height = (int)height;
    header->bits = (int)field(rest, core ? 10 : 14, 2);
    header->pixels = (Bytes){file.data + offset, file.size - offset};
    read_palette((Bytes){rest.data + header_size, rest.size - header_size}, core ? 3 : 4, header);
    return read_format(rest, header_size, header, cause);
}
