// The reference pictures are found through ORCHARD_TEST_DATA.
#include "../check.h"
#include "games/puzzle/likeness.h"
#include "games/puzzle/view.h"
#include "media/picture.h"
#include "model/assets.h"
#include "toolkit/gfx/png.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

static Phrase data_path(const char *name) {
    return phrase("%s/pictures/%s", getenv("ORCHARD_TEST_DATA"), name);
}

// References are decoded by Cairo, not by the code under test. The photo's is itself a JPEG.
static Image load_reference(const char *name) {
    Image image = {0};
    static uint8_t bytes[1 << 16];
    FILE *file = strstr(name, ".png") ? fopen(data_path(name).text, "rb") : NULL;
    if (file) {
        image = png_decode((Bytes){bytes, fread(bytes, 1, sizeof bytes, file)});
        fclose(file);
    } else {
        assert_true(picture_load(data_path(name).text, 4096, &image, &(Cause){0}));
    }
    image_lay_over_white(&image);
    return image;
}

// The share of pixels that differ by more than `tolerance` in some channel. A picture longer than
// 2:1 is compared with the middle of its reference.
static double mismatch(const Image *image, const char *name, int tolerance) {
    Image reference = load_reference(name);
    assert_int_equal(image->width, int_min(reference.width, 2 * reference.height));
    assert_int_equal(image->height, int_min(reference.height, 2 * reference.width));
    int left = (reference.width - image->width) / 2;
    int top = (reference.height - image->height) / 2;
    int wrong = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t expected =
            reference.pixels[(top + i / image->width) * reference.width + left + i % image->width];
        bool differs = false;
        for (int shift = 0; shift < 32; shift += 8)
            differs |= abs((int)(image->pixels[i] >> shift & 0xff) -
                           (int)(expected >> shift & 0xff)) > tolerance;
        wrong += differs;
    }
    image_free(&reference);
    return (double)wrong / image->width / image->height;
}

// Returns how many files of the folder were right. The others must be refused by name.
static int count_right(const char *folder, int tolerance, double allowed) {
    FILE *table = getenv("ORCHARD_TEST_DATA") ? fopen(data_path("expected.tsv").text, "r") : NULL;
    if (!table) {
        skip();
        return 0;
    }
    int right = 0;
    for (char name[100], reference[100];
         fscanf(table, "%99s %99s %*s %*s", name, reference) == 2;) {
        Image image;
        Cause cause;
        if (strncmp(name, folder, strlen(folder)) != 0)
            continue;
        if (!picture_load(data_path(name).text, 4096, &image, &cause)) {
            assert_contains(cause_text(cause).text,
                            strstr(name, "huff") ? "BMP with Huffman" : "BMP with embedded");
            continue;
        }
        image_lay_over_white(&image);
        if (mismatch(&image, reference, tolerance) > allowed)
            fail_msg("%s is silently wrong", name);
        image_free(&image);
        right++;
    }
    fclose(table);
    return right;
}

TEST(all_good_bmps_are_right) {
    assert_int_equal(count_right("bmp-good/", 2, 0), 27);
}

TEST(unusual_bmps_are_right_or_refused_by_name) {
    assert_int_equal(count_right("bmp-unusual/", 2, 0), 30);
}

TEST(all_pngs_are_right) {
    assert_int_equal(count_right("png/", 2, 0), 161);
}

#ifdef HAVE_GDK_PIXBUF
// Each photo shows its own digit, which covers less than a fiftieth of it.
TEST(photos_are_turned_upright) {
    assert_int_equal(count_right("exif/", 40, 0.02), 8);
}
#endif

TEST(built_in_pictures_have_no_tiles_alike_at_any_size) {
    for (int picture = PICTURE_FIRST_BUILT_IN; picture < PICTURE_COUNT; picture++) {
        Image whole = png_decode(asset_find(puzzle_pictures[picture]));
        Image image =
            image_shrunk(&whole, (Rect){0, 0, whole.width, whole.height}, (Size){350, 350});
        for (int size = 0; size < 49; size++)
            assert_in_range(likeness_least_difference(&image, 2 + size % 7, 2 + size / 7),
                            LIKENESS_THRESHOLD, 255);
        image_free(&whole);
        image_free(&image);
    }
}

TEST(an_uncompressed_png_gives_back_every_pixel) {
    Image image = image_new(331, 200); // more than one block of deflate
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = 0xff000000U | (uint32_t)i * 2654435761U;
    Buffer png = {0};
    png_encode_uncompressed(&image, &png);
    Image decoded = png_decode(buffer_bytes(&png));
    assert_int_equal(decoded.width, image.width);
    assert_int_equal(decoded.height, image.height);
    assert_memory_equal(decoded.pixels, image.pixels, (size_t)(image.width * image.height * 4));
    image_free(&decoded);
    image_free(&image);
    buffer_free(&png);
}

TEST(all_art_decodes_as_cairo_decodes_it) {
    int compared = 0;
    for (const Asset *asset = asset_table; asset->path; asset++) {
        Bytes png = asset_find(asset->path);
        Size size = png_size(png);
        if (size.width == 0)
            continue;
        Image expected = png_decode(png);
        Image image = png_decode_fitted(png, size);
        assert_int_equal(image.width, expected.width);
        assert_int_equal(image.height, expected.height);
        assert_memory_equal(image.pixels, expected.pixels, (size_t)(size.width * size.height * 4));
        image_free(&expected);
        image_free(&image);
        compared++;
    }
    assert_true(compared > 100);
}

typedef struct {
    int descriptor;
    atomic_bool is_due, enough;
} Cutter;

// Empties the file whenever that is due, each time after a different delay.
static void *cut_when_due(void *argument) {
    Cutter *cutter = argument;
    for (int cuts = 0; !cutter->enough; sched_yield()) {
        if (!cutter->is_due)
            continue;
        for (int delay = cuts++ % 100; delay > 0; delay--)
            sched_yield();
        cutter->is_due = ftruncate(cutter->descriptor, 0) != 0;
    }
    return NULL;
}

// The file is filled only between reads: a read that meets both a cut and a refill may get zeros.
TEST(a_file_cut_while_it_is_read_is_whole_or_refused) {
    Bytes content = asset_find("pictures/reef.2.png");
    Cutter cutter = {.descriptor = memfd_create("picture", 0)};
    Phrase path = phrase("/proc/self/fd/%d", cutter.descriptor);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cut_when_due, &cutter), 0);
    for (int i = 0; i < 300; i++) {
        assert_int_equal(pwrite(cutter.descriptor, content.data, content.size, 0), content.size);
        cutter.is_due = true;
        Image image = {0};
        Cause cause;
        if (picture_load(path.text, 100, &image, &cause))
            assert_int_equal(image.width, 100);
        else
            assert_contains(cause_text(cause).text,
                            strstr(cause_text(cause).text, "empty") ? "is empty" : "is cut short");
        image_free(&image);
        while (cutter.is_due)
            sched_yield();
    }
    cutter.enough = true;
    pthread_join(thread, NULL);
    close(cutter.descriptor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_good_bmps_are_right),
        cmocka_unit_test(unusual_bmps_are_right_or_refused_by_name),
        cmocka_unit_test(all_pngs_are_right),
#ifdef HAVE_GDK_PIXBUF
        cmocka_unit_test(photos_are_turned_upright),
#endif
        cmocka_unit_test(built_in_pictures_have_no_tiles_alike_at_any_size),
        cmocka_unit_test(an_uncompressed_png_gives_back_every_pixel),
        cmocka_unit_test(all_art_decodes_as_cairo_decodes_it),

        cmocka_unit_test(a_file_cut_while_it_is_read_is_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
