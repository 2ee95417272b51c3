#include "toolkit/gfx/paint.h"

// Painting around a hidden area takes more requests, which pays from about this many pixels.
enum { WORTH_SKIPPING = 20000 };

// Every shape is cut into rectangular pieces, and each piece is cut to the clip here, so that a
// piece outside it never reaches Cairo or the X server.
typedef struct {
    cairo_t *cairo;
    Stamps *stamps;
    Rect clip;
} Painter;

void paint_rect(cairo_t *cairo, Rect rect) {
    if (rect_is_empty(rect))
        return;
    cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cairo);
}

// Fills several pieces in one request.
static void fill(const Painter *painter, const Rect *pieces, int count) {
    for (int i = 0; i < count; i++) {
        Rect piece = rect_intersection(pieces[i], painter->clip);
        if (!rect_is_empty(piece))
            cairo_rectangle(painter->cairo, piece.x, piece.y, piece.width, piece.height);
    }
    if (cairo_has_current_point(painter->cairo))
        cairo_fill(painter->cairo);
}

// Paints the current source inside `piece`, through `mask` lying on `place`. Cutting the mask down
// takes half the X traffic that setting a clip would.
static void press(const Painter *painter, Rect piece, cairo_surface_t *mask, Rect place) {
    piece = rect_intersection(piece, painter->clip);
    if (rect_is_empty(piece))
        return;
    cairo_surface_t *part =
        rect_area(piece) == rect_area(place)
            ? cairo_surface_reference(mask)
            : cairo_surface_create_for_rectangle(mask, piece.x - place.x, piece.y - place.y,
                                                 piece.width, piece.height);
    cairo_mask_surface(painter->cairo, part, piece.x, piece.y);
    cairo_surface_destroy(part);
}

// Corners that meet, as at the end of a pill or in a disc, are pressed as one.
static void paint_corners(const Painter *painter, Rect box, int radius, int stroke) {
    int width = box.width == 2 * radius ? box.width : radius;
    int height = box.height == 2 * radius ? box.height : radius;
    for (int bottom = 0; bottom < (height == box.height ? 1 : 2); bottom++) {
        for (int right = 0; right < (width == box.width ? 1 : 2); right++) {
            Rect piece = {box.x + right * (box.width - width),
                          box.y + bottom * (box.height - height), width, height};
            if (!rect_is_empty(rect_intersection(piece, painter->clip)))
                press(painter, piece, stamps_disc(painter->stamps, radius, stroke),
                      (Rect){piece.x - right * radius, piece.y - bottom * radius, 2 * radius,
                             2 * radius});
        }
    }
}

// Paints a rounded box, or its outline, with the current source.
static void paint_box(const Painter *painter, Rect box, int radius, int stroke) {
    radius = int_min(int_max(radius, stroke), int_min(box.width, box.height) / 2);
    paint_corners(painter, box, radius, stroke);
    int band = stroke ? int_min(stroke, radius) : radius;
    int across = box.width - 2 * radius;
    Rect middle = {box.x, box.y + radius, box.width, box.height - 2 * radius};
    Rect pieces[4] = {{box.x + radius, box.y, across, band},
                      {box.x + radius, box.y + box.height - band, across, band},
                      middle};
    if (stroke) {
        pieces[2] = rect_cut_left(&middle, band, 0);
        pieces[3] = rect_cut_right(&middle, band, 0);
    } else if (middle.height == 0) { // one rectangle is much quicker than two
        pieces[0].height = box.height;
        pieces[1] = (Rect){0};
    }
    fill(painter, pieces, COUNT(pieces));
}

static void paint_dots(const Painter *painter, const Shape *shape) {
    cairo_set_source_surface(painter->cairo, stamps_dot(painter->stamps, shape), shape->place.x,
                             shape->place.y);
    cairo_pattern_set_extend(cairo_get_source(painter->cairo), CAIRO_EXTEND_REPEAT);
    paint_rect(painter->cairo, painter->clip);
}

static void paint_text(const Painter *painter, const Shape *shape, const char *text) {
    Rect bounds = shape->bounds;
    if (!typesetter_may_have_emoji(text)) {
        press(painter, bounds, stamps_text(painter->stamps, &shape->format, text, 0), bounds);
        return;
    }
    cairo_set_source_surface(painter->cairo,
                             stamps_text(painter->stamps, &shape->format, text, shape->color),
                             bounds.x, bounds.y);
    paint_rect(painter->cairo, painter->clip);
}

static void paint_sprite(const Painter *painter, const Shape *shape, const char *name) {
    cairo_surface_t *picture =
        stamps_picture(painter->stamps, name, (Size){shape->place.width, shape->place.height});
    if (shape->stencil) {
        press(painter, shape->bounds, picture, shape->place);
        return;
    }
    cairo_set_source_surface(painter->cairo, picture, shape->place.x, shape->place.y);
    if (shape->color >> 24 == 0xff) {
        paint_box(painter, shape->bounds, shape->radius, 0);
        return;
    }
    Rect clip = painter->clip;
    cairo_rectangle(painter->cairo, clip.x, clip.y, clip.width, clip.height);
    cairo_clip(painter->cairo);
    cairo_paint_with_alpha(painter->cairo, (shape->color >> 24) / 255.0);
    cairo_reset_clip(painter->cairo);
}

static bool hides_some(const Shape *shape, Rect clip) {
    return rect_overlaps(shape->bounds, clip) && shape->kind == SHAPE_BOX && !shape->stroke &&
           shape->color >> 24 == 0xff;
}

// The part of the clip that an opaque box is sure to hide.
static Rect hidden_by(const Shape *shape, Rect clip) {
    Rect inner = rect_inset(shape->place, shape->radius);
    bool between_corners = (clip.x >= inner.x && clip.x + clip.width <= inner.x + inner.width) ||
                           (clip.y >= inner.y && clip.y + clip.height <= inner.y + inner.height);
    // A round corner bends in by less than a third of its radius.
    Rect solid = rect_inset(shape->place, between_corners ? 0 : (shape->radius + 4) / 3);
    return rect_intersection(rect_intersection(solid, shape->bounds), clip);
}

static void paint_shapes(const Painter *whole, const DisplayList *list, int first, int end) {
    for (int i = first; i < end; i++) {
        const Shape *shape = &list->entries[i].shape;
        if (!rect_overlaps(shape->bounds, whole->clip) || rect_is_empty(whole->clip))
            continue;
        Painter painter = {whole->cairo, whole->stamps,
                           rect_intersection(shape->bounds, whole->clip)};
        const char *text = buffer_text(&list->strings) + list->entries[i].text;
        stamps_use_color(painter.cairo, shape->color);
        switch (shape->kind) {
        case SHAPE_BOX:
            paint_box(&painter, shape->place, shape->radius, shape->stroke);
            break;
        case SHAPE_DOTS:
            paint_dots(&painter, shape);
            break;
        case SHAPE_TEXT:
            paint_text(&painter, shape, text);
            break;
        case SHAPE_SPRITE:
            paint_sprite(&painter, shape, text);
            break;
        }
    }
}

// The last opaque box that hides the whole clip: nothing before it needs painting.
static int first_visible(const DisplayList *list, Rect clip) {
    for (int i = list->count - 1; i > 0; i--) {
        if (!hides_some(&list->entries[i].shape, clip))
            continue;
        Rect hidden = hidden_by(&list->entries[i].shape, clip);
        if (hidden.width == clip.width && hidden.height == clip.height)
            return i;
    }
    return 0;
}

// Returns the index of an opaque box that hides most of the clip, such as a card or a dialog, or
// `first` if there is none.
static int main_cover(const DisplayList *list, int first, Rect clip) {
    for (int i = list->count - 1; i > first && rect_area(clip) >= WORTH_SKIPPING; i--) {
        if (!hides_some(&list->entries[i].shape, clip))
            continue;
        int64_t hidden = rect_area(hidden_by(&list->entries[i].shape, clip));
        if (hidden >= WORTH_SKIPPING && 2 * hidden >= rect_area(clip))
            return i;
    }
    return first;
}

void paint_list(cairo_t *cairo, Stamps *stamps, const DisplayList *list, Rect clip) {
    int first = first_visible(list, clip);
    int cover = main_cover(list, first, clip);
    if (cover > first) { // what lies under the cover is painted only around it
        Rect hidden = hidden_by(&list->entries[cover].shape, clip);
        Rect rest = clip;
        Rect strips[4];
        strips[0] = rect_cut_top(&rest, hidden.y - clip.y, 0);
        strips[1] = rect_cut_bottom(&rest, rest.height - hidden.height, 0);
        strips[2] = rect_cut_left(&rest, hidden.x - clip.x, 0);
        strips[3] = rect_cut_right(&rest, rest.width - hidden.width, 0);
        for (int i = 0; i < COUNT(strips); i++)
            paint_shapes(&(Painter){cairo, stamps, strips[i]}, list, first, cover);
    }
    paint_shapes(&(Painter){cairo, stamps, clip}, list, cover, list->count);
}
