// The notices on the screen. The newest lies over a place that play does not need, so nothing else
// moves; a dialog lists them all, whole.
#include "shell/screens/notice_rows.h"
#include "shell/screens/screens.h"

#define GOOD_NEWS_STAYS (4 * SECOND)

enum { PADDING = 5, CONTROL = 28, SIGN = 20, ROOMY = 300, WIDEST = 620, LIST_WIDTH = 560 };

static Look notice_look(const Ui *ui) {
    return look_colored(look_small(ui), COLOR_TEXT);
}

static bool is_there(const NoticeRow *row) {
    return row->text.text[0];
}

typedef enum { PRESS_NONE, PRESS_CLOSE, PRESS_ACTION } Press;

// Shows a notice's buttons, which it cuts off the right of `*line`.
static Press buttons(App *app, Rect *line, const NoticeRow *rows, int index) {
    Ui *ui = app->ui;
    const NoticeRow *row = &rows[index];
    int control = ui_px(ui, CONTROL);
    bool is_second = index == OFFER_ROW && is_there(&rows[MESSAGE_ROW]);
    ButtonSpec close = {.name = is_second ? "notice.decline" : "notice.close",
                        .icon = "close",
                        .tooltip = tr("Dismiss"),
                        .quiet = true};
    Phrase tooltip = command_tooltip(&common_commands[COMMON_NOTICE], row->label);
    ButtonSpec action = {
        .name = "notice.action", .label = row->label, .tooltip = row->label ? tooltip.text : NULL};
    if (!row->reply)
        return PRESS_NONE;
    bool closed = button(ui, rect_square(rect_cut_right(line, control, 0)), close);
    int width = int_min(button_width(ui, action), line->width / 2);
    bool accepted =
        row->label &&
        button(ui, rect_centered(rect_cut_right(line, width, ui_px(ui, PADDING)), width, control),
               action);
    if (!closed && !accepted)
        return PRESS_NONE;
    ui_use_click(ui); // another notice may take this one's place
    return accepted ? PRESS_ACTION : PRESS_CLOSE;
}

// Draws a notice's face, and returns the room inside it.
static Rect draw_notice(Ui *ui, Rect rect, const NoticeRow *row) {
    int radius = ui_px(ui, THEME_RADIUS);
    int padding = ui_px(ui, PADDING);
    Color edge = row->is_good_news ? COLOR_LEAF : COLOR_GOLD;
    draw_box(ui, rect, radius, row->is_good_news ? COLOR_CONTROL : COLOR_NOTICE);
    draw_outline(ui, rect, radius, ui_px(ui, 1), edge);
    rect = rect_centered(rect, rect.width - 3 * padding, rect.height - padding);
    if (row->warns || (row->is_good_news && rect.width > ui_px(ui, ROOMY)))
        draw_icon(ui, rect_cut_left(&rect, ui_px(ui, SIGN), padding),
                  row->warns ? "warning" : "check", edge);
    return rect;
}

// Fills in the notices' rows, and returns how many have anything to say.
static int collect(App *app, NoticeRow *rows) {
    int count = 0;
    for (int i = 0; i < NOTICE_ROW_COUNT; i++) {
        rows[i] = notice_row(app, i);
        count += is_there(&rows[i]);
    }
    return count;
}

// The offer can be heard, and taken by its key, even while another notice lies over it. Returns
// whether that key was pressed.
static bool offer_by_ear(Ui *ui, const NoticeRow *offer) {
    const Command *command = &common_commands[COMMON_NOTICE];
    if (!is_there(offer))
        return false;
    ui_announce(ui, passage(tr("%s For “%s”, press %s."), offer->text.text, offer->label,
                            command_keys(command).text)
                        .text);
    return command_pressed(ui, command);
}

static void list_view(App *app, void *state, Rect area) {
    (void)state;
    Ui *ui = app->ui;
    NoticeRow rows[NOTICE_ROW_COUNT];
    bool is_empty = collect(app, rows) == 0;
    const NoticeRow *answered = NULL;
    bool is_accepted = false;
    Column column = dialog_begin(ui, area, "notices", tr("Notices"), LIST_WIDTH);
    focus_start_at(ui, "dialog.close");
    for (int i = 0; i < NOTICE_ROW_COUNT; i++) {
        if (!is_there(&rows[i]))
            continue;
        int width = column_width(&column) * (rows[i].label ? 9 : 15) / 20;
        int height = paragraph_height(ui, width, notice_look(ui), rows[i].text.text);
        Rect line = draw_notice(
            ui,
            column_pixels(&column, int_max(height, ui_px(ui, CONTROL)) + 3 * ui_px(ui, PADDING)),
            &rows[i]);
        Press press = buttons(app, &line, rows, i);
        if (press) {
            answered = &rows[i];
            is_accepted = press == PRESS_ACTION;
        }
        label_fitted(ui, line, phrase("notice.%d", i).text, notice_look(ui), rows[i].text.text);
    }
    if (offer_by_ear(ui, &rows[OFFER_ROW])) {
        answered = &rows[OFFER_ROW];
        is_accepted = true;
    }
    if (dialog_end(&column) || is_empty || answered)
        app_close_overlay(app);
    if (answered) // only now, since the answer may open another dialog
        answered->reply(app, is_accepted);
}

const Overlay notice_list = {"notices", .view = list_view};

// Returns the row to show on top: trouble with the save, or else the newest. Of two that came
// together it is the offer, since that has a button.
static int newest(App *app, const NoticeRow *rows) {
    int found = -1;
    for (int i = 0; i < NOTICE_ROW_COUNT; i++) {
        NoticeAge *age = &app->notice_ages[i];
        uint64_t words = hash_text(0, rows[i].text.text);
        if (words != age->words)
            *age = (NoticeAge){words, app->ui->now};
        if (is_there(&rows[i]) && (found < 0 || age->since >= app->notice_ages[found].since))
            found = i;
    }
    return is_there(&rows[TROUBLE_ROW]) ? TROUBLE_ROW : found;
}

static void let_good_news_go(App *app, const NoticeRow *message) {
    Micros until = app->notice_ages[MESSAGE_ROW].since + GOOD_NEWS_STAYS;
    if (!message->is_good_news || !is_there(message))
        return;
    ui_wake_at(app->ui, until);
    if (app->ui->now >= until) {
        message->reply(app, false);
        app->ui->unsettled = true;
    }
}

void notices(App *app) {
    Ui *ui = app->ui;
    NoticeRow rows[NOTICE_ROW_COUNT];
    int count = collect(app, rows);
    int index = newest(app, rows);
    let_good_news_go(app, &rows[MESSAGE_ROW]);
    if (count == 0 || (app_overlay(app) && app_overlay(app)->overlay == &notice_list))
        return;
    const NoticeRow *row = &rows[index];
    Rect room = app->notice_room;
    room = rect_centered(room, int_min(room.width, ui_px(ui, WIDEST)), room.height);
    if (index != OFFER_ROW)
        ui_announce(ui, row->text.text);
    Rect line = draw_notice(ui, room, row);
    Press press = buttons(app, &line, rows, index);
    if (press)
        row->reply(app, press == PRESS_ACTION);
    Response more = ui_widget(ui, &(Widget){.name = "notice.more",
                                            .rect = line,
                                            .text = row->text.text,
                                            .tooltip = tr("Show the notices whole"),
                                            .pointer = POINTER_HAND});
    Rect others = count > 1 ? rect_cut_right(&line, ui_px(ui, CONTROL), 0) : (Rect){0};
    draw_text(ui, others, look_aligned(look_colored(look_strong(ui), COLOR_GOLD), ALIGN_CENTER),
              phrase("+%d", count - 1).text);
    draw_excerpt(ui, line, notice_look(ui), row->text.text);
    if (more.focused)
        draw_focus(ui, room, ui_px(ui, THEME_RADIUS));
    if (more.fired)
        app_show(app, &notice_list);
    if (offer_by_ear(ui, &rows[OFFER_ROW]))
        rows[OFFER_ROW].reply(app, true);
}

void notices_text(App *app, Buffer *text) {
    for (int i = 0; i < NOTICE_ROW_COUNT; i++) {
        NoticeRow row = notice_row(app, i);
        if (is_there(&row))
            buffer_print(text, "%s%s", text->size ? " " : "", row.text.text);
    }
}
