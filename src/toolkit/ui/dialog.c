#include "toolkit/ui/dialog.h"

#include "base/language.h"
#include "toolkit/ui/internals.h"
#include "toolkit/ui/panel.h"

const Command dialog_close = {"dialog.close", TRANSLATABLE("Close"), "Esc", .icon = "close"};

void draw_raised(Ui *ui, Rect rect) {
    int radius = ui_px(ui, THEME_PANEL_RADIUS);
    draw_box(ui, rect_moved(rect, 0, ui_px(ui, 4)), radius, COLOR_SHADE);
    draw_box(ui, rect, radius, COLOR_PANEL);
    draw_outline(ui, rect, radius, ui_px(ui, 1), COLOR_EDGE);
}

Column dialog_begin(Ui *ui, Rect area, const char *name, const char *title, int width) {
    ui_modal(ui, name);
    ui_announce(ui, title);
    draw_box(ui, ui_window(ui), 0, COLOR_VEIL);
    int margin = ui_px(ui, THEME_MARGIN);
    int gap = ui_px(ui, THEME_GAP);
    int heading = ui_px(ui, 32);
    int wanted = column_wanted(ui, name);
    width = width ? width : THEME_LEAST_WIDTH;
    area = rect_inset(area, gap);
    Rect sheet = rect_centered(area, int_min(ui_px(ui, width) + 2 * margin, area.width),
                               wanted ? int_min(wanted + heading + gap + 2 * margin, area.height)
                                      : area.height);
    draw_raised(ui, sheet);

    Rect body = rect_inset(sheet, margin);
    Rect bar = rect_cut_top(&body, heading, gap);
    command_clicked(ui, rect_cut_right(&bar, heading, gap), &dialog_close,
                    (ButtonSpec){.quiet = true});
    label(ui, bar, "dialog.title", look_heading(ui), title);
    return column_begin(ui, name, body, THEME_GAP - 2);
}

bool dialog_end(Column *body) {
    column_end(body);
    return body->ui->own->fired == ui_id(dialog_close.id) ||
           command_pressed(body->ui, &dialog_close);
}
