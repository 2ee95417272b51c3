#include "gfx/gallery.h"

#include "base/assets.h"
#include "base/utf8.h"
#include "gfx/cache.h"
#include "gfx/png.h"

#include <stdlib.h>
#include <string.h>

// Orchard stores nothing larger, so a bigger claim comes from a hand-edited save.
enum { STORED_SIDE_LIMIT = 4096 };

struct Gallery {
    void (*fetch)(void *context, const char *name, Buffer *png);
    void *context;
    Cache *stored; // the player's pictures, decoded: photos are too slow to decode at each resize
    int edition;
};

static void release_image(void *image) {
    image_free(image);
    free(image);
}

Gallery *gallery_new(void (*fetch)(void *context, const char *name, Buffer *png), void *context) {
    Gallery *gallery = memory_new(sizeof *gallery);
    *gallery = (Gallery){fetch, context, cache_new(release_image), 0};
    return gallery;
}

void gallery_free(Gallery *gallery) {
    cache_free(gallery->stored);
    free(gallery);
}

static const Image *stored_image(Gallery *gallery, const char *name) {
    uint64_t key = hash_text(0, name);
    Image *image = cache_find(gallery->stored, key);
    if (image)
        return image;
    image = memory_new(sizeof *image);
    Buffer png = {0};
    gallery->fetch(gallery->context, name, &png);
    Size size = png_size(buffer_bytes(&png));
    if (size.width > 0 && int_max(size.width, size.height) <= STORED_SIDE_LIMIT)
        *image = png_decode(buffer_bytes(&png));
    buffer_free(&png);
    cache_put(gallery->stored, key, image);
    return image;
}

Size gallery_size(Gallery *gallery, const char *name) {
    Bytes art = asset_find(name);
    if (art.data)
        return png_size(art);
    const Image *image = stored_image(gallery, name);
    return (Size){image->width, image->height};
}

// Beside "apple.png" there may be smaller renders, "apple.1.png", "apple.2.png" and so on. Decoding
// the smallest that is large enough keeps start-up short.
static Bytes smallest_render(const char *name, Size wanted) {
    Bytes best = asset_find(name);
    int stem = (int)strcspn(name, ".");
    for (int step = 1;; step++) {
        Bytes smaller = asset_find(phrase("%.*s.%d.png", stem, name, step).text);
        Size size = png_size(smaller);
        if (size.width < wanted.width || size.height < wanted.height)
            return best;
        best = smaller;
    }
}

Image gallery_image(Gallery *gallery, const char *name, Size size) {
    if (!asset_find(name).data)
        return image_fitted(stored_image(gallery, name), size);
    return png_decode_fitted(smallest_render(name, size), size);
}

void gallery_refresh(Gallery *gallery) {
    cache_clear(gallery->stored);
    gallery->edition++;
}

int gallery_edition(const Gallery *gallery) {
    return gallery->edition;
}
