#include "toolkit/ui/chart.h"

#include <math.h>

Point chart_point(const Chart *chart, int index) {
    Rect plot = chart->plot;
    return (Point){
        plot.x +
            int_between(0, plot.width, chart->count > 1 ? (double)index / (chart->count - 1) : 0.5),
        plot.y +
            int_between(plot.height, 0, (double)int_max(0, chart->values[index]) / chart->most)};
}

int chart_index_at(const Chart *chart, int x) {
    double part = (double)(x - chart->plot.x) / int_max(1, chart->plot.width);
    return int_clamp(int_round(part * (chart->count - 1)), 0, chart->count - 1);
}

// Draws a stripe one pixel wide. Its two end pixels are faded by how little of them it covers.
static void draw_stripe(Ui *ui, int x, double top, double bottom) {
    int first = (int)ceil(top);
    int end = (int)floor(bottom);
    draw_box(ui, (Rect){x, first - 1, 1, 1}, 0, color_faded(COLOR_LEAF, first - top));
    draw_box(ui, (Rect){x, first, 1, end - first}, 0, COLOR_LEAF);
    draw_box(ui, (Rect){x, end, 1, 1}, 0, color_faded(COLOR_LEAF, bottom - end));
}

// The display list has no slanted lines, so a line is drawn as a run of stripes. The area under it
// is shaded.
static void draw_segment(Ui *ui, const Chart *chart, Point from, Point to) {
    int base = chart->plot.y + chart->plot.height;
    double slope = (double)(to.y - from.y) / int_max(1, to.x - from.x);
    double reach = fmin(ui_px(ui, 1) * hypot(1, slope), ui_px(ui, 1) + fabs(slope) / 2);
    for (int x = from.x; x < to.x; x++) {
        double y = from.y + slope * (x + 0.5 - from.x);
        draw_box(ui, (Rect){x, (int)y, 1, base - (int)y}, 0, color_faded(COLOR_LEAF, 0.2));
        draw_stripe(ui, x, y - reach, y + reach);
    }
}

Chart chart(Ui *ui, Rect rect, const int *values, int count) {
    Chart result = {rect_inset(rect, ui_px(ui, THEME_GAP)), values, count, 1};
    for (int i = 0; i < count; i++)
        result.most = int_max(result.most, values[i]);
    draw_box(ui, rect, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    Rect plot = result.plot;
    int line = ui_px(ui, 1);
    draw_box(ui, (Rect){plot.x - line, plot.y, line, plot.height}, 0, COLOR_TEXT_DISABLED);
    draw_box(ui, (Rect){plot.x, plot.y + plot.height, plot.width, line}, 0, COLOR_TEXT_DISABLED);
    for (int i = 1; i < count; i++)
        if (values[i - 1] >= 0 && values[i] >= 0)
            draw_segment(ui, &result, chart_point(&result, i - 1), chart_point(&result, i));
    return result;
}
