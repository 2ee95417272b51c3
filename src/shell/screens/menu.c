// The main menu: a card for each game with the state of its day, then Continue, New game and Exit.
// It lies over the game and locks it.
#include "shell/screens/screens.h"

#include "base/calendar.h"
#include "games/days.h"

enum { CARD_WIDTH = 208, CAPTION = 34, BUTTON_WIDTH = 260, BUTTON_ROWS = 3, NARROW = 620 };
enum { NOTICE = 54, BADGE = 22, FOOT = 27, CORNER = 180 };

typedef struct {
    Rect title, cards, buttons, ground;
    int across; // cards in a row
} MenuLayout;

static void draw_title(Ui *ui, Rect rect) {
    Look look = look_colored(look_heading(ui), COLOR_ON_SKY);
    look.size = int_min(ui_px(ui, THEME_TEXT_TITLE), rect.height * 2 / 3);
    int apple = look.size * 3 / 2;
    int gap = ui_px(ui, THEME_GAP);
    rect = rect_centered(rect, apple + gap + text_width(ui, look, "Orchard"), apple);
    draw_picture(ui, rect_moved(rect_cut_left(&rect, apple, gap), 0, -apple / 10),
                 "items/apple.png", 1);
    draw_text(ui, rect, look, "Orchard");
}

// Shows a badge that can be clicked, at the top of the room that `widget.rect` gives it.
static bool badge_button(Ui *ui, Widget widget, const char *words) {
    Look look = look_aligned(look_small(ui), ALIGN_CENTER);
    look.bold = true;
    Rect room = widget.rect;
    Size size = {int_min(room.width, text_width(ui, look, words) + look.size), ui_px(ui, BADGE)};
    widget.rect = (Rect){room.x + (room.width - size.width) / 2, room.y, size.width, size.height};
    widget.flags = WIDGET_MOUSE_ONLY;
    widget.pointer = POINTER_HAND;
    Response response = ui_widget(ui, &widget);
    draw_box(ui, widget.rect, size.height, response.hovered ? COLOR_GOLD : COLOR_BADGE);
    draw_text(ui, rect_inset(widget.rect, look.size / 4),
              look_colored(look, response.hovered ? COLOR_INK : COLOR_TEXT), words);
    return response.fired;
}

// The day that mends a broken streak takes the streak's place.
static void streak_badge(App *app, int game, const Scene *scene, Rect rect) {
    Ui *ui = app->ui;
    Phrase streak = streak_in_words(scene);
    Mending mending = progress_mending(scene->progress, scene->today);
    int missed = mending.date;
    if (streak.text[0])
        readout(ui, rect, phrase("streak.%s", games[game]->name).text, streak.text);
    if (streak.text[0] && !missed)
        draw_badge(ui, rect, (Point){0, 0}, ui_px(ui, THEME_TEXT_SMALL - 1), streak.text);
    if (!missed)
        return;
    Phrase whole = mending_in_words(mending, scene->today);
    if (badge_button(ui,
                     (Widget){phrase("mend.%s", games[game]->name).text, rect, whole.text,
                              .tooltip = whole.text},
                     tr("Mend the streak")))
        app_open_day(app, game, missed);
}

// Shows the state of the game's day: on the picture in `rect`, and as a button in `foot`.
static void day_of_game(App *app, int game, Rect rect, Rect foot) {
    Scene scene = app_scene(app, &app->session.slots[game]);
    bool is_done = false;
    Phrase today = phrase("%s", tr("Today’s game"));
    rect = rect_inset(rect, ui_px(app->ui, 5));
    if (games[game]->on_menu) {
        today = games[game]->on_menu->card(&scene, rect);
    } else if (games[game]->scoring) {
        DayState state = day_state(&scene, scene.today);
        is_done = state.day.finished;
        today = state.words.text[0] ? state.words : today;
        streak_badge(app, game, &scene, rect);
    } else {
        return;
    }
    if (badge_button(app->ui,
                     (Widget){phrase("daily.%s", games[game]->name).text, foot, today.text,
                              .tooltip = tr(games[game]->daily)},
                     phrase("%s%s", is_done ? "✓ " : "", today.text).text)) {
        app->picked = game;
        app_ask(app, (Ask){ASK_COMMAND, .value = COMMON_DAILY});
    }
}

// Returns the place of the picture on a card.
static Rect card_picture(const Ui *ui, Rect card) {
    int ring = ui_px(ui, THEME_RING);
    Rect inside = rect_inset(card, 2 * ring);
    rect_cut_bottom(&inside, ui_px(ui, CAPTION) - ring, 0);
    return inside;
}

// Cuts the button for today's game off the bottom of a card.
static Rect cut_foot(const Ui *ui, Rect *card) {
    return rect_cut_bottom(card, ui_px(ui, BADGE), ui_px(ui, FOOT - BADGE));
}

static void game_card(App *app, Rect rect, int game) {
    Ui *ui = app->ui;
    Rect foot = cut_foot(ui, &rect);
    bool picked = app->picked == game;
    const char *title = tr(games[game]->title);
    Response response =
        ui_widget(ui, &(Widget){phrase("pick.%s", games[game]->name).text, rect, title,
                                .flags = picked ? WIDGET_SELECTED : 0, .pointer = POINTER_HAND});
    if (response.fired)
        app->picked = game;
    if (response.double_clicked)
        app_continue_or_start(app, game);
    int radius = ui_px(ui, THEME_PANEL_RADIUS);
    int ring = ui_px(ui, THEME_RING);
    if (response.held)
        rect = rect_moved(rect, 0, ui_px(ui, 2));
    draw_box(ui, rect, radius, response.hovered ? COLOR_CONTROL_HOVER : COLOR_PANEL);
    Rect inside = card_picture(ui, rect);
    Rect caption = {inside.x, inside.y + inside.height, inside.width, ui_px(ui, CAPTION) - ring};
    draw_piece(ui, inside, inside, games[game]->card, radius - 2 * ring, 1);
    draw_text(ui, rect_moved(caption, 0, ring / 2), look_aligned(look_strong(ui), ALIGN_CENTER),
              title);
    day_of_game(app, game, inside, foot);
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

// The button for earlier games stands to the right of `first`, the first of the main buttons.
static void earlier_button(App *app, Rect first) {
    Ui *ui = app->ui;
    int count = app->session.slots[app->picked].progress.kept_count;
    Phrase words = phrase(tr("Unfinished: %d"), count);
    ButtonSpec spec = {"menu.earlier", words.text, .tooltip = tr("Your other unfinished games")};
    Rect place = rect_moved(first, first.width + ui_px(ui, THEME_GAP), 0);
    place = rect_centered(place, place.width, int_min(place.height, ui_px(ui, THEME_ROW + 2)));
    place.width = int_min(button_width(ui, spec), ui->size.width - place.x - ui_px(ui, THEME_GAP));
    if (count > 0 && button(ui, place, spec))
        earlier_show(app);
}

static void main_buttons(App *app, Rect area) {
    Ui *ui = app->ui;
    const GameSlot *slot = &app->session.slots[app->picked];
    bool resumable = play_can_continue(&slot->play);
    int gap = ui_px(ui, THEME_GAP);
    int height = (area.height + gap) / BUTTON_ROWS - gap;
    int lent = resumable ? ui_px(ui, 3) : 0; // by each of the others, for Continue's second line
    Rect first = {area.x, area.y, area.width, height + 2 * lent};
    height -= lent;
    focus_start_at(ui, resumable ? "menu.continue" : "menu.new");
    if (resumable && button(ui, rect_cut_top(&area, first.height, gap),
                            (ButtonSpec){"menu.continue", tr("Continue"), .primary = true,
                                         .detail = earlier_title(slot).text}))
        app_enter(app, app->picked);
    if (button(ui, rect_cut_top(&area, height, gap),
               (ButtonSpec){"menu.new", tr("New game"), .primary = !resumable}))
        app_ask(app, (Ask){ASK_COMMAND, .value = COMMON_NEW});
    if (button(ui, rect_cut_top(&area, height, gap),
               (ButtonSpec){"menu.exit", .label = tr("Exit")}))
        app->ui->wants_quit = true;
    earlier_button(app, first);
}

static void corner_buttons(App *app, Rect bar_rect) {
    Ui *ui = app->ui;
    const char *today = games[app->picked]->daily ? tr(games[app->picked]->daily) : "";
    Phrase tooltip =
        phrase("%s. %s", today,
               phrase(tr("The same for everyone until %s"), calendar_turning_time().text).text);
    ButtonSpec daily = {.label = today,
                        .icon = "play",
                        .tooltip = tooltip.text,
                        .quiet = true,
                        .ink = COLOR_ON_SKY};
    Rect place = rect_cut_left(&bar_rect, button_width(ui, daily), 0);
    if (game_offers(games[app->picked], &common_commands[COMMON_DAILY], ON_MENU))
        common_button(app, place, COMMON_DAILY, daily);
    Rect three = rect_cut_right(&bar_rect, 3 * bar_rect.height, 0);
    if (game_offers(games[app->picked], &common_commands[COMMON_CALENDAR], ON_MENU))
        common_button(app, rect_cut_right(&bar_rect, bar_rect.height, 0), COMMON_CALENDAR,
                      (ButtonSpec){.quiet = true, .ink = COLOR_ON_SKY});
    common_button(app, rect_column(three, 0, 3, 0), COMMON_HELP,
                  (ButtonSpec){"open.help", .quiet = true, .ink = COLOR_ON_SKY});
    common_button(app, rect_column(three, 1, 3, 0), COMMON_RECORDS,
                  (ButtonSpec){"open.records", .quiet = true, .ink = COLOR_ON_SKY});
    common_button(app, rect_column(three, 2, 3, 0), COMMON_SETTINGS,
                  (ButtonSpec){.quiet = true, .ink = COLOR_ON_SKY});
}

// There is always room for Continue, so that the cards keep still when it appears.
static MenuLayout lay_out(const Ui *ui, Rect area) {
    int margin = ui_px(ui, THEME_MARGIN);
    MenuLayout layout = {.across = 4 * area.height > 5 * area.width ? 2 : game_count};
    int rows = (game_count + layout.across - 1) / layout.across;
    if (area.width < ui_px(ui, NARROW)) // the corners' buttons would reach the title
        rect_cut_top(&area, ui_px(ui, THEME_BUTTON), 0);
    int title = int_clamp(area.height / 8, ui_px(ui, 46), ui_px(ui, 76));
    int buttons = int_clamp(area.height / 4, ui_px(ui, 124), ui_px(ui, 154));
    int width = int_min(ui_px(ui, CARD_WIDTH), (area.width - margin) / layout.across - margin);
    int free_height = area.height - title - buttons - 5 * margin;
    int cards =
        int_min(rows * (width * 3 / 4 + ui_px(ui, CAPTION + FOOT) + margin) - margin, free_height);
    int spare = free_height - cards;

    Rect rest = area;
    rect_cut_top(&rest, margin + spare * 3 / 10, 0);
    layout.title = rect_cut_top(&rest, title, margin + spare / 20);
    layout.cards = rect_centered(rect_cut_top(&rest, cards, margin),
                                 layout.across * (width + margin) - margin, cards);
    layout.ground = rest;
    rect_cut_top(&rest, spare / 10, 0);
    layout.buttons = rect_centered(rect_cut_top(&rest, buttons, 0),
                                   int_min(ui_px(ui, BUTTON_WIDTH), area.width * 2 / 5), buttons);
    return layout;
}

static Rect card_place(const Ui *ui, const MenuLayout *layout, int game) {
    int margin = ui_px(ui, THEME_MARGIN);
    int rows = (game_count + layout->across - 1) / layout->across;
    Rect row = layout->cards;
    row.height = int_max(0, (row.height + margin) / rows - margin);
    row.y += game / layout->across * (row.height + margin);
    return rect_column(row, game % layout->across, layout->across, margin);
}

int menu_pictures(const Ui *ui, Rect area, NamedPicture *pictures) {
    MenuLayout layout = lay_out(ui, area);
    for (int game = 0; game < game_count; game++) {
        Rect card = card_place(ui, &layout, game);
        cut_foot(ui, &card);
        Rect place = card_picture(ui, card);
        pictures[game] =
            (NamedPicture){phrase("%s", games[game]->card), {place.width, place.height}};
    }
    return game_count;
}

void menu(App *app, Rect area) {
    Ui *ui = app->ui;
    ui_modal(ui, "menu");
    ui_announce(ui, tr(games[app->picked]->title));
    int step = ui->input.key == KEY_LEFT ? -1 : 1;
    if (command_pressed(ui, &common_commands[COMMON_PICK])) {
        app->picked = (app->picked + step + game_count) % game_count;
        focus_move_to(ui, 0);
    }
    MenuLayout layout = lay_out(ui, area);
    landscape(ui, layout.ground);
    for (int game = 0; game < game_count; game++) {
        Scene scene = app_scene(app, &app->session.slots[game]);
        if (games[game]->on_menu)
            games[game]->on_menu->scenery(&scene, layout.ground, layout.buttons);
    }
    draw_title(ui, layout.title);
    app->notice_room =
        rect_centered(layout.title, area.width - 2 * ui_px(ui, THEME_MARGIN), ui_px(ui, NOTICE));
    if (area.width >= ui_px(ui, NARROW))
        app->notice_room = rect_centered(app->notice_room, area.width - 2 * ui_px(ui, CORNER),
                                         app->notice_room.height);
    else // it is as wide as the window, and so must stay under the corners' buttons
        app->notice_room.y =
            int_max(app->notice_room.y, ui_px(ui, THEME_MARGIN + THEME_BUTTON) + 1);
    for (int game = 0; game < game_count; game++)
        game_card(app, card_place(ui, &layout, game), game);
    main_buttons(app, layout.buttons);
    area = rect_inset(area, ui_px(ui, THEME_MARGIN));
    corner_buttons(app, rect_cut_top(&area, ui_px(ui, THEME_BUTTON), 0));
}
