// Puts a frame together from its layers: the game, the end-of-game dialog or the menu, an overlay,
// the notices and the tooltip.
#include "shell/screens/screens.h"

#include "ui/draw.h"
#include "ui/tooltip.h"

// Enough for a key to fire a button that opens a layer under the pointer.
enum { PASS_LIMIT = 8 };

static const struct {
    const char *name;
    bool is_screen;
    void (*view)(App *app, Rect area);
} overlays[OVERLAY_COUNT] = {
    [OVERLAY_HELP] = {"help", false, help},
    [OVERLAY_OPTIONS] = {"options", false, options},
    [OVERLAY_SETTINGS] = {"settings", true, preferences},
    [OVERLAY_RECORDS] = {"records", true, records_page},
    [OVERLAY_REPLAY] = {"replay", true, NULL},
    [OVERLAY_OPEN] = {"open", false, browser},
    [OVERLAY_ITEM] = {"item", false, item_editor},
};

const char *frame_overlay_name(const App *app) {
    return overlays[app->overlay].name;
}

const char *frame_screen_name(App *app) {
    if (overlays[app->overlay].is_screen)
        return overlays[app->overlay].name;
    return app->menu_open ? "menu" : app_play(app)->game->name;
}

static void game_layers(App *app, Rect whole, Rect bar_rect, Rect area) {
    app->ui.backdrop = app->menu_open;
    bar(app, bar_rect);
    Play *play = app_play(app);
    Scene scene = app_scene(app, play);
    scene.area = area;
    scene.covered = app_is_covered(app);
    scene.ending =
        !scene.covered && play_standing(play).phase == PHASE_OVER && !play->ending.dismissed;
    play->game->view(&scene);
    app->ui.backdrop = false;
    app_answer(app, &scene);
    app->ui.unsettled |= scene.ask_count > 0;
    bar_take_keys(app);

    if (app->menu_open) {
        menu(app, whole);
    } else if (scene.ending) {
        draw_box(&app->ui, bar_rect, 0, color_faded(COLOR_BACKGROUND, 0.7));
        ending(app, scene.ending_room, whole);
    }
    if (overlays[app->overlay].view)
        overlays[app->overlay].view(app, whole);
}

static void run_pass(App *app, const Input *input) {
    Ui *ui = &app->ui;
    ui->motion = app->preferences.motion;
    play_read_clock(app_play(app), ui->now, app_is_attended(app));
    ui_begin(ui, input);
    Rect whole = ui_window(ui);
    draw_box(ui, whole, 0, COLOR_BACKGROUND);
    Rect strip = rect_cut_bottom(&whole, notices_height(app), 0);
    Rect area = rect_inset(whole, ui_px(ui, THEME_MARGIN));
    Rect bar_rect = rect_cut_top(&area, ui_px(ui, THEME_BUTTON), ui_px(ui, THEME_MARGIN - 2));
    if (app->overlay == OVERLAY_REPLAY)
        replay_screen(app, bar_rect, area);
    else
        game_layers(app, whole, bar_rect, area);
    notices(app, strip);

    if (ui_key_once(ui, KEY_F10, 0))
        app_show_menu(app);
    app->wants_full_screen_toggle |= ui_key_once(ui, KEY_F11, 0);
    app->wants_quit |= ui_key_once(ui, 'q', MODIFIER_CONTROL);
    ui->animating |= app->importing;
    tooltip(ui);
    ui_end(ui);
}

void frame_describe(App *app, const Input *input) {
    run_pass(app, input);
    // A pass draws the state as it was before the input acted on it.
    bool again = app->ui.unsettled || (input && input->kind != INPUT_MOTION);
    for (int pass = 1; again && pass < PASS_LIMIT; pass++) {
        bool fires = app->ui.fire_next != 0;
        run_pass(app, NULL);
        again = app->ui.unsettled || fires;
    }
}
