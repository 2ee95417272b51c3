// Pictures by name: our own art ("items/apple.png"), and the player's pictures from the save.
#pragma once

#include "base/buffer.h"
#include "base/image.h"

typedef struct Gallery Gallery;

// `fetch` adds the PNG of one of the player's pictures to `png`, or nothing if there is none.
Gallery *gallery_new(void (*fetch)(void *context, const char *name, Buffer *png), void *context);
void gallery_free(Gallery *gallery);

// Zero if there is no such picture.
Size gallery_size(Gallery *gallery, const char *name);

// The picture as image_fitted gives it, or no pixels if there is none. The caller frees it.
Image gallery_image(Gallery *gallery, const char *name, Size size);

// To be called when one of the player's pictures has been added, replaced or removed.
void gallery_refresh(Gallery *gallery);

// Counts the refreshes, so that others know when their copies are out of date.
int gallery_edition(const Gallery *gallery);
