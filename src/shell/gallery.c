#include "shell/gallery.h"

#include "media/fit.h"
#include "store/album_table.h"
#include "toolkit/gfx/png.h"

#include <stdlib.h>
#include <string.h>

// Orchard stores nothing larger, so a bigger claim comes from a hand-edited save.
enum { STORED_SIDE_LIMIT = 4096 };

// A picture's medium copy has this side, which is enough for the board in a window of the usual
// size. A start waits for this copy, so it is not compressed.
enum { MEDIUM_SIDE = 560 };

// The job of making a medium copy. It is done the first time that the copy is missed, so an old
// album gets them too.
typedef struct {
    Phrase name;
    Buffer whole, medium;
} Shrinking;

static int longer_side(Size size) {
    return int_max(size.width, size.height);
}

static Image decode(Bytes png) {
    int side = longer_side(png_size(png));
    return side > 0 && side <= STORED_SIDE_LIMIT ? png_decode(png) : (Image){0};
}

static Image load(Store *store, const char *name, bool *met_damage) {
    Buffer png = {0};
    album_table_fetch_picture(store, name, &png);
    Image image = decode(buffer_bytes(&png));
    *met_damage |= png.size > 0 && !image.pixels;
    buffer_free(&png);
    return image;
}

static void shrink(void *job, const atomic_bool *cancelled) {
    Shrinking *shrinking = job;
    Image whole = decode(buffer_bytes(&shrinking->whole));
    if (whole.pixels && !*cancelled) {
        Fit fit = fit_within((Size){whole.width, whole.height}, MEDIUM_SIDE);
        Image medium = image_shrunk(&whole, fit.crop, fit.size);
        png_encode_uncompressed(&medium, &shrinking->medium);
        image_free(&medium);
    }
    image_free(&whole);
}

static void discard(void *job) {
    Shrinking *shrinking = job;
    buffer_free(&shrinking->whole);
    buffer_free(&shrinking->medium);
    free(shrinking);
}

static bool has_medium_copy(Bytes png) {
    return longer_side(png_size(png)) > MEDIUM_SIDE;
}

// The job takes over `whole`.
static void start_shrinking(Gallery *gallery, const char *name, Buffer whole) {
    Shrinking *shrinking = memory_new(sizeof *shrinking);
    *shrinking = (Shrinking){phrase("%s.medium", name), .whole = whole};
    worker_start(&gallery->worker, (JobKind){shrink, discard}, shrinking);
}

void gallery_expect(Gallery *gallery, const char *name, Bytes png) {
    if (gallery->worker.is_busy || !has_medium_copy(png))
        return;
    Buffer whole = {0};
    buffer_add(&whole, png.data, png.size);
    start_shrinking(gallery, name, whole);
}

// Returns a picture's medium copy, or an image without pixels while that is being made.
static Image load_medium(Gallery *gallery, Store *store, const char *name) {
    Phrase medium = phrase("%s.medium", name);
    Image image = load(store, medium.text, &(bool){false});
    if (image.pixels || gallery->worker.is_busy)
        return image;
    Buffer whole = {0};
    album_table_fetch_picture(store, name, &whole);
    if (!has_medium_copy(buffer_bytes(&whole))) {
        buffer_free(&whole);
        return load(store, name, &gallery->met_damage);
    }
    start_shrinking(gallery, name, whole);
    return image;
}

Image gallery_image(Gallery *gallery, Store *store, const char *name, Size size) {
    Phrase thumbnail = phrase("%s.small", name);
    Image source = {0};
    if (longer_side(size) <= THUMBNAIL_SIDE)
        source = load(store, thumbnail.text, &gallery->met_damage);
    if (!source.pixels && longer_side(size) <= MEDIUM_SIDE)
        source = load_medium(gallery, store, name);
    else if (!source.pixels)
        source = load(store, name, &gallery->met_damage);
    if (!source.pixels) // a blurred picture is better than none
        source = load(store, thumbnail.text, &gallery->met_damage);
    if (!source.pixels && strcmp(name, gallery->held_name.text) == 0)
        source = decode(buffer_bytes(&gallery->held));
    Image fitted = image_fitted(&source, size);
    image_free(&source);
    return fitted;
}

void gallery_hold(Gallery *gallery, Store *store, const char *name) {
    if (strcmp(name, gallery->held_name.text) == 0 || store_is_unreadable(store))
        return;
    buffer_free(&gallery->held);
    album_table_fetch_picture(store, phrase("%s.small", name).text, &gallery->held);
    gallery->held_name = phrase("%s", store_is_unreadable(store) ? "" : name);
}

bool gallery_collect(Gallery *gallery, Session *session) {
    Shrinking *done = worker_collect(&gallery->worker);
    if (!done)
        return false;
    bool is_sound = done->medium.size > 0;
    if (is_sound)
        session_keep_render(session, done->name.text, buffer_bytes(&done->medium));
    gallery->met_damage |= !is_sound;
    discard(done);
    return is_sound;
}

void gallery_free(Gallery *gallery) {
    worker_free(&gallery->worker);
    buffer_free(&gallery->held);
    *gallery = (Gallery){0};
}
