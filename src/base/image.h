// Pixels in memory, and making them fewer.
#pragma once

#include "base/rect.h"

typedef struct {
    int width, height;
    uint32_t *pixels; // 0xAARRGGBB with premultiplied alpha, row by row; NULL for no image
} Image;

// Makes a transparent image. The owner calls image_free.
Image image_new(int width, int height);
void image_free(Image *image);

// Packs channels from 0 to 255 into a pixel, and premultiplies the colour by the alpha.
uint32_t image_pixel(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha);

void image_lay_over_white(Image *image);

// Turns a photo the right way up. `orientation` is EXIF's: 1 is upright, 4 upside down and
// mirrored, and from 5 on the photo lies on its side.
void image_turn_upright(Image *image, int orientation);

// A shrinker averages the rows that it is given, one at a time, into a smaller image, so that
// the large one never has to be in memory whole.
typedef struct Shrinker Shrinker;

// Makes a shrinker that reduces the part `crop` of the coming rows to `size`, which must not be
// larger than that part.
Shrinker *shrinker_new(Rect crop, Size size);

// Makes a shrinker that keeps the middle of an image of size `whole`, in the proportions of `size`
// and as near that size as it can be without enlarging. An image that is only a hair too large is
// trimmed instead, which is sharper and quicker.
Shrinker *shrinker_fitting(Size whole, Size size);

void shrinker_add_row(Shrinker *shrinker, const uint32_t *row);
Image shrinker_finish(Shrinker *shrinker); // frees the shrinker and returns its image

Image image_shrunk(const Image *image, Rect crop, Size size);

// Returns a copy of the image, cropped and shrunk as by shrinker_fitting. An image with no pixels
// gives a copy with none.
Image image_fitted(const Image *image, Size size);
