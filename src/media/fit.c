#include "media/fit.h"

#include "base/language.h"

enum { PIXEL_LIMIT = 200 * 1000 * 1000, SIDE_LIMIT = 1000 * 1000 };

bool fit_allows(int64_t width, int64_t height, Cause *cause) {
    if (width < 1 || height < 1)
        return cause_set(cause, TRANSLATABLE("the picture is damaged"));
    if (width > PIXEL_LIMIT / height)
        return cause_set(cause, TRANSLATABLE("it has more than 200 megapixels"));
    if (width > SIDE_LIMIT || height > SIDE_LIMIT)
        return cause_set(cause, TRANSLATABLE("one side is over a million pixels long"));
    return true;
}

Fit fit_within(Size size, int longest_side) {
    int width = int_min(size.width, 2 * size.height);
    int height = int_min(size.height, 2 * size.width);
    Fit fit = {{(size.width - width) / 2, (size.height - height) / 2, width, height},
               {width, height}};
    double zoom = (double)longest_side / int_max(width, height);
    if (zoom < 1)
        fit.size =
            (Size){int_max(1, int_round(width * zoom)), int_max(1, int_round(height * zoom))};
    return fit;
}
