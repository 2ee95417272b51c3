#include "ui/dialog.h"

#include "base/language.h"
#include "ui/button.h"
#include "ui/focus.h"
#include "ui/panel.h"

void draw_sheet(Ui *ui, Rect rect) {
    int radius = ui_px(ui, THEME_PANEL_RADIUS);
    draw_box(ui, rect_moved(rect, 0, ui_px(ui, 4)), radius, COLOR_SHADE);
    draw_box(ui, rect, radius, COLOR_PANEL);
    draw_outline(ui, rect, radius, ui_px(ui, 1), COLOR_EDGE);
}

Dialog dialog(Ui *ui, Rect area, const char *name, const char *title, Size size) {
    ui_modal(ui, name);
    draw_box(ui, ui_window(ui), 0, COLOR_VEIL);
    int margin = ui_px(ui, THEME_MARGIN);
    int gap = ui_px(ui, THEME_GAP);
    int heading = ui_px(ui, 32);
    area = rect_inset(area, gap);
    Rect sheet =
        rect_centered(area, int_min(ui_px(ui, size.width) + 2 * margin, area.width),
                      int_min(ui_px(ui, size.height) + heading + gap + 2 * margin, area.height));
    draw_sheet(ui, sheet);

    Dialog result = {rect_inset(sheet, margin), false};
    Rect bar = rect_cut_top(&result.body, heading, gap);
    result.closed = button(
        ui, rect_cut_right(&bar, heading, gap),
        (ButtonSpec){"dialog.close", .icon = "close", .tooltip = tr("Close (Esc)"), .quiet = true});
    result.closed |= ui_key_once(ui, KEY_ESCAPE, 0);
    label(ui, bar, "dialog.title", look_heading(ui), title);
    return result;
}
