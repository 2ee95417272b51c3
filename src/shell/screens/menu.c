#include "shell/screens/screens.h"

#include "ui/button.h"
#include "ui/focus.h"
#include "ui/panel.h"

enum { CARD_WIDTH = 208, CAPTION = 34, BUTTON_WIDTH = 260, BUTTON_ROWS = 3 };

static void draw_title(Ui *ui, Rect rect) {
    Look look = look_heading(ui);
    look.size = int_min(ui_px(ui, THEME_TEXT_TITLE), rect.height * 2 / 3);
    int apple = look.size * 3 / 2;
    int gap = ui_px(ui, THEME_GAP);
    rect = rect_centered(rect, apple + gap + text_width(ui, look, "Orchard"), apple);
    draw_picture(ui, rect_moved(rect_cut_left(&rect, apple, gap), 0, -apple / 10),
                 "items/apple.png", 1);
    draw_text(ui, rect, look, "Orchard");
}

static void card(App *app, Rect rect, int game) {
    Ui *ui = &app->ui;
    bool picked = app->picked == game;
    const char *title = tr(games[game]->title);
    Response response =
        ui_widget(ui, &(Widget){phrase("pick.%s", games[game]->name).text, rect, title,
                                .flags = picked ? WIDGET_SELECTED : 0, .pointer = POINTER_HAND});
    if (response.fired)
        app->picked = game;
    int radius = ui_px(ui, THEME_PANEL_RADIUS);
    int ring = ui_px(ui, THEME_RING);
    if (response.held)
        rect = rect_moved(rect, 0, ui_px(ui, 2));
    Color rest = picked ? COLOR_CONTROL : COLOR_PANEL;
    draw_box(ui, rect, radius, response.hovered ? COLOR_CONTROL_HOVER : rest);
    Rect inside = rect_inset(rect, 2 * ring);
    Rect caption = rect_cut_bottom(&inside, ui_px(ui, CAPTION) - ring, 0);
    draw_piece(ui, inside, inside, games[game]->card, radius - 2 * ring, 1);
    draw_text(ui, rect_moved(caption, 0, ring / 2), look_aligned(look_strong(ui), ALIGN_CENTER),
              title);
    if (picked) {
        int side = ui_px(ui, 26);
        Rect tick = {rect.x + rect.width - side * 3 / 4, rect.y - side / 4, side, side};
        draw_outline(ui, rect, radius, ring, COLOR_GOLD);
        draw_box(ui, tick, side, COLOR_GOLD);
        draw_icon(ui, rect_inset(tick, side / 6), "check", COLOR_INK);
    }
    if (response.focused)
        draw_focus(ui, rect, radius);
}

static void main_buttons(App *app, Rect area, int height, int gap) {
    Ui *ui = &app->ui;
    bool resumable = play_can_continue(&app->session.plays[app->picked]);
    focus_start_at(ui, resumable ? "menu.continue" : "menu.new");
    if (resumable && button(ui, rect_cut_top(&area, height, gap),
                            (ButtonSpec){"menu.continue", tr("Continue"), .primary = true}))
        app_enter(app, app->picked);
    if (button(ui, rect_cut_top(&area, height, gap),
               (ButtonSpec){"menu.new", tr("New game"), .primary = !resumable}))
        app_new_game(app, app->picked);
    if (button(ui, rect_cut_top(&area, height, gap),
               (ButtonSpec){"menu.exit", .label = tr("Exit")}))
        app->wants_quit = true;
}

static void corner_buttons(App *app, Rect bar_rect) {
    Ui *ui = &app->ui;
    ButtonSpec daily = {"open.daily", tr("Today’s game"), "calendar",
                        tr("The same for everyone today; the first try is ranked (T)"),
                        .quiet = true};
    Rect place = rect_cut_left(&bar_rect, button_width(ui, daily), 0);
    if (place.width > bar_rect.width * 2 / 7) { // it would reach the title
        daily.label = NULL;
        place.width = place.height;
    }
    if (games[app->picked]->scoring && (button(ui, place, daily) || ui_key_once(ui, 't', 0)))
        app_daily_game(app, app->picked);
    Rect pair = rect_cut_right(&bar_rect, 2 * bar_rect.height, 0);
    if (button(ui, rect_column(pair, 0, 2, 0),
               (ButtonSpec){"open.records", .icon = "trophy", .tooltip = tr("Records (F4)"),
                            .quiet = true}) ||
        ui_key_once(ui, KEY_F4, 0))
        records_show(app, app->picked);
    if (button(ui, rect_column(pair, 1, 2, 0),
               (ButtonSpec){"open.settings", .icon = "gear", .tooltip = tr("Settings (F3)"),
                            .quiet = true}) ||
        ui_key_once(ui, KEY_F3, 0))
        app_show(app, OVERLAY_SETTINGS);
}

static void take_keys(App *app) {
    Ui *ui = &app->ui;
    int step = ui_key(ui, KEY_RIGHT, 0) - ui_key(ui, KEY_LEFT, 0);
    if (step) {
        app->picked = (app->picked + step + game_count) % game_count;
        focus_move_to(ui, 0);
    }
    if (ui_key_once(ui, KEY_ESCAPE, 0) && app_play(app)->exists)
        app_enter(app, app->current);
}

void menu(App *app, Rect area) {
    Ui *ui = &app->ui;
    ui_modal(ui, "menu");
    draw_box(ui, ui_window(ui), 0, COLOR_MENU_VEIL);
    take_keys(app);
    int margin = ui_px(ui, THEME_MARGIN);
    area = rect_inset(area, margin);
    bool roomy = area.height >= ui_px(ui, 500);
    int gap = ui_px(ui, THEME_GAP);
    int space = roomy ? 2 * margin : margin;
    int title = ui_px(ui, roomy ? 64 : 40);
    int button_height = ui_px(ui, roomy ? 46 : THEME_BUTTON);
    // There is always room for Continue, so that the cards keep still when it appears.
    int buttons = BUTTON_ROWS * (button_height + gap) - gap;
    int card_width = int_min(ui_px(ui, CARD_WIDTH), (area.width + margin) / game_count - margin);
    int cards =
        int_min(card_width * 3 / 4 + ui_px(ui, CAPTION), area.height - title - buttons - 2 * space);

    Rect column = rect_centered(area, game_count * (card_width + margin) - margin,
                                title + cards + buttons + 2 * space);
    draw_title(ui, rect_cut_top(&column, title, space));
    Rect row = rect_cut_top(&column, cards, space);
    for (int game = 0; game < game_count; game++)
        card(app, rect_column(row, game, game_count, margin), game);
    main_buttons(app, rect_centered(column, ui_px(ui, BUTTON_WIDTH), column.height), button_height,
                 gap);
    corner_buttons(app, rect_cut_top(&area, ui_px(ui, THEME_BUTTON), 0));
}
