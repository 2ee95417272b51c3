#include "base/image.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Image image_new(int width, int height) {
    return (Image){width, height, memory_new((size_t)width * (size_t)height * sizeof(uint32_t))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

uint32_t image_pixel(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    return alpha << 24 | (red * alpha + 127) / 255 << 16 | (green * alpha + 127) / 255 << 8 |
           (blue * alpha + 127) / 255;
}

void image_lay_over_white(Image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++)
        image->pixels[i] += (255 - (image->pixels[i] >> 24)) * 0x01010101U;
}

void image_turn_upright(Image *image, int orientation) {
    if (orientation < 2 || orientation > 8)
        return;
    bool on_side = orientation > 4;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_below = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image turned =
        on_side ? image_new(image->height, image->width) : image_new(image->width, image->height);
    const uint32_t *pixel = image->pixels;
    for (ptrdiff_t row = 0; row < image->height; row++) {
        for (ptrdiff_t column = 0; column < image->width; column++) {
            ptrdiff_t x = from_right ? image->width - 1 - column : column;
            ptrdiff_t y = from_below ? image->height - 1 - row : row;
            turned.pixels[on_side ? x * turned.width + y : y * turned.width + x] = *pixel++;
        }
    }
    image_free(image);
    *image = turned;
}

// The largest part in the middle of `size` that has the proportions of `shape`.
static Rect middle_part(Size size, Size shape) {
    Size kept = size;
    if ((int64_t)size.width * shape.height > (int64_t)size.height * shape.width)
        kept.width = int_max(1, int_round((double)size.height * shape.width / shape.height));
    else
        kept.height = int_max(1, int_round((double)size.width * shape.height / shape.width));
    return (Rect){(size.width - kept.width) / 2, (size.height - kept.height) / 2, kept.width,
                  kept.height};
}

// Along each axis a source pixel falls on one target pixel or straddles two. Every target pixel
// collects weights that add up to exactly WHOLE. The four channels are summed at once, each in 16
// bits of one 64-bit number.
enum { WHOLE = 256 };

typedef struct {
    uint16_t here, next; // weights in the current target pixel and the one after it
    bool completes;      // this source pixel is the current target pixel's last
} PixelWeights;

struct Shrinker {
    Rect crop;
    Size size;
    Image image;
    PixelWeights *column_shares;
    uint64_t *sums; // the channel sums of the target row being built
    uint32_t *row;  // where that row goes in the target
    int rows_given;
};

static PixelWeights share_of(int index, int source_count, int target_count) {
    int64_t start = (int64_t)index * target_count * WHOLE / source_count;
    int64_t end = (int64_t)(index + 1) * target_count * WHOLE / source_count;
    int64_t border = (start / WHOLE + 1) * WHOLE;
    if (end < border)
        return (PixelWeights){(uint16_t)(end - start), 0, false};
    return (PixelWeights){(uint16_t)(border - start), (uint16_t)(end - border), true};
}

static uint64_t spread(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & 0x00ff00ff00ff00ffU;
}

static uint64_t average(uint64_t sum) {
    return (sum + 0x0080008000800080U) >> 8 & 0x00ff00ff00ff00ffU;
}

static uint32_t gather(uint64_t channels) {
    return (uint32_t)(channels | channels >> 24);
}

Shrinker *shrinker_new(Rect crop, Size size) {
    assert(size.width > 0 && size.width <= crop.width);
    assert(size.height > 0 && size.height <= crop.height);
    Shrinker *shrinker = memory_new(sizeof *shrinker);
    *shrinker = (Shrinker){crop, size, .image = image_new(size.width, size.height)};
    shrinker->row = shrinker->image.pixels;
    shrinker->sums = memory_new((size_t)size.width * sizeof *shrinker->sums);
    shrinker->column_shares = memory_new((size_t)crop.width * sizeof(PixelWeights));
    for (int x = 0; x < crop.width; x++)
        shrinker->column_shares[x] = share_of(x, crop.width, size.width);
    return shrinker;
}

void shrinker_add_row(Shrinker *shrinker, const uint32_t *row) {
    Rect crop = shrinker->crop;
    int y = shrinker->rows_given++ - crop.y;
    if (y < 0 || y >= crop.height)
        return;
    if (crop.width == shrinker->size.width && crop.height == shrinker->size.height) {
        memcpy(shrinker->row, row + crop.x, (size_t)crop.width * sizeof *row);
        shrinker->row += crop.width;
        return;
    }
    PixelWeights down = share_of(y, crop.height, shrinker->size.height);
    uint32_t *out = shrinker->row;
    uint64_t *sums = shrinker->sums;
    uint64_t sum = 0;
    for (int x = 0; x < crop.width; x++) {
        PixelWeights across = shrinker->column_shares[x];
        uint64_t channels = spread(row[crop.x + x]);
        sum += channels * across.here;
        if (!across.completes)
            continue;
        uint64_t narrowed = average(sum);
        sum = channels * across.next;
        *sums += narrowed * down.here;
        if (down.completes) {
            *out++ = gather(average(*sums));
            *sums = narrowed * down.next;
        }
        sums++;
    }
    shrinker->row = out;
}

Image shrinker_finish(Shrinker *shrinker) {
    Image image = shrinker->image;
    free(shrinker->column_shares);
    free(shrinker->sums);
    free(shrinker);
    return image;
}

static Image pour(const Image *image, Shrinker *shrinker) {
    for (int y = 0; y < image->height; y++)
        shrinker_add_row(shrinker, image->pixels + (ptrdiff_t)y * image->width);
    return shrinker_finish(shrinker);
}

Image image_shrunk(const Image *image, Rect crop, Size size) {
    return pour(image, shrinker_new(crop, size));
}

Shrinker *shrinker_fitting(Size whole, Size size) {
    enum { HAIR = 32 }; // an excess of 1/HAIR of the width is trimmed
    Rect crop = middle_part(whole, size);
    size = (Size){int_min(size.width, crop.width), int_min(size.height, crop.height)};
    if (crop.width - size.width <= size.width / HAIR)
        crop = rect_centered(crop, size.width, size.height);
    return shrinker_new(crop, size);
}

Image image_fitted(const Image *image, Size size) {
    if (!image->pixels)
        return (Image){0};
    return pour(image, shrinker_fitting((Size){image->width, image->height}, size));
}
