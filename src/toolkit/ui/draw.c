#include "toolkit/ui/draw.h"

#include "base/utf8.h"

#include <string.h>

Look look_small(const Ui *ui) {
    return (Look){ui_px(ui, THEME_TEXT_SMALL), false, COLOR_TEXT_SOFT, ALIGN_LEFT};
}

Look look_body(const Ui *ui) {
    return (Look){ui_px(ui, THEME_TEXT_BODY), false, COLOR_TEXT, ALIGN_LEFT};
}

Look look_strong(const Ui *ui) {
    return (Look){ui_px(ui, THEME_TEXT_BODY), true, COLOR_TEXT, ALIGN_LEFT};
}

Look look_heading(const Ui *ui) {
    return (Look){ui_px(ui, THEME_TEXT_LARGE), true, COLOR_TEXT, ALIGN_LEFT};
}

Look look_aligned(Look look, Align align) {
    look.align = align;
    return look;
}

Look look_colored(Look look, Color color) {
    look.color = color;
    return look;
}

static void add(Ui *ui, const Shape *shape, const char *text) {
    if (!ui->backdrop && !ui_is_nowhere(shape->bounds))
        display_list_add(&ui->list, shape, text);
}

static void add_box(Ui *ui, Rect part, Rect rect, int radius, int stroke, Color color) {
    Shape box = {.kind = SHAPE_BOX,
                 .bounds = rect_intersection(part, rect),
                 .color = color,
                 .stroke = stroke,
                 .place = rect};
    box.radius = int_clamp(radius, 0, int_min(rect.width, rect.height) / 2);
    add(ui, &box, NULL);
}

void draw_box(Ui *ui, Rect rect, int radius, Color color) {
    add_box(ui, rect, rect, radius, 0, color);
}

void draw_box_part(Ui *ui, Rect part, Rect rect, int radius, Color color) {
    add_box(ui, part, rect, radius, 0, color);
}

void draw_outline(Ui *ui, Rect rect, int radius, int stroke, Color color) {
    add_box(ui, rect, rect, radius, stroke, color);
}

void draw_disc(Ui *ui, Point center, int radius, Color color) {
    draw_box(ui, rect_around(center, 2 * radius, 2 * radius), radius, color);
}

void draw_dots(Ui *ui, Rect rect, int cell, int radius, int stroke, Color color) {
    Shape dots = {SHAPE_DOTS, rect, color, radius, .stroke = stroke};
    dots.place = (Rect){rect.x, rect.y, cell, cell};
    if (cell > 2 * radius && radius > 0)
        add(ui, &dots, NULL);
}

void draw_picture(Ui *ui, Rect rect, const char *name, double opacity) {
    draw_piece(ui, rect, rect, name, 0, opacity);
}

void draw_piece(Ui *ui, Rect piece, Rect whole, const char *name, int radius, double opacity) {
    Shape sprite = {.kind = SHAPE_SPRITE,
                    .bounds = rect_intersection(piece, whole),
                    .color = color_faded(COLOR_WHITE, opacity),
                    .radius = radius,
                    .place = whole};
    add(ui, &sprite, name);
}

void draw_silhouette(Ui *ui, Rect rect, const char *name, Color color) {
    rect = rect_square(rect);
    Shape stencil = {
        .kind = SHAPE_SPRITE, .bounds = rect, .color = color, .stencil = 1, .place = rect};
    add(ui, &stencil, name);
}

void draw_icon(Ui *ui, Rect rect, const char *icon, Color color) {
    draw_silhouette(ui, rect, phrase("icons/%s.png", icon).text, color);
}

void draw_arrow(Ui *ui, Rect rect, int direction, Color color) {
    static const char *const arrows[] = {"up", "right", "down", "left"};
    draw_icon(ui, rect, arrows[direction], color);
}

static TextFormat format_of(Look look, int width) {
    return (TextFormat){.size = int_max(1, look.size),
                        .bold = look.bold,
                        .width = width,
                        .align = width ? look.align : ALIGN_LEFT};
}

static void add_text(Ui *ui, Rect place, TextFormat format, Color color, const char *text) {
    Shape shape = {.kind = SHAPE_TEXT,
                   .bounds = rect_inset(place, -text_overhang(&format)),
                   .color = color,
                   .place = place,
                   .format = format};
    if (*text)
        add(ui, &shape, text);
}

int text_width(Ui *ui, Look look, const char *text) {
    TextFormat format = format_of(look, 0);
    return ui->backdrop ? 0 : typesetter_measure(ui->typesetter, &format, text).width;
}

void draw_text(Ui *ui, Rect rect, Look look, const char *text) {
    if (rect_is_empty(rect) || ui_is_nowhere(rect) || ui->backdrop)
        return;
    TextFormat format = format_of(look, 0);
    Size size = typesetter_measure(ui->typesetter, &format, text);
    int smallest = int_max(1, look.size * 7 / 10);
    while (size.width > rect.width && format.size > smallest) {
        format.size = int_clamp(format.size * rect.width / size.width, smallest, format.size - 1);
        size = typesetter_measure(ui->typesetter, &format, text);
    }
    if (size.width > rect.width) {
        format.width = rect.width;
        format.lines = 1;
        size = typesetter_measure(ui->typesetter, &format, text);
        ui->truncated++;
    }
    Rect place = {rect.x + (rect.width - size.width) * (int)look.align / 2,
                  rect.y + (rect.height - size.height) / 2, size.width, size.height};
    add_text(ui, place, format, look.color, text);
}

int paragraph_height(Ui *ui, int width, Look look, const char *text) {
    TextFormat format = format_of(look, int_max(1, width));
    if (ui->backdrop) // a guess will do for text that is not shown
        return *text ? (utf8_count(text) * look.size * 55 / 100 / format.width + 1) *
                           int_round(look.size * 1.16)
                     : 0;
    return *text ? typesetter_measure(ui->typesetter, &format, text).height : 0;
}

static bool splits_word(Ui *ui, int width, Look look, const char *text) {
    TextFormat format = format_of(look, int_max(1, width));
    return !ui->backdrop && typesetter_splits_word(ui->typesetter, &format, text);
}

// Centred lines look best when they are about as long as each other, with no word left alone.
static Rect balanced(Ui *ui, Rect place, Look look, const char *text) {
    if (look.align != ALIGN_CENTER || place.height < 2 * look.size)
        return place;
    int length = text_width(ui, look, text);
    int lines = length / int_max(1, place.width) + 1;
    int width = int_min(place.width, length / lines + 2 * look.size);
    bool fits = paragraph_height(ui, width, look, text) <= place.height &&
                !splits_word(ui, width, look, text);
    return fits ? rect_centered(place, width, place.height) : place;
}

void draw_paragraph(Ui *ui, Rect *area, int gap, Look look, const char *text) {
    int height =
        ui->backdrop || ui_is_nowhere(*area) ? 0 : paragraph_height(ui, area->width, look, text);
    if (height > area->height) {
        ui->truncated++;
    } else if (height > 0) {
        Rect place = balanced(ui, rect_cut_top(area, height, gap), look, text);
        add_text(ui, place, format_of(look, int_max(1, place.width)), look.color, text);
    }
}

void draw_fitted(Ui *ui, Rect rect, Look look, const char *text) {
    Look smaller = look;
    smaller.size = int_max(1, look.size * 8 / 10);
    bool is_too_high = paragraph_height(ui, rect.width, look, text) > rect.height;
    bool keeps_word_whole =
        splits_word(ui, rect.width, look, text) && !splits_word(ui, rect.width, smaller, text);
    Look used = is_too_high || keeps_word_whole ? smaller : look;
    Rect lines = rect_centered(rect, rect.width, paragraph_height(ui, rect.width, used, text));
    if (lines.height <= rect.height)
        draw_paragraph(ui, &lines, 0, used, text);
    else
        draw_text(ui, rect, look, text);
}

bool draw_excerpt(Ui *ui, Rect rect, Look look, const char *text) {
    if (rect_is_empty(rect) || ui_is_nowhere(rect) || ui->backdrop)
        return false;
    TextFormat format = format_of(look, rect.width);
    int whole = paragraph_height(ui, rect.width, look, text);
    format.lines =
        int_max(1, rect.height / int_max(1, paragraph_height(ui, rect.width, look, " ")));
    int height = typesetter_measure(ui->typesetter, &format, text).height;
    add_text(ui, rect_centered(rect, rect.width, height), format, look.color, text);
    return whole > height;
}
