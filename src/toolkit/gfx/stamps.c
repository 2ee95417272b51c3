#include "toolkit/gfx/stamps.h"

#include "toolkit/gfx/cache.h"
#include "toolkit/gfx/upload.h"

#include <math.h>
#include <stdlib.h>

// Past this many pixels the cache starts afresh, to bound what we take of the X server's memory.
enum { PIXEL_BUDGET = 24 * 1000 * 1000 };

// A picture of this many pixels takes too long to load at each step of a resize.
enum { LARGE_PIXELS = 300 * 300 };

typedef struct {
    uint64_t name;
    Size size;
    cairo_surface_t *stamp;
} LargePicture;

struct Stamps {
    cairo_surface_t *target;
    Typesetter *typesetter;
    const Pictures *pictures;
    Cache *cache;
    int64_t pixels;     // made since the cache was last cleared
    LargePicture large; // the last one loaded; in a hurry it outlasts stamps_clear
    bool hurried, rough;
};

static void release_surface(void *surface) {
    cairo_surface_destroy(surface);
}

Stamps *stamps_new(cairo_surface_t *target, Typesetter *typesetter, const Pictures *pictures) {
    Stamps *stamps = memory_new(sizeof *stamps);
    *stamps = (Stamps){target, typesetter, pictures, .cache = cache_new(release_surface)};
    return stamps;
}

void stamps_free(Stamps *stamps) {
    cache_free(stamps->cache);
    cairo_surface_destroy(stamps->large.stamp);
    free(stamps);
}

void stamps_clear(Stamps *stamps) {
    cache_clear(stamps->cache);
    stamps->pixels = 0;
    if (stamps->hurried)
        return;
    cairo_surface_destroy(stamps->large.stamp);
    stamps->large = (LargePicture){0};
    stamps->rough = false;
}

void stamps_hurry(Stamps *stamps, bool hurried) {
    stamps->hurried = hurried;
}

bool stamps_are_rough(const Stamps *stamps) {
    return stamps->rough;
}

void stamps_use_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, (color >> 24) / 255.0);
}

static cairo_t *begin_drawing(cairo_format_t format, int width, int height) {
    cairo_surface_t *surface = cairo_image_surface_create(format, width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

static cairo_surface_t *keep(Stamps *stamps, uint64_t key, cairo_surface_t *stamp, Size size) {
    if (stamps->pixels > PIXEL_BUDGET)
        stamps_clear(stamps);
    stamps->pixels += (int64_t)size.width * size.height;
    cache_put(stamps->cache, key, stamp);
    return stamp;
}

static cairo_surface_t *finish_drawing(Stamps *stamps, uint64_t key, cairo_t *cairo) {
    cairo_surface_t *image = cairo_get_target(cairo);
    Size size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    cairo_surface_t *stamp = upload_surface(stamps->target, image);
    cairo_destroy(cairo);
    return keep(stamps, key, stamp, size);
}

static void fill_disc(cairo_t *cairo, int center, int radius, int stroke) {
    cairo_arc(cairo, center, center, radius, 0, 2 * M_PI);
    if (stroke > 0 && stroke < radius) {
        cairo_new_sub_path(cairo);
        cairo_arc_negative(cairo, center, center, radius - stroke, 2 * M_PI, 0);
    }
    cairo_fill(cairo);
}

cairo_surface_t *stamps_disc(Stamps *stamps, int radius, int stroke) {
    uint64_t key = hash_bytes(SHAPE_BOX, (int[]){radius, stroke}, 2 * sizeof(int));
    cairo_surface_t *stamp = cache_find(stamps->cache, key);
    if (stamp)
        return stamp;
    cairo_t *cairo = begin_drawing(CAIRO_FORMAT_A8, 2 * radius, 2 * radius);
    fill_disc(cairo, radius, radius, stroke);
    return finish_drawing(stamps, key, cairo);
}

cairo_surface_t *stamps_dot(Stamps *stamps, const Shape *shape) {
    int side = shape->place.width;
    int traits[] = {side, shape->radius, shape->stroke, (int)shape->color};
    uint64_t key = hash_bytes(SHAPE_DOTS, traits, sizeof traits);
    cairo_surface_t *stamp = cache_find(stamps->cache, key);
    if (stamp)
        return stamp;
    cairo_t *cairo = begin_drawing(CAIRO_FORMAT_ARGB32, side, side);
    stamps_use_color(cairo, shape->color);
    fill_disc(cairo, side / 2, shape->radius, shape->stroke);
    return finish_drawing(stamps, key, cairo);
}

cairo_surface_t *stamps_text(Stamps *stamps, const TextFormat *format, const char *text,
                             Color ink) {
    uint64_t key =
        hash_text(hash_bytes(SHAPE_TEXT + ((uint64_t)ink << 8), format, sizeof *format), text);
    cairo_surface_t *stamp = cache_find(stamps->cache, key);
    if (stamp)
        return stamp;
    Size size = typesetter_measure(stamps->typesetter, format, text);
    int margin = text_overhang(format);
    cairo_t *cairo = begin_drawing(ink ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8,
                                   size.width + 2 * margin, size.height + 2 * margin);
    if (ink)
        stamps_use_color(cairo, ink);
    typesetter_draw(stamps->typesetter, format, text, cairo, (Point){margin, margin});
    return finish_drawing(stamps, key, cairo);
}

static cairo_surface_t *load_picture(Stamps *stamps, const char *name, Size size) {
    Image image = pictures_image(stamps->pictures, name, size);
    if (!image.pixels)
        image = pictures_image(stamps->pictures, "icons/picture.png", size);
    cairo_surface_t *stamp = upload_image(stamps->target, &image, size);
    image_free(&image);

    LargePicture *large = &stamps->large;
    bool is_large = (int64_t)size.width * size.height >= LARGE_PIXELS;
    if (is_large && (large->name != hash_text(0, name) || size.width > large->size.width)) {
        cairo_surface_destroy(large->stamp);
        *large = (LargePicture){hash_text(0, name), size, cairo_surface_reference(stamp)};
    }
    return stamp;
}

cairo_surface_t *stamps_picture(Stamps *stamps, const char *name, Size size) {
    uint64_t key = hash_text(hash_bytes(SHAPE_SPRITE, &size, sizeof size), name);
    cairo_surface_t *stamp = cache_find(stamps->cache, key);
    if (stamp)
        return stamp;
    if (stamps->hurried && stamps->large.name == hash_text(0, name)) {
        stamp = upload_stretched(stamps->large.stamp, stamps->large.size, size);
        stamps->rough = true;
    } else {
        stamp = load_picture(stamps, name, size);
    }
    return keep(stamps, key, stamp, size);
}
