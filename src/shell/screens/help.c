// The help: a game's basics as pictures, and behind them the table of its commands and of the
// common ones that apply here.
#include "games/speech.h"
#include "shell/screens/screens.h"

#include <string.h>

enum { WIDTH = 700, ROW = 30, TALL_ROW = 42, TITLES = 18, COMMAND_LIMIT = 64 };
enum { BASIC_LEAST = 104, BASIC_MOST = 164, BASIC_WORDS = 46 };

typedef struct {
    bool shows_table;
    ListState list;
} Help;

static const Game *game_asked_about(const App *app) {
    return games[app->menu_open ? app->picked : app->current];
}

static void draw_part(Ui *ui, Rect rect, const char *part) {
    int radius = ui_px(ui, THEME_RADIUS);
    if (strncmp(part, "icons/", strlen("icons/")) == 0) {
        draw_silhouette(ui, rect_inset(rect, rect.width / 5), part, COLOR_GOLD);
    } else if (strchr(part, '/')) {
        draw_piece(ui, rect, rect, part, radius, 1);
    } else {
        Rect key = rect_centered(rect, rect.width, rect.height * 2 / 3);
        draw_box(ui, key, radius, COLOR_TEXT);
        draw_text(ui, key, look_aligned(look_colored(look_strong(ui), COLOR_INK), ALIGN_CENTER),
                  part);
    }
}

static void basic_view(Ui *ui, Rect rect, const HelpTip *basic, int index) {
    int gap = ui_px(ui, THEME_GAP);
    draw_box(ui, rect, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    rect = rect_inset(rect, gap);
    int words = int_max(ui_px(ui, BASIC_WORDS), rect.height * 2 / 5);
    guidance_label(ui, rect_cut_bottom(&rect, words, 0), phrase("help.basic.%d", index).text,
                   look_aligned(look_body(ui), ALIGN_CENTER),
                   guidance(tr(basic->text), basic->by_keys ? tr(basic->by_keys) : NULL));
    int count = 0;
    while (count < COUNT(basic->pictures) && basic->pictures[count])
        count++;
    int side = int_min(rect.height, rect.width / COUNT(basic->pictures) - gap);
    Rect row = rect_centered(rect, count * (side + gap) - gap, side);
    for (int i = 0; i < count; i++)
        draw_part(ui, rect_column(row, i, count, gap), basic->pictures[i]);
}

static void basics(App *app, Column *body) {
    Ui *ui = app->ui;
    const HelpTip *tips = game_asked_about(app)->basics;
    Rect row = {0};
    for (int i = 0; i < BASIC_COUNT && tips[i].text; i++) {
        if (i % 2 == 0)
            row = column_flex(body, BASIC_LEAST, BASIC_MOST);
        basic_view(ui, rect_column(row, i % 2, 2, ui_px(ui, THEME_GAP)), &tips[i], i);
    }
}

static void draw_row(Ui *ui, Rect row, const char *name, const char *const *texts, Color color) {
    const int percents[] = {37, 35, 28};
    int gap = ui_px(ui, THEME_GAP);
    ui_widget(ui, &(Widget){name, row, phrase("%s: %s; %s", texts[0], texts[1], texts[2]).text,
                            .flags = WIDGET_DISABLED});
    rect_cut_left(&row, 0, gap);
    int width = row.width;
    for (int i = 0; i < COUNT(percents); i++)
        draw_fitted(
            ui, rect_cut_left(&row, width * percents[i] / 100 - gap, gap),
            look_colored(look_small(ui), i == 2 && color == COLOR_TEXT ? COLOR_GOLD : color),
            texts[i]);
}

static int collect(const App *app, const Command **listed) {
    const Game *game = game_asked_about(app);
    int count = 0;
    for (int i = 0; i < game->commands.count && !app->menu_open; i++)
        listed[count++] = &game->commands.rows[i];
    for (int i = 0; i < COMMON_COUNT; i++)
        if (game_offers(game, &common_commands[i], app->menu_open ? ON_MENU : IN_GAME))
            listed[count++] = &common_commands[i];
    return count;
}

static void table(App *app, Column *body, ListState *state, int width) {
    Ui *ui = app->ui;
    const Command *listed[COMMAND_LIMIT];
    int count = collect(app, listed);
    int height = width > ui_px(ui, WIDTH + 40) ? ROW : TALL_ROW;
    Rect titles = column_row(body, TITLES);
    focus_start_at(ui, "help.list");
    List rows = list(ui, column_flex(body, 2 * height, count * (height + 1) + 8), "help.list",
                     state, count, ui_px(ui, height));
    draw_row(ui, list_heading(&rows, titles), "help.titles",
             (const char *[]){"", tr("Mouse"), tr("Keyboard")}, COLOR_TEXT_SOFT);
    const Command *chosen = listed[state->selected];
    ui_announce(ui, passage("%s: %s", tr(chosen->title),
                            chosen->keys ? command_keys(chosen).text : tr(chosen->mouse))
                        .text);
    for (int i = rows.first; i < rows.end; i++)
        draw_row(ui, list_row(&rows, i), phrase("help.%d", i).text,
                 (const char *[]){tr(listed[i]->title),
                                  listed[i]->mouse ? tr(listed[i]->mouse) : "",
                                  command_keys(listed[i]).text},
                 COLOR_TEXT);
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    Help *help = state;
    const char *title = help->shows_table ? tr("Controls") : tr(game_asked_about(app)->title);
    Column body = dialog_begin(ui, area, "help", title, WIDTH);
    if (help->shows_table) {
        table(app, &body, &help->list, area.width);
    } else {
        ButtonSpec all = {.name = "help.all", .label = tr("All the controls")};
        basics(app, &body);
        Rect row = column_row(&body, THEME_BUTTON);
        focus_start_at(ui, all.name);
        help->shows_table = button(ui, rect_centered(row, button_width(ui, all), row.height), all);
    }
    if (dialog_end(&body) || command_pressed(ui, &common_commands[COMMON_HELP]))
        app_close_overlay(app);
}

void help_show(App *app) {
    static const Overlay help = {"help", sizeof(Help), .view = view};
    Help *state = app_show(app, &help);
    state->shows_table = !game_asked_about(app)->basics[0].text;
}
