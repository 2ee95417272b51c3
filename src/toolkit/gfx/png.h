// Decoding and encoding PNG files that are in memory.
#pragma once

#include "base/buffer.h"
#include "base/image.h"

// The size that the header claims; zero if this is no PNG.
Size png_size(Bytes png);

// Decodes a PNG. The caller frees the image, which has no pixels if the data is damaged.
Image png_decode(Bytes png);

// Gives the same as png_decode followed by image_fitted, but quicker. The PNG must have a palette.
Image png_decode_fitted(Bytes png, Size size);

void png_encode(const Image *image, Buffer *out);

// For a photo, this gives twice the bytes, which decode in under half the time. The image must be
// opaque.
void png_encode_uncompressed(const Image *image, Buffer *out);
