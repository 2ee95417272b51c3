// Orchard's view, from its layers: the game, the end-of-game dialog or the menu, an overlay, and
// the notices. A key goes to each in turn, then to the common commands, and last to the focused
// widget.
#include "shell/screens/screens.h"

#include "base/calendar.h"

static bool shows_ending(const App *app, const GameSlot *slot) {
    return !app->menu_open && play_standing(&slot->play).phase == PHASE_OVER;
}

static void game_layers(App *app, Rect whole) {
    Ui *ui = app->ui;
    Rect area = rect_inset(whole, ui_px(ui, THEME_MARGIN));
    ui->backdrop = app->menu_open;
    GameSlot *slot = app_slot(app);
    bool ended = shows_ending(app, slot);
    BarEnds ends = bar(app, &area, !ended);
    Scene scene = app_scene(app, slot);
    scene.area = area;
    scene.ending = ended;
    if (app->on_errand && slot->try_id == app->errand_try)
        scene.errand = app->errand.text;
    scene.covered = app_is_covered(app);
    if (scene.tick_progress < 1 && ui->motion)
        ui_animate(ui);
    slot->game->view(&scene);
    ui->backdrop = false;
    app_ask_all(app, &scene);
    act(app);

    if (app->menu_open) {
        menu(app, whole);
    } else if (scene.ending && slot == app_slot(app) && slot->serial == scene.serial) {
        ending(app, scene.ending_room, ends);
    }
}

static void take_window_events(App *app) {
    const Input *input = &app->ui->input;
    if (app->ui->copy_failed)
        app_tell(app, TRANSLATABLE("Another program has the clipboard. Try again."));
    if (input->loses_keys)
        play_pause(&app_slot(app)->play);
    if (input->message.data)
        request_take_message(app, input->message);
    if (input->pasted && !ui_is_editing(app->ui) && request_take_pasted(app, input->pasted))
        ui_use_key(app->ui);
    if (input->dropped)
        arrivals_take_drop(app, input->dropped, ui_hovered_name(app->ui));
    if (input->picture.size)
        arrivals_take_picture(app, input->picture, ui_hovered_name(app->ui));
}

static void say_what_is_awaited(App *app) {
    Ui *ui = app->ui;
    ui_wake_at(ui, play_deadline(&app_slot(app)->play));
    ui_wake_at(ui, store_deadline(app->session.store));
    ui_wake_at(ui, time_now() + calendar_time_left());
    bool is_saving = !store_is_saved(app->session.store) && !store_trouble(app->session.store).kind;
    ui->holds_senders &= importer_is_busy(&app->arrivals.importer) || is_saving;
    if (importer_is_busy(&app->arrivals.importer) || app->rescue.worker.is_busy ||
        app->gallery.worker.is_busy || store_is_readable_soon(app->session.store))
        ui_busy(ui);
}

void orchard_view(Ui *ui, void *state) {
    App *app = state;
    if (app->is_waiting) {
        waiting_view(app);
        return;
    }
    act(app);
    take_window_events(app);
    app_read_clock(app, ui->now);
    int motion = app->preferences.motion;
    ui->motion = motion == MOTION_AS_DESKTOP ? ui->desktop_motion : motion == MOTION_ON;
    ui->beat = time_earlier(app_slot(app)->play.last_tick, ui->now);
    ui->title =
        app->menu_open ? phrase("Orchard") : phrase("%s — Orchard", tr(app_slot(app)->game->title));

    Rect whole = ui_window(ui);
    if (!app_overlay(app) || !app_overlay(app)->overlay->hides_game)
        game_layers(app, whole);
    act(app);
    if (app_overlay(app))
        app_overlay(app)->overlay->view(app, app_overlay(app)->state, whole);
    act(app);
    notices(app);
    act(app);
    take_command_keys(app);
    if (ui_pending_key(ui) && ui->input.pasted)
        app_tell(app, TRANSLATABLE(
                          "Only a picture, or a line with a friend’s code, can be pasted here."));
    say_what_is_awaited(app);
}

int orchard_first_pictures(const Ui *ui, void *state, NamedPicture *pictures) {
    _Static_assert((int)GAME_LIMIT <= FIRST_PICTURE_LIMIT, "the menu names each game's card");
    App *app = state;
    GameSlot *slot = app_slot(app);
    if (app->menu_open)
        return menu_pictures(ui, ui_window(ui), pictures);
    if (!slot->game->first_pictures)
        return 0;
    Scene scene = app_scene(app, slot);
    scene.area = rect_inset(ui_window(ui), ui_px(ui, THEME_MARGIN));
    scene.ending = shows_ending(app, slot);
    bar_cut(ui, &scene.area);
    return slot->game->first_pictures(&scene, pictures);
}
