// The dialogs that are rows of choices: a game's options, and the program's settings.
#include "shell/screens/screens.h"

enum { WIDTH = 500, CONTROL_WIDTH = 310, ROW_LEAST = 24, ROW = 30, VOLUME_STEP = 10 };

// Shows a caption and its control. Returns the value, changed or not.
static int choice(Column *rows, const char *name, const Option *option, int value, Phrase text) {
    Ui *ui = rows->ui;
    Rect row = column_flex(rows, ROW_LEAST, ROW);
    bool is_switch = !option->labels && option->most == 1;
    Rect control = rect_cut_right(
        &row, int_min(ui_px(ui, option->labels ? CONTROL_WIDTH : 170), row.width * 68 / 100),
        ui_px(ui, THEME_GAP));
    draw_text(ui, row, look_body(ui), tr(option->title));
    ui->caption = tr(option->title);
    if (option->labels)
        value = segments(ui, control, name, option->labels, option->most + 1, value);
    else if (is_switch)
        value = toggle(ui, control, name, value);
    else
        value +=
            stepper(ui, control, name, text.text, value <= option->least, value >= option->most);
    ui->caption = NULL;
    return value;
}

// A game that has not begun yet takes the new options as soon as the dialog closes.
static bool should_restart(const GameSlot *slot, const int *choices_before) {
    const Play *play = &slot->play;
    bool differs = false;
    for (int i = 0; i < slot->game->option_count; i++)
        differs |= !slot->game->options[i].live && slot->choices[i] != choices_before[i];
    return differs && play->transcript.count == 0 && !play->daily &&
           (play->ranking == RANKED || play->ranking == UNRANKED_FRIENDLY);
}

static void options_view(App *app, void *choices_before, Rect area) {
    Ui *ui = app->ui;
    GameSlot *slot = app_slot(app);
    const Game *game = slot->game;
    Scene scene = app_scene(app, slot);
    Column rows = dialog_begin(ui, area, "options", tr("Options"), WIDTH);
    Rect last = column_pin(&rows, ui_px(ui, THEME_BUTTON));
    if (game->options_view)
        game->options_view(&scene, &rows);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (!option->title || (option->applies && !option->applies(slot->choices)))
            continue;
        int was = slot->choices[i];
        int value =
            choice(&rows, phrase("option.%s", option->name).text, option, was, phrase("%d", was));
        if (value != was)
            scene_ask(&scene, (Ask){ASK_CHOOSE, .option = i, .value = value});
    }
    focus_start_at(ui, "options.new");
    bool start = button(ui, last, (ButtonSpec){"options.new", tr("New game"), .primary = true});
    bool closed = dialog_end(&rows);
    if (start || (closed && should_restart(slot, choices_before)))
        scene_ask(&scene, (Ask){ASK_COMMAND, .value = COMMON_NEW});
    else if (closed)
        scene_ask(&scene, (Ask){.kind = ASK_CLOSE});
    app_ask_all(app, &scene);
}

void options_show(App *app) {
    static const Overlay options = {"options", OPTION_LIMIT * sizeof(int), .view = options_view};
    int *choices_before = app_show(app, &options);
    for (int i = 0; i < OPTION_LIMIT; i++)
        choices_before[i] = app_slot(app)->choices[i];
}

static void settings_view(App *app, void *state, Rect area) {
    (void)state;
    // A language is named in itself, so that its readers can find it from any other.
    const char *languages[LANGUAGE_LIMIT] = {TRANSLATABLE("System")};
    for (Language known = LANGUAGE_ENGLISH; known <= language_last(); known++)
        languages[known] = language_own_name(known);
    Option language = {
        .title = TRANSLATABLE("Language"), .most = language_last(), .labels = languages};
    static const Option volume = {.title = TRANSLATABLE("Volume"), .most = 100};
    static const Option motion = {.title = TRANSLATABLE("Motion"), .most = 1};
    Preferences *set = &app->preferences;
    Column rows = dialog_begin(app->ui, area, "settings", tr("Settings"), WIDTH - 40);
    focus_start_at(app->ui, "dialog.close");

    int chosen = choice(&rows, "setting.language", &language, set->language, (Phrase){""});
    if (chosen != set->language) {
        set->language = chosen;
        language_use(set->language);
        session_set_text(&app->session, "language", language_code(chosen));
    }
    chosen = choice(&rows, "setting.volume", &volume, set->volume, phrase("%d%%", set->volume));
    if (chosen != set->volume) {
        set->volume = int_clamp(set->volume + (chosen - set->volume) * VOLUME_STEP, 0, 100);
        session_set_number(&app->session, "volume", set->volume);
        app_sound(app, "bite");
    }
    chosen = choice(&rows, "setting.motion", &motion, app->ui->motion, (Phrase){""});
    if (chosen != app->ui->motion) {
        set->motion = chosen;
        session_set_number(&app->session, "motion", chosen);
    }
    const OtherSaves *others = &app->rescue.found;
    bool compares = others->count > 0 &&
                    button(app->ui, column_row(&rows, THEME_BUTTON),
                           (ButtonSpec){"settings.saves", .label = tr("Choose another save")});
    if (dialog_end(&rows))
        app_close_overlay(app);
    else if (compares)
        saves_show(app, others->saves[0].path);
}

void settings_show(App *app) {
    static const Overlay settings = {"settings", .view = settings_view, .is_screen = true};
    rescue_start(&app->rescue, app->session.store); // another window may have left a save
    app_show(app, &settings);
}
