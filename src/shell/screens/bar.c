#include "shell/screens/screens.h"

#include "store/settings.h"
#include "ui/button.h"
#include "ui/panel.h"

typedef enum { UNDO, REDO, NEW, OPTIONS, OPEN, RECORDS, HELP, SOUND, TOOL_COUNT } ToolKind;

static const struct {
    const char *name, *icon, *tooltip;
    int key;
    unsigned modifiers;
} tools[TOOL_COUNT] = {
    [UNDO] = {"nav.undo", "undo", TRANSLATABLE("Undo (Ctrl+Z)"), 'z', MODIFIER_CONTROL},
    [REDO] = {"nav.redo", "redo", TRANSLATABLE("Redo (Ctrl+Y)"), 'y', MODIFIER_CONTROL},
    [NEW] = {"nav.new", "plus", TRANSLATABLE("New game (Ctrl+N)"), 'n', MODIFIER_CONTROL},
    [OPTIONS] = {"nav.options", "sliders", TRANSLATABLE("Options (F3)"), KEY_F3, 0},
    [OPEN] = {"nav.open", "picture", NULL, 'o', MODIFIER_CONTROL},
    [RECORDS] = {"nav.records", "trophy", TRANSLATABLE("Records (F4)"), KEY_F4, 0},
    [HELP] = {"nav.help", "help", TRANSLATABLE("Controls (F1)"), KEY_F1, 0},
    [SOUND] = {"nav.sound", "sound", TRANSLATABLE("Sound is on (M)"), 'm', 0},
};

static bool game_has(const Game *game, ToolKind tool) {
    switch (tool) {
    case UNDO:
        return game->restart_verb || game->inverse;
    case REDO:
        return game->restart_verb;
    case NEW:
        return !game->restart_verb;
    case OPTIONS:
        return game->option_count > 0;
    case OPEN:
        return game->pictures;
    default:
        return true;
    }
}

static void toggle_sound(App *app) {
    app->preferences.muted = !app->preferences.muted;
    settings_set_number(app->session.store, "muted", app->preferences.muted);
    if (!app->preferences.muted)
        speaker_check(app->speaker);
}

static void use(App *app, ToolKind tool) {
    switch (tool) {
    case UNDO:
    case REDO:
        app_sound(app, (tool == UNDO ? play_undo : play_redo)(app_play(app)));
        break;
    case NEW:
        app_new_game(app, app->current);
        break;
    case OPEN:
        browser_show(app);
        break;
    case RECORDS:
        records_show(app, app->current);
        break;
    case SOUND:
        toggle_sound(app);
        break;
    default:
        app_show(app, tool == HELP ? OVERLAY_HELP : OVERLAY_OPTIONS);
    }
}

static void tool_button(App *app, Rect rect, ToolKind tool) {
    const Play *play = app_play(app);
    Phrase tooltip = tool == OPEN ? phrase("%s (Ctrl+O)", tr(play->game->pictures->title))
                                  : phrase("%s", tr(tools[tool].tooltip));
    ButtonSpec spec = {tools[tool].name, .icon = tools[tool].icon, .tooltip = tooltip.text,
                       .disabled =
                           (tool == UNDO && !play->can_undo) || (tool == REDO && !play->can_redo)};
    if (tool == SOUND && app->preferences.muted) {
        spec.icon = "muted";
        spec.tooltip = tr("Sound is off (M)");
    } else if (tool == SOUND && speaker_trouble(app->speaker)) {
        spec.icon = "no-device";
        spec.tooltip = speaker_trouble(app->speaker);
    }
    if (button(&app->ui, rect, spec))
        use(app, tool);
}

void bar(App *app, Rect rect) {
    Ui *ui = &app->ui;
    const Game *game = app_play(app)->game;
    int gap = ui_px(ui, 5);
    int count = 0;
    for (ToolKind tool = 0; tool < TOOL_COUNT; tool++)
        count += game_has(game, tool);
    Rect strip = rect_cut_right(&rect, count * (rect.height + gap) - gap, gap);
    ButtonSpec spec = {"nav.menu", tr("Main menu"), "menu", .tooltip = tr("Main menu (F10)")};
    if (button(ui, rect_cut_left(&rect, button_width(ui, spec), ui_px(ui, THEME_MARGIN)), spec))
        app_show_menu(app);
    const char *title = app->importing ? tr("Opening…") : tr(game->title);
    if (app->importing || text_width(ui, look_heading(ui), title) < rect.width)
        label(ui, rect, "nav.title", look_heading(ui), title);
    for (ToolKind tool = 0; tool < TOOL_COUNT; tool++)
        if (game_has(game, tool))
            tool_button(app, rect_cut_left(&strip, strip.height, gap), tool);
}

void bar_take_keys(App *app) {
    Ui *ui = &app->ui;
    const Game *game = app_play(app)->game;
    for (ToolKind tool = 0; tool < TOOL_COUNT; tool++)
        if (game_has(game, tool) &&
            (tool <= REDO ? ui_key : ui_key_once)(ui, tools[tool].key, tools[tool].modifiers))
            use(app, tool);
    if (ui_key(ui, 'z', MODIFIER_CONTROL | MODIFIER_SHIFT))
        use(app, REDO);
    const Input *key = ui_pending_key(ui);
    if (key && key->text[0] == '?')
        use(app, HELP);
    if (!ui_key_once(ui, KEY_ESCAPE, 0))
        return;
    if (game->escape_quits)
        app->wants_quit = true;
    else
        app_show_menu(app);
}
