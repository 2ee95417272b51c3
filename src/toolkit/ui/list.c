#include "toolkit/ui/list.h"

#include "toolkit/ui/draw.h"
#include "toolkit/ui/focus.h"
#include "toolkit/ui/internals.h"

enum { BAR_WIDTH = 12, WHEEL_ROWS = 3 };

// A dragged thing scrolls the list once it has stayed this near to an edge for a moment.
enum { EDGE = 16, EDGE_WAIT_MS = 300, EDGE_STEP_MS = 120 };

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

static void take_wheel(Ui *ui, Rect rect, ListState *state, int visible) {
    int wheel = ui->input.kind == INPUT_WHEEL ? ui->input.wheel : ui->own->drag_wheel;
    if (wheel && ui_on_top(ui) && rect_contains(rect, ui->pointer)) {
        state->first -= int_clamp(visible - 1, 1, WHEEL_ROWS) * wheel;
        ui_use_key(ui);
    }
}

// Returns -1 or 1 if the pointer holds a dragged thing at the top or the bottom, else 0.
static int edge_held_at(const Ui *ui, Rect rect) {
    Point at = ui->pointer;
    bool is_just_beyond =
        ui->left_down && !ui->hot && rect_contains(rect_inset(rect, -ui_px(ui, 2 * EDGE)), at);
    if (!ui->own->was_dragging || ui->focus_shown || !ui_on_top(ui) ||
        !(is_just_beyond || rect_contains(rect, at)))
        return 0;
    return (at.y >= rect.y + rect.height - ui_px(ui, EDGE)) - (at.y < rect.y + ui_px(ui, EDGE));
}

static void scroll_at_edge(Ui *ui, Rect rect, WidgetId id, ListState *state, int last_first) {
    UiInternals *own = ui->own;
    int way = edge_held_at(ui, rect);
    if (!way || state->first + way < 0 || state->first + way > last_first) {
        own->edge_list = own->edge_list == id ? 0 : own->edge_list;
        return;
    }
    if (own->edge_list != id) {
        own->edge_list = id;
        own->edge_due = ui->now + EDGE_WAIT_MS * MILLISECOND;
    } else if (ui->now >= own->edge_due) {
        state->first += way;
        own->edge_due = ui->now + EDGE_STEP_MS * MILLISECOND;
    }
    ui_wake_at(ui, own->edge_due);
}

// Returns -1 or 1 if an arrow is about to carry a thing past the first or the last row that shows.
// The row that then comes into sight takes the focus, at the end of the pass.
static int edge_carried_past(const Ui *ui, Rect shown, int row_height) {
    const Input *key = ui_pending_key(ui);
    const WidgetEntry *focused = ui_find(&ui->own->last, focus_current(ui));
    if (!ui->own->was_dragging || !key || !focused ||
        !rect_contains(shown, rect_center(focused->rect)))
        return 0;
    int top = rect_center(focused->rect).y - shown.y;
    return (key->key == KEY_DOWN && top >= shown.height - row_height) -
           (key->key == KEY_UP && top < row_height);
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
    take_wheel(ui, rect, state, visible);
    state->first += edge_carried_past(
        ui, (Rect){inside.x, inside.y, inside.width, visible * cell.height}, cell.height);
    state->first = int_clamp(state->first, 0, rows - visible);
    scroll_at_edge(ui, rect, ui_id(name), state, rows - visible);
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
