#include "toolkit/gfx/png.h"

#include <cairo.h>
#include <png.h>
#include <stdlib.h>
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

// Cairo would spread the picture to four bytes a pixel, and then premultiply each. With libpng only
// the palette needs that.
Image png_decode_fitted(Bytes png, Size size) {
    Image image = {0};
    png_image reader = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&reader, png.data, png.size))
        return image;
    Size whole = {(int)reader.width, (int)reader.height};
    reader.format = PNG_FORMAT_RGBA_COLORMAP;
    uint8_t colors[256][4] = {0};
    uint8_t *indices = memory_new((size_t)reader.width * reader.height);
    if (png_image_finish_read(&reader, NULL, indices, 0, colors)) {
        uint32_t palette[256];
        for (int i = 0; i < COUNT(palette); i++)
            palette[i] = image_pixel(colors[i][0], colors[i][1], colors[i][2], colors[i][3]);
        Shrinker *shrinker = shrinker_fitting(whole, size);
        uint32_t *row = memory_new(reader.width * sizeof *row);
        const uint8_t *index = indices;
        for (int y = 0; y < whole.height; y++) {
            for (int x = 0; x < whole.width; x++)
                row[x] = palette[*index++];
            shrinker_add_row(shrinker, row);
        }
        free(row);
        image = shrinker_finish(shrinker);
    }
    free(indices);
    return image;
}

void png_encode(const Image *image, Buffer *out) {
    cairo_surface_t *surface = surface_over(image);
    cairo_surface_write_to_png_stream(surface, write_bytes, out);
    cairo_surface_destroy(surface);
}

static void append_bytes(png_structp writer, png_bytep data, size_t size) {
    buffer_add(png_get_io_ptr(writer), data, size);
}

static void flush_nothing(png_structp writer) {
    (void)writer;
}

// Writing to memory can fail only for want of it. libpng then aborts, as memory_new does.
void png_encode_uncompressed(const Image *image, Buffer *out) {
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop header = png_create_info_struct(writer);
    png_set_write_fn(writer, out, append_bytes, flush_nothing);
    png_set_filter(writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(writer, 0);
    png_set_IHDR(writer, header, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_write_info(writer, header);
    uint8_t(*row)[3] = memory_new((size_t)image->width * sizeof *row);
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel++) {
            row[x][0] = (uint8_t)(*pixel >> 16);
            row[x][1] = (uint8_t)(*pixel >> 8);
            row[x][2] = (uint8_t)*pixel;
        }
        png_write_row(writer, (png_bytep)row);
    }
    free(row);
    png_write_end(writer, NULL);
    png_destroy_write_struct(&writer, &header);
}
