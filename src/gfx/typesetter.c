#include "gfx/typesetter.h"

#include "gfx/cache.h"

#include <pango/pangocairo.h>
#include <pthread.h>
#include <stdlib.h>

struct Typesetter {
    pthread_t loader;
    bool loading;
    PangoFontMap *fonts;
    PangoContext *context;
    Cache *lines;
};

typedef struct {
    Size size;
    PangoLayout *layout; // kept from measuring until it is drawn
} Lines;

static void release_lines(void *thing) {
    Lines *lines = thing;
    g_clear_object(&lines->layout);
    free(lines);
}

static PangoLayout *lay_out(const Typesetter *typesetter, const TextFormat *format,
                            const char *text) {
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(typesetter->context);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, "sans-serif");
    pango_font_description_set_weight(description, (PangoWeight)format->weight);
    pango_font_description_set_absolute_size(description, int_max(1, format->size) * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);

    // Digits of one width, so that a running counter does not jiggle.
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    if (format->width > 0) {
        pango_layout_set_width(layout, format->width * PANGO_SCALE);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_alignment(layout, alignments[format->align]);
    }
    if (format->lines > 0) {
        pango_layout_set_height(layout, -format->lines);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(layout, valid, -1);
    g_free(valid);
    return layout;
}

static void *load_fonts(void *argument) {
    Typesetter *typesetter = argument;
    typesetter->fonts = pango_cairo_font_map_new();
    typesetter->context = pango_font_map_create_context(typesetter->fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(typesetter->context, options);
    cairo_font_options_destroy(options);

    PangoLayout *sample = lay_out(typesetter, &(TextFormat){.size = 15, .weight = 700}, "Orchard");
    pango_layout_get_pixel_size(sample, NULL, NULL);
    g_object_unref(sample);
    return NULL;
}

static void wait_for_fonts(Typesetter *typesetter) {
    if (typesetter->loading)
        pthread_join(typesetter->loader, NULL);
    typesetter->loading = false;
}

Typesetter *typesetter_new(void) {
    Typesetter *typesetter = memory_new(sizeof *typesetter);
    typesetter->lines = cache_new(release_lines);
    typesetter->loading = pthread_create(&typesetter->loader, NULL, load_fonts, typesetter) == 0;
    if (!typesetter->loading)
        load_fonts(typesetter);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    wait_for_fonts(typesetter);
    cache_free(typesetter->lines);
    g_object_unref(typesetter->context);
    g_object_unref(typesetter->fonts);
    free(typesetter);
}

static Lines *find_lines(Typesetter *typesetter, const TextFormat *format, const char *text) {
    uint64_t key = hash_text(hash_bytes(0, format, sizeof *format), text);
    Lines *lines = cache_find(typesetter->lines, key);
    if (lines)
        return lines;
    wait_for_fonts(typesetter);
    lines = memory_new(sizeof *lines);
    lines->layout = lay_out(typesetter, format, text);
    pango_layout_get_pixel_size(lines->layout, &lines->size.width, &lines->size.height);
    // With no fonts installed Pango's answers can be anything.
    lines->size.width = format->width > 0 ? format->width : int_clamp(lines->size.width, 0, 16000);
    lines->size.height = int_clamp(lines->size.height, 0, 4000);
    cache_put(typesetter->lines, key, lines);
    return lines;
}

Size typesetter_measure(Typesetter *typesetter, const TextFormat *format, const char *text) {
    return typesetter ? find_lines(typesetter, format, text)->size : (Size){0};
}

void typesetter_draw(Typesetter *typesetter, const TextFormat *format, const char *text,
                     void *cairo) {
    Lines *lines = find_lines(typesetter, format, text);
    if (!lines->layout)
        lines->layout = lay_out(typesetter, format, text);
    pango_cairo_show_layout(cairo, lines->layout);
    g_clear_object(&lines->layout);
}
