#include "games/decor.h"

#include "base/random.h"
#include "media/art.h"

#include <math.h>

enum { CRUMBS_MS = 320 };

void draw_frame(Ui *ui, Rect inside, Color floor) {
    int radius = ui_px(ui, THEME_PANEL_RADIUS);
    int bevel = ui_px(ui, 2);
    Rect outside = rect_inset(inside, -ui_px(ui, FRAME_WIDTH));
    draw_box(ui, outside, radius, COLOR_WOOD_DARK);
    outside.height -= bevel;
    draw_box(ui, outside, radius, COLOR_WOOD_LIGHT);
    rect_cut_top(&outside, bevel, 0);
    draw_box(ui, outside, radius, COLOR_WOOD);
    if (floor) {
        draw_box(ui, rect_inset(inside, -bevel), 3 * bevel, COLOR_SLOT_SHADOW);
        draw_box(ui, inside, 2 * bevel, floor);
    }
}

void draw_frame_focus(Ui *ui, Rect inside) {
    draw_outline(ui, rect_inset(inside, -ui_px(ui, FRAME_WIDTH)), ui_px(ui, THEME_PANEL_RADIUS),
                 ui_px(ui, THEME_RING), COLOR_GOLD);
}

void draw_figure(Ui *ui, Rect rect, const char *number, const char *caption, Color color) {
    Look small = look_aligned(look_small(ui), ALIGN_CENTER);
    draw_text(ui, rect_cut_bottom(&rect, small.size * 3 / 2, 0), small, caption);
    Look large = {rect.height * 5 / 6, true, color, ALIGN_CENTER};
    int width = text_width(ui, large, number);
    if (width > rect.width) // a figure is never cut short, however long it is
        large.size = large.size * int_max(0, rect.width) / int_max(1, width);
    draw_text(ui, rect, large, number);
}

void empty_state(Ui *ui, Rect rect, const char *name, const char *picture, const char *text) {
    Look look = look_aligned(look_body(ui), ALIGN_CENTER);
    int gap = ui_px(ui, THEME_GAP);
    rect = rect_inset(rect, gap);
    int height = paragraph_height(ui, rect.width, look, text);
    int side = int_clamp(rect.height - height - gap, 0, ui_px(ui, 110));
    rect = rect_centered(rect, rect.width, int_min(rect.height, side + gap + height));
    Size shape = art_size(picture);
    Rect place = rect_centered(rect_cut_top(&rect, side, gap),
                               side * shape.width / int_max(1, shape.height), side);
    draw_piece(ui, place, place, picture, ui_px(ui, THEME_RADIUS), 1);
    ui_widget(ui, &(Widget){name, rect, text, .flags = WIDGET_DISABLED});
    draw_paragraph(ui, &rect, 0, look, text);
}

void draw_crumbs(Ui *ui, Point center, int reach, Micros start) {
    enum { CRUMBS = 9 };
    double progress = ui_progress(ui, start, CRUMBS_MS);
    Random random = {(uint64_t)start};
    for (int i = 0; i < CRUMBS && progress < 1; i++) {
        double angle = (i + random_below(&random, 100) / 100.0) * 2 * M_PI / (double)CRUMBS;
        double distance = reach * (0.3 + progress * (0.4 + random_below(&random, 40) / 100.0));
        double fall = reach * 0.35 * pow(progress, 4);
        Point at = {center.x + int_round(cos(angle) * distance),
                    center.y + int_round(sin(angle) * distance + fall)};
        int radius = int_max(1, reach / (12 + random_below(&random, 3) * 5));
        draw_disc(ui, at, radius, color_faded(i % 3 ? COLOR_PULP : COLOR_GOLD, 3 - 3 * progress));
    }
}
