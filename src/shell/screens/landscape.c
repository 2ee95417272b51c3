// The sky and the hills behind the main menu. They are made of plain boxes, each a few bytes for
// the X server, where a picture of the whole window would be megabytes.
#include "shell/screens/screens.h"

#include <math.h>

enum { SKY_BANDS = 36, EDGE_SHADES = 2 };

static Color color_between(Color from, Color to, double along) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Color)int_between((int)(from >> shift & 0xff), (int)(to >> shift & 0xff), along)
                 << shift;
    return mixed;
}

static void draw_sky(Ui *ui, Rect sky) {
    for (int band = 0; band < SKY_BANDS; band++) {
        double down = (double)band / (SKY_BANDS - 1);
        int top = sky.height * band / SKY_BANDS;
        int bottom = sky.height * (band + 1) / SKY_BANDS;
        draw_box(ui, (Rect){sky.x, sky.y + top, sky.width, bottom - top}, 0,
                 color_between(COLOR_SKY, COLOR_HORIZON, down * down));
    }
}

static void draw_cloud(Ui *ui, Point foot, int size) {
    draw_box(ui, (Rect){foot.x - 3 * size, foot.y - size - size / 2, 6 * size, size + size / 2},
             size, COLOR_CLOUD);
    draw_disc(ui, (Point){foot.x - size * 3 / 4, foot.y - size * 8 / 5}, size * 4 / 3, COLOR_CLOUD);
    draw_disc(ui, (Point){foot.x + size, foot.y - size * 7 / 5}, size, COLOR_CLOUD);
}

// Draws a parabola that touches the top of `cap` and its two lower corners, and the land under it.
// Each row is drawn wide and faint first, and then narrower and stronger, which smooths the edge.
static void draw_hill(Ui *ui, Rect cap, Color color) {
    Rect window = ui_window(ui);
    for (int row = 0; row < cap.height; row++) {
        for (int shade = 1; shade <= EDGE_SHADES; shade++) {
            double depth = row + 1 - (shade - 0.5) / (double)EDGE_SHADES;
            int width = int_round(cap.width * sqrt(depth / cap.height));
            Rect line = {cap.x + (cap.width - width) / 2, cap.y + row, width, 1};
            draw_box(ui, rect_intersection(line, window), 0,
                     color_faded(color, 1.0 / (EDGE_SHADES + 1 - shade)));
        }
    }
    Rect under = {cap.x, cap.y + cap.height, cap.width, window.height};
    draw_box(ui, rect_intersection(under, window), 0, color);
}

void landscape(Ui *ui, Rect ground) {
    int width = ground.width;
    int rise = int_clamp(ground.height / 5, 1, width / 16 + 1);
    int cloud = ui_px(ui, 14);
    draw_sky(ui, (Rect){0, 0, width, ground.y + rise});
    draw_cloud(ui, (Point){width / 7, int_max(7 * cloud, ground.y / 6)}, cloud);
    draw_cloud(ui, (Point){width * 8 / 9, int_max(8 * cloud, ground.y / 5)}, cloud * 6 / 5);
    draw_hill(ui, (Rect){-width / 4, ground.y - rise / 3, width, rise}, COLOR_HILL_FAR);
    draw_hill(ui, (Rect){width / 3, ground.y, width, rise}, COLOR_HILL_FAR);
    draw_hill(ui, (Rect){0, ground.y + ground.height / 4, width * 3 / 2, rise}, COLOR_HILL);
    draw_hill(ui, (Rect){-width / 3, ground.y + ground.height * 3 / 5, width * 4 / 3, rise},
              COLOR_HILL_NEAR);
}
