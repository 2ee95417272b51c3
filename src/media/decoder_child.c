// The child's side of decoder.h: it decodes one picture, and writes the answer.
#include "media/decoder.h"

#include "base/numbers.h"
#include "media/fit.h"
#include "media/picture.h"
#include "model/album.h"
#include "toolkit/gfx/png.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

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

static void decode(const char *path, PicturePurpose purpose, Decoded *result) {
    static const int sides[] = {[FOR_ALBUM] = 1400, [FOR_ITEM] = 384, [FOR_PREVIEW] = 192};
    Image image = {0};
    if (!picture_load(path, sides[purpose], &image, &result->cause))
        return;
    if (purpose == FOR_ITEM)
        pad_to_square(&image);
    else
        image_lay_over_white(&image);
    png_encode(&image, &result->png);
    if (purpose == FOR_ALBUM) {
        Fit fit = fit_within((Size){image.width, image.height}, THUMBNAIL_SIDE);
        Image small = image_shrunk(&image, fit.crop, fit.size);
        png_encode_uncompressed(&small, &result->thumbnail);
        image_free(&small);
    }
    image_free(&image);
}

static void send_part(FILE *answer, Bytes part) {
    fwrite(&part.size, sizeof part.size, 1, answer);
    if (part.size > 0)
        fwrite(part.data, part.size, 1, answer);
}

static void send_text(FILE *answer, const char *text) {
    send_part(answer, (Bytes){(const uint8_t *)text, text ? strlen(text) : 0});
}

bool decoder_is_child(int argc, char **argv) {
    return argc == 5 && strcmp(argv[1], DECODER_WORD) == 0;
}

_Noreturn void decoder_serve(char **argv) {
    uint64_t purpose = 0;
    uint64_t parent = 0;
    prctl(PR_SET_PDEATHSIG, SIGKILL); // it must not outlive a game that is killed
    fcntl(DECODER_ANSWER, F_SETFD, FD_CLOEXEC);
    FILE *answer = fdopen(DECODER_ANSWER, "w");
    if (!answer || !text_to_number(argv[2], &purpose) || purpose > FOR_PREVIEW ||
        !text_to_number(argv[3], &parent) || parent != (uint64_t)getppid())
        _exit(EXIT_FAILURE);

    Decoded result = {0};
    decode(argv[4], (PicturePurpose)purpose, &result);
    send_text(answer, result.cause.format);
    send_text(answer, result.cause.first);
    send_text(answer, result.cause.second);
    send_part(answer, buffer_bytes(&result.png));
    send_part(answer, buffer_bytes(&result.thumbnail));
    _exit(fclose(answer) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
