#include "toolkit/gfx/canvas.h"

#include "toolkit/gfx/damage.h"
#include "toolkit/gfx/paint.h"

#include <stdlib.h>

// X cannot make a pixmap that is empty or larger than this.
enum { SIDE_LIMIT = 32767 };

struct Canvas {
    cairo_surface_t *target, *back;
    Rect bounds;
    const Pictures *pictures;
    int pictures_edition;
    Stamps *stamps;
    bool hurried;
    Footprints shown;
    Damage to_copy;
};

Canvas *canvas_new(void *target, Typesetter *typesetter, const Pictures *pictures) {
    Canvas *canvas = memory_new(sizeof *canvas);
    canvas->target = target;
    canvas->pictures = pictures;
    canvas->pictures_edition = pictures->edition;
    canvas->stamps = stamps_new(target, typesetter, pictures);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    stamps_free(canvas->stamps);
    cairo_surface_destroy(canvas->back);
    footprints_free(&canvas->shown);
    free(canvas);
}

void canvas_prepare(Canvas *canvas, const NamedPicture *picture) {
    if (picture->size.width > 0 && picture->size.height > 0)
        stamps_picture(canvas->stamps, picture->name.text, picture->size);
}

void canvas_expose(Canvas *canvas, Rect rect) {
    damage_add(&canvas->to_copy, rect);
}

void canvas_hurry(Canvas *canvas, bool hurried) {
    canvas->hurried = hurried;
}

bool canvas_is_rough(const Canvas *canvas) {
    return stamps_are_rough(canvas->stamps);
}

static void start_afresh(Canvas *canvas, Rect bounds) {
    // What was prepared for the first frame is kept, unless the pictures have changed since.
    if (canvas->back || canvas->pictures_edition != canvas->pictures->edition)
        stamps_clear(canvas->stamps);
    cairo_surface_destroy(canvas->back);
    canvas->back = cairo_surface_create_similar(canvas->target, CAIRO_CONTENT_COLOR, bounds.width,
                                                bounds.height);
    canvas->bounds = bounds;
    canvas->pictures_edition = canvas->pictures->edition;
}

void canvas_show(Canvas *canvas) {
    if (canvas->to_copy.count == 0)
        return;
    // Without RENDER, Cairo paints in shared memory and the pixmap lags behind until it is flushed.
    cairo_surface_flush(canvas->back);
    cairo_t *cairo = cairo_create(canvas->target);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, canvas->back, 0, 0);
    for (int i = 0; i < canvas->to_copy.count; i++)
        paint_rect(cairo, rect_intersection(canvas->to_copy.rects[i], canvas->bounds));
    cairo_destroy(cairo);
    cairo_surface_flush(canvas->target);
    canvas->to_copy.count = 0;
}

int64_t canvas_paint(Canvas *canvas, Size size, const DisplayList *list) {
    Rect bounds = {0, 0, int_clamp(size.width, 1, SIDE_LIMIT),
                   int_clamp(size.height, 1, SIDE_LIMIT)};
    Damage damage = {0};
    bool resized = bounds.width != canvas->bounds.width || bounds.height != canvas->bounds.height;
    bool outdated = canvas->pictures_edition != canvas->pictures->edition;
    bool sharpens = !canvas->hurried && canvas_is_rough(canvas);
    stamps_hurry(canvas->stamps, canvas->hurried && !outdated);
    if (resized || outdated || sharpens) {
        start_afresh(canvas, bounds);
        damage_add(&damage, bounds);
    }
    damage_compare(&damage, &canvas->shown, list);

    int64_t painted = 0;
    cairo_t *cairo = cairo_create(canvas->back);
    for (int i = 0; i < damage.count; i++) {
        Rect clip = rect_intersection(damage.rects[i], bounds);
        if (rect_is_empty(clip))
            continue;
        paint_list(cairo, canvas->stamps, list, clip);
        damage_add(&canvas->to_copy, clip);
        painted += rect_area(clip);
    }
    cairo_destroy(cairo);
    return painted;
}
