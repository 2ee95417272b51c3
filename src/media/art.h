// Orchard's own pictures by name, as "items/apple.png".
#pragma once

#include "base/image.h"

Size art_size(const char *name); // zero if Orchard has no such picture

// Returns the picture at `size`, cropped and shrunk as by image_fitted. The caller frees it.
Image art_image(const char *name, Size size);
