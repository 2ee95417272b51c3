// The dialogs that are rows of choices: a game's options, and the program's settings.
#include "shell/screens/screens.h"

#include "store/settings.h"
#include "ui/button.h"
#include "ui/dialog.h"
#include "ui/focus.h"

enum { WIDTH = 440, CONTROL_WIDTH = 220, ROW = 34, PICTURES = 72, VOLUME_STEP = 10 };

// A caption and a stepper, cut off the top of `*area`. Returns the value, changed or not.
static int choice(Ui *ui, Rect *area, const char *name, const Option *option, int value,
                  const char *text) {
    int gap = ui_px(ui, THEME_GAP);
    Rect row = rect_cut_top(area, ui_px(ui, ROW), gap);
    Rect control = rect_cut_right(&row, ui_px(ui, CONTROL_WIDTH), gap);
    draw_text(ui, row, look_body(ui), tr(option->title));
    if (option->labels)
        text = tr(option->labels[value - option->least]);
    return value + stepper(ui, control, name, text, value <= option->least, value >= option->most);
}

static int picture_choice(Ui *ui, Rect *area, const char *name, const Option *option, int value) {
    int gap = ui_px(ui, THEME_GAP);
    int radius = ui_px(ui, THEME_RADIUS);
    int count = 0;
    for (int i = 0; i <= option->most; i++)
        count += gallery_size(ui->gallery, option->pictures[i]).width > 0;
    Rect row = rect_cut_top(area, ui_px(ui, PICTURES), gap);
    int chosen = value;
    for (int i = 0, shown = 0; i <= option->most; i++) {
        if (!gallery_size(ui->gallery, option->pictures[i]).width)
            continue;
        Rect place = rect_square(rect_column(row, shown++, count, gap));
        Response response = ui_widget(
            ui, &(Widget){phrase("%s.%d", name, i).text, place, NULL, tr(option->labels[i]),
                          i == value ? WIDGET_SELECTED : 0, POINTER_HAND});
        Rect picture = rect_inset(place, ui_px(ui, i == value ? 5 : 2));
        draw_box(ui, place, radius, response.hovered ? COLOR_TEXT_SOFT : COLOR_WELL);
        draw_piece(ui, picture, picture, option->pictures[i], radius * 2 / 3, 1);
        if (i == value)
            draw_outline(ui, place, radius, ui_px(ui, THEME_RING), COLOR_GOLD);
        if (response.focused)
            draw_focus(ui, place, radius);
        if (response.fired)
            chosen = i;
    }
    return chosen;
}

// A game that has not begun yet takes the new options as soon as the dialog closes.
static bool should_restart(const Play *play) {
    bool differs = false;
    for (int i = 0; i < play->game->option_count; i++)
        differs |= !play->game->options[i].live && play->choices[i] != play->setup.options[i];
    return differs && play->log.verbs.size == 0 && play->ranking == RANKED && !play->daily;
}

void options(App *app, Rect area) {
    Ui *ui = &app->ui;
    Play *play = app_play(app);
    const Game *game = play->game;
    int height = THEME_BUTTON + 4;
    for (int i = 0; i < game->option_count; i++)
        height += (game->options[i].pictures ? PICTURES : ROW) + THEME_GAP;
    Dialog sheet = dialog(ui, area, "options", tr("Options"), (Size){WIDTH, height});
    Rect last = rect_cut_bottom(&sheet.body, ui_px(ui, THEME_BUTTON), 0);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        Phrase name = phrase("option.%s", option->name);
        int was = play->choices[i];
        int value = option->pictures
                        ? picture_choice(ui, &sheet.body, name.text, option, was)
                        : choice(ui, &sheet.body, name.text, option, was, phrase("%d", was).text);
        if (value != was)
            play_choose(play, i, value);
    }
    focus_start_at(ui, "options.new");
    if (button(ui, last, (ButtonSpec){"options.new", tr("New game"), .primary = true}) ||
        (sheet.closed && should_restart(play)))
        app_new_game(app, app->current);
    else if (sheet.closed)
        app_show(app, OVERLAY_NONE);
}

void preferences(App *app, Rect area) {
    // A language is named in itself, so that its readers can find it from any other.
    static const char *const languages[] = {TRANSLATABLE("System"), "English", "Русский"};
    static const char *const codes[] = {"auto", "en", "ru"};
    static const char *const off_on[] = {TRANSLATABLE("Off"), TRANSLATABLE("On")};
    static const Option language = {
        .title = TRANSLATABLE("Language"), .most = 2, .labels = languages};
    static const Option volume = {.title = TRANSLATABLE("Volume"), .most = 100};
    static const Option motion = {.title = TRANSLATABLE("Motion"), .most = 1, .labels = off_on};
    Ui *ui = &app->ui;
    Store *store = app->session.store;
    Preferences *set = &app->preferences;
    Dialog sheet =
        dialog(ui, area, "settings", tr("Settings"), (Size){WIDTH, 3 * (ROW + THEME_GAP)});
    focus_start_at(ui, "dialog.close");

    int chosen = choice(ui, &sheet.body, "setting.language", &language, (int)set->language, NULL);
    if (chosen != (int)set->language) {
        set->language = (Language)chosen;
        language_use(set->language);
        settings_set_text(store, "language", codes[chosen]);
    }
    chosen = choice(ui, &sheet.body, "setting.volume", &volume, set->volume,
                    phrase("%d%%", set->volume).text);
    if (chosen != set->volume) {
        set->volume = int_clamp(set->volume + (chosen - set->volume) * VOLUME_STEP, 0, 100);
        settings_set_number(store, "volume", set->volume);
        app_sound(app, (Outcome){.cue = "bite"});
    }
    chosen = choice(ui, &sheet.body, "setting.motion", &motion, set->motion, NULL);
    if (chosen != set->motion) {
        set->motion = chosen;
        settings_set_number(store, "motion", chosen);
    }
    if (sheet.closed)
        app_show(app, OVERLAY_NONE);
}
