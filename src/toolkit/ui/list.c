#include "toolkit/ui/list.h"

#include "toolkit/ui/draw.h"
#include "toolkit/ui/focus.h"

enum { BAR_WIDTH = 12, WHEEL_ROWS = 3 };

void list_select(ListState *state, int index, const List *list) {
    int row = index / list->across;
    state->selected = index;
    state->first = int_clamp(state->first, row - list->visible_rows + 1, row);
}

// With no row that way, Up and Down go to the entry before and after.
static void take_keys(Ui *ui, ListState *state, int count, const List *list) {
    int page = list->across * list->visible_rows;
    int up = state->selected >= list->across ? list->across : 1;
    int down = state->selected + list->across < count ? list->across : 1;
    const int keys[] = {KEY_UP,   KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN,
                        KEY_HOME, KEY_END,  KEY_LEFT,    KEY_RIGHT};
    const int steps[] = {-up, down, -page, page, -count, count, -1, 1};
    for (int i = 0; i < COUNT(keys) - (list->across > 1 ? 0 : 2); i++) {
        if (ui_key(ui, keys[i], 0)) {
            list_select(state, int_clamp(state->selected + steps[i], 0, count - 1), list);
            ui->focus_shown = true;
        }
    }
}

static void scroll_bar(Ui *ui, Rect track, const char *name, ListState *state, int count,
                       int visible) {
    Response response =
        ui_widget(ui, &(Widget){phrase("%s.bar", name).text, track, .flags = WIDGET_MOUSE_ONLY,
                                .pointer = POINTER_HAND});
    Rect thumb = track;
    thumb.height = int_max(2 * track.width, (int)((int64_t)track.height * visible / count));
    double travel = int_max(1, track.height - thumb.height);
    int hidden = count - visible;
    if (response.held) {
        int top = ui->pointer.y - track.y - thumb.height / 2;
        state->first = int_clamp(int_round(top / travel * hidden), 0, hidden);
    }
    thumb.y += int_round(travel * state->first / hidden);
    draw_box(ui, rect_inset(thumb, ui_px(ui, 2)), track.width,
             response.hovered || response.held ? COLOR_TEXT_SOFT : COLOR_CONTROL_HOVER);
}

List list_grid(Ui *ui, Rect rect, const char *name, ListState *state, int count, Size cell) {
    Response response = ui_widget(ui, &(Widget){name, rect, .flags = WIDGET_CLICK_FOCUS});
    int padding = ui_px(ui, 4);
    cell = (Size){cell.width ? cell.width : INT32_MAX,
                  cell.height ? cell.height : ui_px(ui, THEME_ROW)};
    draw_box(ui, rect, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    Rect inside = rect_inset(rect, padding);
    int visible = int_max(1, inside.height / cell.height);
    List result = {.across = int_max(1, inside.width / cell.width),
                   .visible_rows = visible,
                   .focused = response.focused};
    int rows = (count + result.across - 1) / result.across;
    if (focus_current(ui) == ui_id(name))
        take_keys(ui, state, count, &result);
    if (ui->input.kind == INPUT_WHEEL && ui_on_top(ui) && rect_contains(rect, ui->pointer)) {
        state->first -= int_clamp(visible - 1, 1, WHEEL_ROWS) * ui->input.wheel;
        ui_use_key(ui);
    }
    state->first = int_clamp(state->first, 0, rows - visible);
    if (rows > visible)
        scroll_bar(ui, rect_cut_right(&inside, ui_px(ui, BAR_WIDTH), padding), name, state, rows,
                   visible);
    inside.height = cell.height;
    result.first = state->first * result.across;
    result.end = int_min(count, (state->first + visible) * result.across);
    result.first_row = inside;
    if (result.focused && state->selected >= result.first && state->selected < result.end)
        draw_outline(ui, list_row(&result, state->selected), ui_px(ui, 6), ui_px(ui, 2),
                     COLOR_GOLD);
    return result;
}

List list(Ui *ui, Rect rect, const char *name, ListState *state, int count, int row_height) {
    return list_grid(ui, rect, name, state, count, (Size){.height = row_height});
}

Rect list_heading(const List *list, Rect strip) {
    return (Rect){list->first_row.x, strip.y, list->first_row.width, strip.height};
}

Rect list_row(const List *list, int index) {
    Rect row = rect_moved(list->first_row, 0,
                          (index - list->first) / list->across * list->first_row.height);
    return rect_column(row, index % list->across, list->across, 0);
}
