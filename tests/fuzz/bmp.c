#include "media/bmp.h"
#include "fuzz.h"
#include "media/bmp_header.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes file = {data, size};
    BmpHeader header;
    Image image;
    Cause cause;
    // A few bytes of RLE can rightly describe 200 megapixels, which would only slow the search.
    if (bmp_header_read(file, &header, &cause) && header.run_length &&
        (int64_t)header.width * header.height > 1000000)
        return 0;
    if (bmp_decode(file, 24, &image, &cause)) {
        assert(int_max(image.width, image.height) <= 24 && int_min(image.width, image.height) >= 1);
        image_free(&image);
    }
    return 0;
}
