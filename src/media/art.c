#include "media/art.h"

#include "base/phrase.h"
#include "model/assets.h"
#include "toolkit/gfx/png.h"

#include <string.h>

Size art_size(const char *name) {
    return png_size(asset_find(name));
}

// Beside "apple.png" there may be smaller renders, "apple.1.png", "apple.2.png" and so on. Decoding
// the smallest that is large enough keeps start-up short.
Image art_image(const char *name, Size size) {
    Bytes best = asset_find(name);
    int stem = (int)strcspn(name, ".");
    for (int step = 1; best.data; step++) {
        Bytes smaller = asset_find(phrase("%.*s.%d.png", stem, name, step).text);
        Size found = png_size(smaller);
        if (found.width < size.width || found.height < size.height)
            return png_decode_fitted(best, size);
        best = smaller;
    }
    return (Image){0};
}
