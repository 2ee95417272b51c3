#include "shell/import.h"

#include "gfx/png.h"
#include "media/picture.h"

#include <stdlib.h>
#include <string.h>

Import *import_new(int game, const char *path, const char *widget) {
    Import *import = memory_new(sizeof *import);
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    import->game = game;
    import->path = memory_copy_text(path);
    import->widget = phrase("%s", widget);
    import->title =
        phrase("%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)), name);
    return import;
}

static void pad_to_square(Image *image) {
    int side = int_max(image->width, image->height);
    Image square = image_new(side, side);
    uint32_t *corner =
        square.pixels + (ptrdiff_t)((side - image->height) / 2) * side + (side - image->width) / 2;
    for (ptrdiff_t y = 0; y < image->height; y++)
        memcpy(corner + y * side, image->pixels + y * image->width,
               (size_t)image->width * sizeof(uint32_t));
    image_free(image);
    *image = square;
}

void import_run(void *job, const atomic_bool *cancelled) {
    Import *import = job;
    const PictureUse *use = games[import->game]->pictures;
    Image image = {0};
    if (!picture_load(import->path, use->longest_side, cancelled, &image, &import->error))
        return;
    if (use->opaque)
        image_lay_over_white(&image);
    else
        pad_to_square(&image);
    png_encode(&image, &import->png);
    image_free(&image);
}

void import_free(void *job) {
    Import *import = job;
    if (!import)
        return;
    free(import->path);
    buffer_free(&import->png);
    free(import);
}
