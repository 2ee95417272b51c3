#include "toolkit/gfx/typesetter.h"

#include "base/thread.h"
#include "toolkit/gfx/cache.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <stdlib.h>

enum { LAYOUT_SIZE = 64 };

// A font map belongs to one thread at a time, so each weight has its own and they load side by
// side.
typedef struct {
    PangoWeight weight;
    pthread_t loader;
    bool loading;
    PangoContext *context;
} FontFace;

struct Typesetter {
    FontFace regular, bold;
    Cache *lines;
};

typedef struct {
    Size size;
    bool splits_word;
    PangoLayout *layout; // kept from measuring until it is drawn
} Lines;

static void release_lines(void *thing) {
    Lines *lines = thing;
    g_clear_object(&lines->layout);
    free(lines);
}

// Returns the number of pixels to each of Pango's units.
static double zoom_of(const TextFormat *format) {
    return (double)format->size / (LAYOUT_SIZE * PANGO_SCALE);
}

static PangoLayout *lay_out(const FontFace *face, const TextFormat *format, const char *text) {
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(face->context);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, "sans-serif");
    pango_font_description_set_weight(description, face->weight);
    pango_font_description_set_absolute_size(description, LAYOUT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);

    // Digits of one width, so that a running counter does not jiggle.
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    pango_layout_set_single_paragraph_mode(layout, format->width == 0 || format->lines == 1);
    if (format->width > 0) {
        pango_layout_set_width(layout, (int)ceil(format->width / zoom_of(format)));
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

static void *load_face(void *argument) {
    FontFace *face = argument;
    PangoFontMap *fonts = pango_cairo_font_map_new();
    face->context = pango_font_map_create_context(fonts);
    g_object_unref(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE); // hinting would not scale
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_context_set_round_glyph_positions(face->context, FALSE);
    pango_cairo_context_set_font_options(face->context, options);
    cairo_font_options_destroy(options);

    PangoLayout *sample = lay_out(face, &(TextFormat){.size = 1}, "a");
    pango_layout_get_size(sample, NULL, NULL);
    g_object_unref(sample);
    return NULL;
}

static void begin_loading(FontFace *face, PangoWeight weight) {
    face->weight = weight;
    face->loading = thread_start(&face->loader, load_face, face);
    if (!face->loading)
        load_face(face);
}

static const FontFace *loaded(FontFace *face) {
    if (face->loading)
        pthread_join(face->loader, NULL);
    face->loading = false;
    return face;
}

static const FontFace *face_of(Typesetter *typesetter, const TextFormat *format) {
    return loaded(format->bold ? &typesetter->bold : &typesetter->regular);
}

Typesetter *typesetter_new(void) {
    Typesetter *typesetter = memory_new(sizeof *typesetter);
    typesetter->lines = cache_new(release_lines);
    begin_loading(&typesetter->regular, PANGO_WEIGHT_NORMAL);
    begin_loading(&typesetter->bold, PANGO_WEIGHT_BOLD);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    cache_free(typesetter->lines);
    g_object_unref(loaded(&typesetter->regular)->context);
    g_object_unref(loaded(&typesetter->bold)->context);
    free(typesetter);
}

static bool splits_word(PangoLayout *layout) {
    const char *text = pango_layout_get_text(layout);
    for (int i = 1; i < pango_layout_get_line_count(layout); i++) {
        const PangoLogAttr *places = pango_layout_get_log_attrs_readonly(layout, &(int){0});
        const char *start = text + pango_layout_get_line_readonly(layout, i)->start_index;
        if (!places[g_utf8_pointer_to_offset(text, start)].is_line_break)
            return true;
    }
    return false;
}

static Lines *find_lines(Typesetter *typesetter, const TextFormat *format, const char *text) {
    uint64_t key = hash_text(hash_bytes(0, format, sizeof *format), text);
    Lines *lines = cache_find(typesetter->lines, key);
    if (lines)
        return lines;
    lines = memory_new(sizeof *lines);
    lines->layout = lay_out(face_of(typesetter, format), format, text);
    Size units;
    pango_layout_get_size(lines->layout, &units.width, &units.height);
    lines->size =
        (Size){(int)ceil(units.width * zoom_of(format)), int_round(units.height * zoom_of(format))};
    // With no fonts installed Pango's answers can be anything.
    lines->size.width = format->width > 0 ? format->width : int_clamp(lines->size.width, 0, 16000);
    int count = format->width > 0 ? pango_layout_get_line_count(lines->layout) : 1;
    lines->size.height = int_clamp(lines->size.height, 0, 2 * format->size * count);
    lines->splits_word = splits_word(lines->layout);
    cache_put(typesetter->lines, key, lines);
    return lines;
}

static Lines *laid_out(Typesetter *typesetter, const TextFormat *format, const char *text) {
    Lines *lines = find_lines(typesetter, format, text);
    if (!lines->layout)
        lines->layout = lay_out(face_of(typesetter, format), format, text);
    return lines;
}

Size typesetter_measure(Typesetter *typesetter, const TextFormat *format, const char *text) {
    return find_lines(typesetter, format, text)->size;
}

bool typesetter_splits_word(Typesetter *typesetter, const TextFormat *format, const char *text) {
    return find_lines(typesetter, format, text)->splits_word;
}

int typesetter_caret(Typesetter *typesetter, const TextFormat *format, const char *text, int at) {
    Lines *lines = laid_out(typesetter, format, text);
    PangoRectangle caret;
    pango_layout_get_cursor_pos(lines->layout, at, &caret, NULL);
    return int_clamp(int_round(caret.x * zoom_of(format)), 0, lines->size.width);
}

int typesetter_step(const char *text, int at, int way, bool by_word) {
    int length = (int)g_utf8_strlen(text, -1);
    PangoLogAttr *places = g_new0(PangoLogAttr, (gsize)length + 1);
    pango_get_log_attrs(text, -1, -1, pango_language_get_default(), places, length + 1);
    int place = int_clamp((int)g_utf8_pointer_to_offset(text, text + at) + way, 0, length);
    for (; place > 0 && place < length; place += way) {
        bool is_word_edge = way < 0 ? places[place].is_word_start : places[place].is_word_end;
        if (places[place].is_cursor_position && (is_word_edge || !by_word))
            break;
    }
    g_free(places);
    return (int)(g_utf8_offset_to_pointer(text, place) - text);
}

bool typesetter_is_right_to_left(const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalpha(character)) // Unicode keeps these blocks for right-to-left scripts
            return (character >= 0x590 && character <= 0x8ff) ||
                   (character >= 0xfb1d && character <= 0xfefc);
    }
    return false;
}

bool typesetter_may_have_emoji(const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character >= 0x1f000 || character == 0xfe0f ||
            (character >= 0x2300 && character <= 0x2bff))
            return true;
    }
    return false;
}

// The outlines are taken at the one size of the layout. If they were shown as glyphs, Cairo 1.16
// would start each on a whole pixel, and later versions would keep megabytes of them.
static cairo_path_t *outlines_of(PangoLayout *layout) {
    cairo_surface_t *boundless = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cairo = cairo_create(boundless);
    pango_cairo_layout_path(cairo, layout);
    cairo_path_t *outlines = cairo_copy_path(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(boundless);
    return outlines;
}

void typesetter_draw(Typesetter *typesetter, const TextFormat *format, const char *text,
                     void *cairo, Point origin) {
    Lines *lines = laid_out(typesetter, format, text);

    cairo_translate(cairo, origin.x, origin.y);
    cairo_scale(cairo, zoom_of(format) * PANGO_SCALE, zoom_of(format) * PANGO_SCALE);
    if (typesetter_may_have_emoji(text)) {
        pango_cairo_show_layout(cairo, lines->layout);
    } else {
        cairo_path_t *outlines = outlines_of(lines->layout);
        cairo_append_path(cairo, outlines);
        cairo_fill(cairo);
        cairo_path_destroy(outlines);
    }
    g_clear_object(&lines->layout);
}
