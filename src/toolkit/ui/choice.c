#include "toolkit/ui/choice.h"

#include "base/language.h"

enum { END_WIDTH = 7 };

// Cuts one end off a control's `*rect`, and returns whether it was clicked. Such a click steps the
// control's value that way.
static bool end_clicked(Ui *ui, Rect *rect, const char *name, int step, bool possible) {
    int width = ui_px(ui, END_WIDTH);
    Phrase full_name = phrase("%s.%s", name, step < 0 ? "less" : "more");
    Widget end = {.name = full_name.text,
                  .rect = step < 0 ? rect_cut_left(rect, width, 0) : rect_cut_right(rect, width, 0),
                  .flags = possible ? WIDGET_MOUSE_ONLY : WIDGET_DISABLED,
                  .pointer = POINTER_HAND};
    return ui_widget(ui, &end).fired;
}

bool toggle(Ui *ui, Rect rect, const char *name, bool on) {
    int height = int_min(rect.height, ui_px(ui, 26));
    Rect track = rect_centered(rect_cut_right(&rect, 2 * height, 0), 2 * height, height);
    Rect middle = rect_inset(track, -ui_px(ui, 2));
    bool flipped = end_clicked(ui, &middle, name, -1, on);
    flipped |= end_clicked(ui, &middle, name, 1, !on);
    const char *text = on ? tr("On") : tr("Off");
    Response response = ui_widget(
        ui, &(Widget){name, middle, text, .flags = WIDGET_CHECKABLE | (on ? WIDGET_SELECTED : 0U),
                      .pointer = POINTER_HAND, .spoken = text});
    draw_box(ui, track, height, on ? COLOR_LEAF : COLOR_WELL);
    draw_outline(ui, track, height, ui_px(ui, 1), response.hovered ? COLOR_TEXT : COLOR_EDGE);
    Rect knob = {track.x + on * height, track.y, height, height};
    draw_box(ui, rect_inset(knob, ui_px(ui, response.held ? 5 : 3)), height,
             on ? COLOR_TEXT : COLOR_TEXT_SOFT);
    if (response.focused)
        draw_focus(ui, track, height / 2);
    return on != (flipped || response.fired);
}

static bool segment(Ui *ui, Rect rect, Phrase name, const char *text, bool chosen) {
    Response response =
        ui_widget(ui, &(Widget){name.text, rect, text, .flags = chosen ? WIDGET_SELECTED : 0,
                                .pointer = POINTER_HAND});
    int radius = ui_px(ui, THEME_RADIUS - 2);
    Look look = look_aligned(look_small(ui), ALIGN_CENTER);
    look.bold = chosen;
    if (response.held)
        draw_box(ui, rect, radius, COLOR_CONTROL_PRESSED);
    else if (chosen || response.hovered)
        draw_box(ui, rect, radius, chosen ? COLOR_CONTROL_HOVER : COLOR_CONTROL);
    if (chosen)
        draw_outline(ui, rect, radius, ui_px(ui, 2), COLOR_LEAF);
    draw_text(ui, rect_inset(rect, ui_px(ui, 3)), chosen ? look_colored(look, COLOR_TEXT) : look,
              text);
    if (response.focused)
        draw_focus(ui, rect, radius);
    return response.fired;
}

int segments(Ui *ui, Rect rect, const char *name, const char *const *labels, int count,
             int chosen) {
    draw_box(ui, rect, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    ui_widget(ui, &(Widget){name, rect, tr(labels[chosen]), .flags = WIDGET_DISABLED});
    int result = chosen;
    result -= end_clicked(ui, &rect, name, -1, chosen > 0);
    result += end_clicked(ui, &rect, name, 1, chosen < count - 1);
    rect = rect_centered(rect, rect.width, rect.height - ui_px(ui, 6));
    for (int i = 0; i < count; i++)
        if (segment(ui, rect_column(rect, i, count, 0), phrase("%s.%d", name, i), tr(labels[i]),
                    i == chosen))
            result = i;
    return result;
}

int slider(Ui *ui, Rect rect, const char *name, int value, int most) {
    Response response =
        ui_widget(ui, &(Widget){name, rect, phrase("%d", value).text, .flags = WIDGET_MOUSE_ONLY,
                                .pointer = POINTER_HAND});
    int radius = ui_px(ui, response.hovered ? 9 : 8);
    Rect track = rect_centered(rect, rect.width - ui_px(ui, 18), ui_px(ui, 6));
    if (response.held)
        value = int_clamp(
            int_round((double)(ui->pointer.x - track.x) * most / int_max(1, track.width)), 0, most);
    draw_box(ui, track, track.height, COLOR_CONTROL);
    track.width = int_between(0, track.width, most ? (double)value / most : 1);
    draw_box(ui, track, track.height, COLOR_GOLD);
    draw_disc(ui, (Point){track.x + track.width, rect_center(track).y}, radius,
              response.held ? COLOR_GOLD_HOVER : COLOR_TEXT);
    return value;
}

bool checkbox(Ui *ui, Rect rect, const char *name, bool checked) {
    unsigned flags = WIDGET_CHECKABLE | (checked ? WIDGET_SELECTED : 0U);
    Response response =
        ui_widget(ui, &(Widget){name, rect, .flags = flags, .pointer = POINTER_HAND});
    Rect box = rect_centered(rect, ui_px(ui, 22), ui_px(ui, 22));
    int radius = ui_px(ui, 5);
    draw_outline(ui, box, radius, ui_px(ui, 2),
                 response.hovered ? COLOR_TEXT : COLOR_TEXT_DISABLED);
    if (checked) {
        draw_box(ui, box, radius, COLOR_GOLD);
        draw_icon(ui, rect_inset(box, ui_px(ui, 2)), "check", COLOR_INK);
    }
    if (response.focused)
        draw_focus(ui, box, radius);
    return response.fired;
}
