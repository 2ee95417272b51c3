#include "games/puzzle/likeness.h"

#include <stdlib.h>

// A tile is judged by this many averaged patches a side, so that a photo's grain does not count.
enum { LIKENESS_SAMPLES = 6 };

typedef struct {
    const Image *image;
    int columns, rows;
} CutPicture;

static uint32_t sample(CutPicture cut, int tile, int index) {
    int x = tile % cut.columns * LIKENESS_SAMPLES + index % LIKENESS_SAMPLES;
    int y = tile / cut.columns * LIKENESS_SAMPLES + index / LIKENESS_SAMPLES;
    x = x * cut.image->width / (cut.columns * LIKENESS_SAMPLES);
    y = y * cut.image->height / (cut.rows * LIKENESS_SAMPLES);
    return cut.image->pixels[y * cut.image->width + x];
}

static int difference(CutPicture cut, int a, int b) {
    int most = 0;
    for (int i = 0; i < LIKENESS_SAMPLES * LIKENESS_SAMPLES; i++) {
        uint32_t first = sample(cut, a, i);
        uint32_t second = sample(cut, b, i);
        for (int shift = 0; shift < 24; shift += 8)
            most = int_max(most, abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff)));
    }
    return most;
}

int likeness_least_difference(const Image *image, int columns, int rows) {
    Image patches = image_shrunk(image, (Rect){0, 0, image->width, image->height},
                                 (Size){int_min(image->width, columns * LIKENESS_SAMPLES),
                                        int_min(image->height, rows * LIKENESS_SAMPLES)});
    int least = 255;
    for (int a = 0; a < columns * rows - 1; a++)
        for (int b = 0; b < a; b++)
            least = int_min(least, difference((CutPicture){&patches, columns, rows}, a, b));
    image_free(&patches);
    return least;
}
