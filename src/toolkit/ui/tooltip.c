#include "toolkit/ui/tooltip.h"

#include "toolkit/ui/internals.h"
#include "toolkit/ui/panel.h"

#include <stdlib.h>

// Moves the tooltip the shortest way out of the part that must stay in view.
static Rect kept_clear(const Ui *ui, Rect tip, int padding) {
    Rect clear = rect_inset(ui->keep_clear, -padding);
    if (rect_is_empty(rect_intersection(tip, ui->keep_clear)))
        return tip;
    const Point ways[] = {{clear.x + clear.width - tip.x, 0},
                          {0, clear.y + clear.height - tip.y},
                          {0, clear.y - tip.height - tip.y}};
    Point best = ways[2];
    for (int i = 0; i < 2; i++) {
        Rect moved = rect_moved(tip, ways[i].x, ways[i].y);
        if (rect_area(rect_intersection(moved, ui_window(ui))) == rect_area(tip) &&
            ways[i].x + ways[i].y < abs(best.x + best.y))
            best = ways[i];
    }
    return rect_moved(tip, best.x, best.y);
}

static void show(Ui *ui, Rect anchor, const char *text) {
    Look look = look_aligned(look_colored(look_small(ui), COLOR_INK), ALIGN_CENTER);
    int padding = ui_px(ui, 6);
    Rect window = rect_inset(ui_window(ui), padding);
    int width = int_min(text_width(ui, look, text), int_min(ui_px(ui, 240), window.width));
    Rect tip = rect_centered(anchor, width + 2 * padding,
                             paragraph_height(ui, width, look, text) + 2 * padding);
    tip.x = int_clamp(tip.x, 0, ui->size.width - tip.width);
    tip.y = anchor.y + anchor.height + padding;
    if (tip.y + tip.height > ui->size.height)
        tip.y = anchor.y - padding - tip.height;
    tip = kept_clear(ui, tip, padding);
    ui_widget(ui, &(Widget){"tooltip", tip, text, .flags = WIDGET_DISABLED});
    draw_box(ui, tip, padding, COLOR_TEXT);
    Rect inside = rect_inset(tip, padding);
    draw_paragraph(ui, &inside, 0, look, text);
}

void tooltip(Ui *ui) {
    const WidgetEntry *entry =
        ui_find(&ui->table, ui->focus_shown ? focus_current(ui) : ui->own->pointed);
    const char *text = entry ? buffer_text(&ui->table.strings) + entry->tooltip : "";
    if (!entry || !*text || ui->left_down || ui->dragging) {
        ui->own->resting = 0;
        return;
    }
    if (entry->id != ui->own->resting || ui->input.kind == INPUT_PRESS) {
        ui->own->resting = entry->id;
        ui->own->resting_since = ui->now;
    }
    Micros due = ui->own->resting_since + THEME_TOOLTIP_DELAY_MS * MILLISECOND;
    if (ui->now < due)
        ui_wake_at(ui, due);
    else // show gets a copy, because naming the tooltip may move the table's strings
        show(ui, entry->rect, phrase("%s", text).text);
}
