// The bar above every game.
#include "shell/screens/screens.h"

enum { TOOL = 36, TOOL_LEAST = 29, NARROW = 600, CRAMPED = 720, NOTICE_LEAST = 300 };

static bool in_bar(const Game *game, int command) {
    return game_offers(game, &common_commands[command], IN_BAR);
}

void common_button(App *app, Rect rect, int command, ButtonSpec spec) {
    if (command_clicked(app->ui, rect, &common_commands[command], spec))
        app_ask(app, (Ask){ASK_COMMAND, .value = command});
}

static void tool_button(App *app, Rect rect, int command) {
    const GameSlot *slot = app_slot(app);
    ButtonSpec spec = {0};
    if (command == COMMON_UNDO || command == COMMON_REDO)
        spec.disabled = !slot->play.undo->can(&slot->play, command == COMMON_UNDO ? -1 : 1);
    if (command == COMMON_OPEN)
        spec.tooltip = tr(slot->game->pictures->title);
    if (command == COMMON_SOUND && app->preferences.muted)
        spec = (ButtonSpec){.icon = "muted", .tooltip = tr("Sound is off")};
    else if (command == COMMON_SOUND && speaker_trouble(app->speaker))
        spec = (ButtonSpec){.icon = "no-device", .tooltip = speaker_trouble(app->speaker)};
    else if (command == COMMON_SOUND)
        spec.tooltip = tr("Sound is on");
    spec.quiet = true;
    common_button(app, rect, command, spec);
}

static ButtonSpec menu_button(const Ui *ui, const char *name) {
    bool is_cramped = ui->size.width < ui_px(ui, CRAMPED) && ui->size.width >= ui->size.height;
    return (ButtonSpec){.name = name,
                        .icon = "menu",
                        .spoken = tr("Main menu"),
                        .label = is_cramped ? NULL : tr("Main menu")};
}

void bar_menu_button(App *app, Rect rect, const char *name) {
    common_button(app, rect, COMMON_MENU, menu_button(app->ui, name));
}

void bar_tools_at_ending(App *app, Rect strip) {
    int tool = int_min(ui_px(app->ui, TOOL), strip.width / 2);
    Rect records = rect_cut_right(&strip, tool, 0);
    if (in_bar(app_slot(app)->game, COMMON_OPTIONS))
        tool_button(app, rect_cut_right(&strip, tool, 0), COMMON_OPTIONS);
    tool_button(app, records, COMMON_RECORDS);
}

Rect bar_cut(const Ui *ui, Rect *area) {
    return rect_cut_top(area, ui_px(ui, THEME_BUTTON), ui_px(ui, THEME_MARGIN - 2));
}

// A notice lies over the title. A tall window has the height to give that a row of its own.
BarEnds bar(App *app, Rect *area, bool with_tools) {
    Ui *ui = app->ui;
    const Game *game = app_slot(app)->game;
    int gap = ui_px(ui, THEME_GAP);
    bool is_narrow = ui->size.width < ui_px(ui, NARROW) && ui->size.width >= ui->size.height;
    int tool = ui_px(ui, is_narrow ? TOOL_LEAST : TOOL);
    int count = 0;
    for (int command = 0; command < COMMON_COUNT; command++)
        count += in_bar(game, command);
    Rect rect = bar_cut(ui, area);
    Rect strip = rect_cut_right(&rect, count * tool, gap);
    BarEnds ends = {rect_cut_left(&rect, button_width(ui, menu_button(ui, NULL)), gap), strip};
    bool has_own_row = ui->size.height > ui->size.width && rect.width < ui_px(ui, NOTICE_LEAST);
    if (has_own_row)
        rect = rect_moved(rect_cut_top(area, ui_px(ui, THEME_ROW), gap), 0, -gap / 4);
    app->notice_room = (Rect){rect.x, rect.y - gap, rect.width, rect.height + 2 * gap};

    bar_menu_button(app, ends.menu, NULL);
    const char *title =
        importer_is_busy(&app->arrivals.importer) ? tr("Opening…") : tr(game->title);
    rect_cut_left(&rect, 0, gap);
    label(ui, rect, "nav.title", look_heading(ui), title);
    for (int command = 0; command < COMMON_COUNT; command++)
        if (with_tools && in_bar(game, command))
            tool_button(app, rect_cut_left(&strip, tool, 0), command);
    return ends;
}
