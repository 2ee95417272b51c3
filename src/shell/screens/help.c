// The table of a game's controls.
#include "shell/screens/screens.h"

#include "ui/dialog.h"
#include "ui/focus.h"
#include "ui/panel.h"

enum { WIDTH = 690, ROW = 28, TALL_ROW = 38, TITLES = 22 };

static const Control common[] = {
    {TRANSLATABLE("Main menu"), "", "F10"},
    {TRANSLATABLE("Sound on or off"), "", "M"},
    {TRANSLATABLE("Full screen"), "", "F11"},
    {TRANSLATABLE("Go to a button"), "", "Tab"},
};

static void draw_row(Ui *ui, Rect row, const char *name, Control control, Color color) {
    const char *texts[] = {tr(control.action), tr(control.mouse), tr(control.keys)};
    const int percents[] = {38, 35, 27};
    int gap = ui_px(ui, THEME_GAP);
    ui_widget(ui, &(Widget){name, row, phrase("%s: %s; %s", texts[0], texts[1], texts[2]).text,
                            .flags = WIDGET_DISABLED});
    rect_cut_left(&row, 0, gap);
    int width = row.width;
    for (int i = 0; i < COUNT(texts); i++) {
        Look look =
            look_colored(look_small(ui), i == 2 && color == COLOR_TEXT ? COLOR_GOLD : color);
        Rect cell = rect_cut_left(&row, width * percents[i] / 100 - gap, gap);
        int height = paragraph_height(ui, cell.width, look, texts[i]);
        Rect lines = rect_centered(cell, cell.width, height);
        if (height <= cell.height)
            draw_paragraph(ui, &lines, 0, look, texts[i]);
        else
            draw_text(ui, cell, look, texts[i]);
    }
}

void help(App *app, Rect area) {
    Ui *ui = &app->ui;
    const Game *game = app_play(app)->game;
    int count = game->control_count + COUNT(common);
    int row_height = area.width > ui_px(ui, WIDTH + 40) ? ROW : TALL_ROW;
    Dialog sheet = dialog(ui, area, "help", tr("Controls"),
                          (Size){WIDTH, TITLES + count * (row_height + 1) + 4});
    Rect titles = rect_cut_top(&sheet.body, ui_px(ui, TITLES), 0);

    focus_start_at(ui, "help.list");
    List rows = list(ui, sheet.body, "help.list", &app->list, count, ui_px(ui, row_height));
    draw_row(ui, list_heading(&rows, titles), "help.titles",
             (Control){"", TRANSLATABLE("Mouse"), TRANSLATABLE("Keyboard")}, COLOR_TEXT_SOFT);
    for (int i = rows.first; i < rows.end; i++)
        draw_row(ui, list_row(&rows, i), phrase("help.%d", i).text,
                 i < game->control_count ? game->controls[i] : common[i - game->control_count],
                 COLOR_TEXT);
    if (sheet.closed || ui_key_once(ui, KEY_F1, 0))
        app_show(app, OVERLAY_NONE);
}
