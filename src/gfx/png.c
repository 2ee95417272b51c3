#include "gfx/png.h"

#include <cairo.h>
#include <string.h>

Size png_size(Bytes png) {
    if (png.size < 24 || memcmp(png.data, "\x89PNG\r\n\x1a\n", 8) != 0)
        return (Size){0};
    return (Size){(int)(bytes_big_endian(png.data + 16) & INT32_MAX),
                  (int)(bytes_big_endian(png.data + 20) & INT32_MAX)};
}

static cairo_status_t read_bytes(void *source, unsigned char *out, unsigned size) {
    Bytes *rest = source;
    if (size > rest->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(out, rest->data, size);
    rest->data += size;
    rest->size -= size;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_bytes(void *out, const unsigned char *data, unsigned size) {
    buffer_add(out, data, size);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_over(const Image *image) {
    return cairo_image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32,
                                               image->width, image->height, image->width * 4);
}

Image png_decode(Bytes png) {
    Image image = {0};
    cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream(read_bytes, &png);
    if (cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS) {
        // Cairo picks the pixel format by the file; painting converts any of them to ours.
        image = image_new(cairo_image_surface_get_width(decoded),
                          cairo_image_surface_get_height(decoded));
        cairo_surface_t *target = surface_over(&image);
        cairo_t *cairo = cairo_create(target);
        cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
        cairo_set_source_surface(cairo, decoded, 0, 0);
        cairo_paint(cairo);
        cairo_destroy(cairo);
        cairo_surface_destroy(target);
    }
    cairo_surface_destroy(decoded);
    return image;
}

Image png_decode_fitted(Bytes png, Size size) {
    cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream(read_bytes, &png);
    cairo_format_t format = cairo_image_surface_get_format(decoded);
    // Both formats are laid out as an Image is, so the pixels are used where they lie.
    Image whole = {cairo_image_surface_get_width(decoded), cairo_image_surface_get_height(decoded),
                   (uint32_t *)(void *)cairo_image_surface_get_data(decoded)};
    bool usable = format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24;
    Image image = usable ? image_fitted(&whole, size) : (Image){0};
    cairo_surface_destroy(decoded);
    return image;
}

void png_encode(const Image *image, Buffer *out) {
    cairo_surface_t *surface = surface_over(image);
    cairo_surface_write_to_png_stream(surface, write_bytes, out);
    cairo_surface_destroy(surface);
}
