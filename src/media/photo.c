#include "media/photo.h"

#include "base/language.h"
#include "media/fit.h"
#include "toolkit/gfx/png.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef HAVE_GDK_PIXBUF
#include "base/library.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static void *library;

typedef struct {
    int longest_side;
    bool is_jpeg, is_drawing, refused;
    Cause *cause;
} Request;

// gdk-pixbuf calls this once the header has been read, before any pixel is decoded.
static void choose_size(GdkPixbufLoader *loader, int width, int height, gpointer data) {
    LOAD(library, gdk_pixbuf_loader_set_size);
    Request *request = data;
    if (request->is_drawing) {
        double zoom = (double)request->longest_side / int_max(1, int_max(width, height));
        call_gdk_pixbuf_loader_set_size(loader, int_max(1, int_round(width * zoom)),
                                        int_max(1, int_round(height * zoom)));
        return;
    }
    // The size is checked here too, for a format whose container does not give it. Some loaders go
    // on decoding regardless.
    request->refused = !fit_allows(width, height, request->cause);
    if (request->refused) {
        call_gdk_pixbuf_loader_set_size(loader, 0, 0);
        return;
    }
    // JPEG can be decoded directly at a half, a quarter or an eighth, in that much less memory.
    Fit fit = fit_within((Size){width, height}, request->longest_side);
    int divisor = 1;
    while (request->is_jpeg && divisor < 8 && fit.crop.width / (2 * divisor) >= fit.size.width)
        divisor *= 2;
    if (divisor > 1)
        call_gdk_pixbuf_loader_set_size(loader, (width + divisor - 1) / divisor,
                                        (height + divisor - 1) / divisor);
}

static Image shrunk_pixbuf(const GdkPixbuf *pixbuf, int longest_side) {
    LOAD(library, gdk_pixbuf_get_width);
    LOAD(library, gdk_pixbuf_get_height);
    LOAD(library, gdk_pixbuf_get_n_channels);
    LOAD(library, gdk_pixbuf_read_pixels);
    LOAD(library, gdk_pixbuf_get_rowstride);
    Size size = {call_gdk_pixbuf_get_width(pixbuf), call_gdk_pixbuf_get_height(pixbuf)};
    int channels = call_gdk_pixbuf_get_n_channels(pixbuf);
    Fit fit = fit_within(size, longest_side);
    Shrinker *shrinker = shrinker_new(fit.crop, fit.size);
    uint32_t *row = memory_new((size_t)size.width * sizeof *row);
    for (int y = 0; y < size.height; y++) {
        const uint8_t *in = call_gdk_pixbuf_read_pixels(pixbuf) +
                            (ptrdiff_t)y * call_gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < size.width; x++, in += channels)
            row[x] = image_pixel(in[0], in[1], in[2], channels == 4 ? in[3] : 255);
        shrinker_add_row(shrinker, row);
    }
    free(row);
    Image image = shrinker_finish(shrinker);
    return image;
}

static bool feed(GdkPixbufLoader *loader, Bytes file, const Request *request) {
    LOAD(library, gdk_pixbuf_loader_write);
    enum { CHUNK = 64 * 1024 };
    for (size_t at = 0; at < file.size; at += CHUNK) {
        size_t size = file.size - at < CHUNK ? file.size - at : CHUNK;
        if (request->refused || !call_gdk_pixbuf_loader_write(loader, file.data + at, size, NULL))
            return false;
        madvise((void *)(file.data + at), size, MADV_DONTNEED);
    }
    return true;
}

static bool has_loader(const Format *format) {
    LOAD(library, gdk_pixbuf_get_formats);
    LOAD(library, gdk_pixbuf_format_get_mime_types);
    bool found = false;
    GSList *all = call_gdk_pixbuf_get_formats();
    for (const GSList *one = all; one && !found; one = one->next) {
        char **types = call_gdk_pixbuf_format_get_mime_types(one->data);
        found = types && g_strv_contains((const char *const *)types, format->type);
        g_strfreev(types);
    }
    g_slist_free(all);
    return found;
}

static void take_options(GdkPixbuf *pixbuf, Photo *photo) {
    LOAD(library, gdk_pixbuf_get_option);
    const char *orientation = call_gdk_pixbuf_get_option(pixbuf, "orientation");
    const char *profile = call_gdk_pixbuf_get_option(pixbuf, "icc-profile");
    if (orientation)
        photo->orientation = (int)g_ascii_strtoll(orientation, NULL, 10);
    if (profile && !photo->profile.size) {
        gsize size = 0;
        guchar *decoded = g_base64_decode(profile, &size);
        buffer_add(&photo->profile, decoded, size);
        g_free(decoded);
    }
}

static bool explain_failure(const Container *container, Cause *cause) {
    const Format *format = container->format;
    if (!has_loader(format))
        return cause_set_with(cause, TRANSLATABLE("%s needs the package %s"), format->name,
                              format->package);
    if (container->is_animation)
        return cause_set(cause, TRANSLATABLE("it is an animation, which this system cannot read"));
    return cause_set(cause, TRANSLATABLE("the picture is damaged"));
}

bool photo_decode(Bytes file, const Container *container, int longest_side, Photo *photo,
                  Cause *cause) {
    const Format *format = container->format;
    library = dlopen("libgdk_pixbuf-2.0.so.0", RTLD_NOW | RTLD_GLOBAL);
    if (!library)
        return cause_set_with(cause, TRANSLATABLE("%s needs the package %s"), format->name,
                              "libgdk-pixbuf-2.0-0");
    LOAD(library, gdk_pixbuf_loader_new);
    LOAD(library, gdk_pixbuf_loader_close);
    LOAD(library, gdk_pixbuf_loader_get_pixbuf);
    GdkPixbufLoader *loader = call_gdk_pixbuf_loader_new(); // it chooses a format by the content
    Request request = {longest_side, strcmp(format->name, "JPEG") == 0,
                       strcmp(format->name, "SVG") == 0, false, cause};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &request);
    bool fed = feed(loader, file, &request);
    bool closed = call_gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *pixbuf =
        fed && closed && !request.refused ? call_gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (pixbuf) {
        photo->image = shrunk_pixbuf(pixbuf, longest_side);
        take_options(pixbuf, photo);
    }
    g_object_unref(loader);
    return pixbuf || (!request.refused && explain_failure(container, cause));
}

#else

bool photo_decode(Bytes file, const Container *container, int longest_side, Photo *photo,
                  Cause *cause) {
    if (strcmp(container->format->name, "PNG") != 0)
        return cause_set_with(cause, TRANSLATABLE("this build lacks gdk-pixbuf, which %s needs"),
                              container->format->name, "");
    Image whole = png_decode(file);
    if (!whole.pixels)
        return cause_set(cause, TRANSLATABLE("the picture is damaged"));
    Fit fit = fit_within((Size){whole.width, whole.height}, longest_side);
    photo->image = image_shrunk(&whole, fit.crop, fit.size);
    image_free(&whole);
    return true;
}

#endif
