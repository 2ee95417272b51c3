#include "media/bmp.h"

#include "base/language.h"
#include "media/bmp_header.h"
#include "media/fit.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const BmpHeader *header;
    Shrinker *shrinker;
    uint32_t *row; // transparent where nothing has been written
    int x, y;
} Decoder;

static uint32_t channel_value(uint32_t packed, BmpChannel channel, uint32_t absent) {
    if (channel.bits == 0)
        return absent;
    uint32_t most = (uint32_t)(((uint64_t)1 << channel.bits) - 1);
    uint32_t value = packed >> channel.shift & most;
    return most == 255 ? value : (uint32_t)(((uint64_t)value * 255 + most / 2) / most);
}

// Pixel number `index` of a packed run of pixels.
static uint32_t pixel_at(const BmpHeader *header, const uint8_t *data, int index) {
    int bits = header->bits;
    if (bits <= 8) {
        int bit = index * bits;
        return header->palette[data[bit / 8] >> (8 - bits - bit % 8) & ((1 << bits) - 1)];
    }
    uint32_t packed = bytes_little_endian(data + (ptrdiff_t)index * (bits / 8), bits / 8);
    if (header->run_length)
        return 0xff000000U | packed;
    return image_pixel(
        channel_value(packed, header->red, 0), channel_value(packed, header->green, 0),
        channel_value(packed, header->blue, 0), channel_value(packed, header->alpha, 255));
}

static void put_pixel(Decoder *decoder, uint32_t pixel) {
    if (decoder->x < decoder->header->width)
        decoder->row[decoder->x++] = pixel;
}

static void finish_rows(Decoder *decoder, int count) {
    for (; count > 0 && decoder->y < decoder->header->height; count--, decoder->y++) {
        shrinker_add_row(decoder->shrinker, decoder->row);
        memset(decoder->row, 0, (size_t)decoder->header->width * sizeof *decoder->row);
    }
}

static bool decode_plain(Decoder *decoder) {
    const BmpHeader *header = decoder->header;
    size_t used = ((size_t)header->width * (size_t)header->bits + 7) / 8;
    size_t stride = (used + 3) / 4 * 4;
    if (stride * (size_t)(header->height - 1) + used > header->pixels.size)
        return false;
    while (decoder->y < header->height) {
        const uint8_t *data = header->pixels.data + stride * (size_t)decoder->y;
        for (int x = 0; x < header->width; x++)
            decoder->row[x] = pixel_at(header, data, x);
        finish_rows(decoder, 1);
    }
    return true;
}

// Takes `size` bytes off the front of `rest`, or returns NULL.
static const uint8_t *take(Bytes *rest, int size) {
    if ((size_t)size > rest->size)
        return NULL;
    rest->data += size;
    rest->size -= (size_t)size;
    return rest->data - size;
}

// Decodes what follows a zero count in run-length data: the end of a row or of the picture, a jump,
// or literal pixels.
static bool decode_escape(Decoder *decoder, Bytes *rest) {
    enum { END_OF_ROW, END_OF_PICTURE, JUMP };
    const BmpHeader *header = decoder->header;
    const uint8_t *code = take(rest, 1);
    if (!code)
        return false;
    if (*code == END_OF_ROW || *code == END_OF_PICTURE) {
        finish_rows(decoder, *code == END_OF_ROW ? 1 : header->height);
        decoder->x = 0;
        return true;
    }
    const uint8_t *data = take(rest, *code == JUMP ? 2 : (*code * header->bits + 15) / 16 * 2);
    if (!data)
        return false;
    if (*code == JUMP) {
        decoder->x = int_min(decoder->x + data[0], header->width);
        finish_rows(decoder, data[1]);
        return true;
    }
    for (int i = 0; i < *code; i++)
        put_pixel(decoder, pixel_at(header, data, i));
    return true;
}

static bool decode_run_length(Decoder *decoder) {
    const BmpHeader *header = decoder->header;
    Bytes rest = header->pixels;
    while (decoder->y < header->height) {
        const uint8_t *count = take(&rest, 1);
        if (!count)
            return false;
        if (*count == 0) {
            if (!decode_escape(decoder, &rest))
                return false;
            continue;
        }
        const uint8_t *value = take(&rest, header->bits == 24 ? 3 : 1);
        if (!value)
            return false;
        for (int i = 0; i < *count; i++) // a 4-bit run alternates two colours
            put_pixel(decoder, pixel_at(header, value, header->bits == 4 ? i % 2 : 0));
    }
    return true;
}

bool bmp_decode(Bytes file, int longest_side, Image *image, Cause *cause) {
    BmpHeader header;
    if (!bmp_header_read(file, &header, cause))
        return false;
    Fit fit = fit_within((Size){header.width, header.height}, longest_side);
    Decoder decoder = {&header, shrinker_new(fit.crop, fit.size),
                       memory_new((size_t)header.width * sizeof(uint32_t)), 0, 0};
    bool whole = header.run_length ? decode_run_length(&decoder) : decode_plain(&decoder);
    free(decoder.row);
    *image = shrinker_finish(decoder.shrinker);
    if (!whole) {
        image_free(image);
        return cause_set(cause, TRANSLATABLE("the file is cut short"));
    }
    if (!header.top_down)
        image_turn_upright(image, 4);
    return true;
}
