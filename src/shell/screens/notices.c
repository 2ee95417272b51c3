#include "shell/screens/screens.h"

#include "ui/button.h"

enum { PADDING = 6, CONTROL = 28 };

// It lasts for as long as the trouble does.
static Error store_notice(App *app) {
    Store *store = app->session.store;
    Trouble trouble = store_trouble(store);
    Error notice = {""};
    if (trouble.kind && *store_path(store))
        error_set(&notice, tr("Not saving: %s (%s)."), trouble_cause(trouble), store_path(store));
    else if (trouble.kind)
        error_set(&notice, tr("Not saving: %s."), trouble_cause(trouble));
    return notice;
}

void notices_text(App *app, Buffer *text) {
    buffer_add_text(text, store_notice(app).text);
    if (app->notice.message.text[0])
        buffer_print(text, "%s%s", text->size ? " " : "", app->notice.message.text);
}

static Look notice_look(const Ui *ui) {
    return look_colored(look_small(ui), COLOR_TEXT);
}

static ButtonSpec offer_button(const App *app) {
    return (ButtonSpec){"notice.action", app->notice.offer.label, .primary = true};
}

// What is left for the text between the sign and the buttons.
static Rect text_column(App *app, bool dismissible) {
    Ui *ui = &app->ui;
    Rect column = ui_window(ui);
    int padding = ui_px(ui, PADDING);
    rect_cut_left(&column, ui_px(ui, CONTROL) + 2 * padding, 0);
    rect_cut_right(&column, dismissible * ui_px(ui, CONTROL) + 2 * padding, 0);
    if (dismissible && app->notice.offer.label)
        rect_cut_right(&column, button_width(ui, offer_button(app)), padding);
    return column;
}

static int row_height(App *app, const char *text, bool dismissible) {
    Ui *ui = &app->ui;
    int height = paragraph_height(ui, text_column(app, dismissible).width, notice_look(ui), text);
    return *text ? int_max(height, ui_px(ui, CONTROL)) + 2 * ui_px(ui, PADDING) : 0;
}

int notices_height(App *app) {
    return row_height(app, store_notice(app).text, false) +
           row_height(app, app->notice.message.text, true);
}

static Rect draw_row(App *app, Rect *strip, const char *text, bool dismissible) {
    Ui *ui = &app->ui;
    Rect row = rect_cut_top(strip, row_height(app, text, dismissible), 0);
    if (rect_is_empty(row))
        return row;
    Rect column = text_column(app, dismissible);
    draw_box(ui, row, 0, COLOR_NOTICE);
    draw_box(ui, (Rect){row.x, row.y, row.width, ui_px(ui, 1)}, 0, COLOR_GOLD);
    draw_icon(
        ui,
        rect_centered((Rect){0, row.y, column.x, row.height}, ui_px(ui, THEME_ICON), row.height),
        "warning", COLOR_GOLD);
    column.height = paragraph_height(ui, column.width, notice_look(ui), text);
    column.y = row.y + (row.height - column.height) / 2;
    draw_paragraph(ui, &column, 0, notice_look(ui), text);
    return rect_centered(row, row.width - 2 * ui_px(ui, PADDING), ui_px(ui, CONTROL));
}

void notices(App *app, Rect rect) {
    Ui *ui = &app->ui;
    ui->unsettled |= rect.height != int_min(notices_height(app), ui->size.height);
    draw_row(app, &rect, store_notice(app).text, false);
    Rect row = draw_row(app, &rect, app->notice.message.text, true);
    if (rect_is_empty(row))
        return;
    Rect close = rect_cut_right(&row, row.height, ui_px(ui, PADDING));
    Ask offer = app->notice.offer;
    bool accepted =
        offer.label &&
        button(ui, rect_cut_right(&row, button_width(ui, offer_button(app)), 0), offer_button(app));
    if (accepted)
        play_choose(app_play(app), offer.option, offer.value);
    if (button(ui, close,
               (ButtonSpec){"notice.close", .icon = "close", .tooltip = tr("Dismiss"),
                            .quiet = true}) ||
        accepted)
        app->notice = (Notice){0};
}
