#include "shell/program.h"

#include "base/json.h"
#include "media/art.h"
#include "media/picture.h"
#include "shell/screens/screens.h"
#include "store/settings.h"

static Image load_picture(void *state, const char *name, Size size) {
    App *app = state;
    const OpenOverlay *top = app_overlay(app);
    Image image = art_image(name, size);
    if (!image.pixels && top && top->overlay->load_picture)
        image = top->overlay->load_picture(top->state, name, size);
    if (!image.pixels)
        image = gallery_image(&app->gallery, app->session.store, name, size);
    // Pictures are loaded while painting, when the view has already said what it waits for.
    if (app->gallery.worker.is_busy || store_is_readable_soon(app->session.store))
        ui_busy(app->ui);
    return image;
}

// Takes in what the store's threads have found. True if there was anything.
static bool follow_store(App *app) {
    Store *store = app->session.store;
    bool news = store_has_news(store);
    bool readable = store_is_readable_again(store);
    readable |= gallery_collect(&app->gallery, &app->session);
    bool damage = app->gallery.met_damage;
    app->gallery.met_damage = false;
    if (news) {
        app->notice.kind = NOTICE_STORE;
        session_find_more_days(&app->session);
        picture_keep_off(store_path(store));
    } else if (damage) {
        app_tell(app, TRANSLATABLE(
                          "One of your pictures is damaged in the save. Add it again to mend it."));
    }
    if (news || readable)
        pictures_refresh(&app->ui->pictures);
    return rescue_collect(&app->rescue) || news || readable || damage;
}

static bool update(void *state) {
    App *app = state;
    app_read_clock(app, time_now());
    bool changed = waiting_update(app);
    changed |= follow_store(app);
    changed |= app_tick(app, time_now());
    changed |= arrivals_collect(app);
    return changed;
}

static void hold_picture_in_play(App *app) {
    const GameSlot *slot = app_slot(app);
    if (!slot->game->scoring || !slot->game->scoring->subject)
        return;
    Scene scene = app_scene(app, slot);
    Phrase name = slot->game->scoring->subject(&scene);
    if (name.text[0] && !art_size(name.text).width)
        gallery_hold(&app->gallery, app->session.store, name.text);
}

// A second start finds the window that holds its save by an address that is named for the file.
static void listen_for_second_starts(App *app) {
    const char *held = store_holds_file(app->session.store) ? store_path(app->session.store) : NULL;
    if (held != app->listening_for)
        app->ui->address = held ? request_address(held) : (Phrase){""};
    app->listening_for = held;
}

static bool after_frame(void *state) {
    App *app = state;
    if (!app->has_shown_frame && !app->preferences.muted)
        speaker_check(app->speaker);
    app->has_shown_frame = true;
    app_play_cues(app);
    bool changed = follow_store(app); // painting may have found a picture damaged
    hold_picture_in_play(app);
    session_commit(&app->session);
    ui_wake_at(app->ui, store_deadline(app->session.store));
    listen_for_second_starts(app);
    return changed;
}

static void describe(void *state, Buffer *json) {
    App *app = state;
    const OpenOverlay *top = app_overlay(app);
    const GameSlot *slot = app_slot(app);
    const char *under = app->menu_open ? "menu" : slot->game->name;
    Buffer notice = {0};
    notices_text(app, &notice);
    json_text(json, "screen", top && top->overlay->is_screen ? top->overlay->name : under);
    json_text(json, "overlay", top ? top->overlay->name : NULL);
    json_bool(json, "saved", !slot->play.unsaved && store_is_saved(app->session.store));
    json_text(json, "notice", notice.size ? notice.data : NULL);
    Scene scene = app_scene(app, slot);
    scene_describe(slot->game, &scene, "state", json);
    if (top && top->overlay->describe)
        top->overlay->describe(app, top->state, json);
    buffer_free(&notice);
}

Program program_of(App *app, const Arguments *arguments) {
    Store *store = app->session.store;
    return (Program){
        .name = "orchard",
        .title = "Orchard",
        .view = orchard_view,
        .state = app,
        .size = {settings_number(store, "window.width", 200, 16384, THEME_WINDOW_WIDTH),
                 settings_number(store, "window.height", 150, 16384, THEME_WINDOW_HEIGHT)},
        .geometry = arguments->geometry,
        .scale = arguments->scale,
        .inspect = arguments->inspect,
        .icon = "items/apple.png",
        .load_picture = load_picture,
        .first_pictures = orchard_first_pictures,
        .update = update,
        .after_frame = after_frame,
        .describe = describe,
        .full_screen =
            !arguments->geometry && settings_number(store, "window.full-screen", 0, 1, 0),
        .maximized = !arguments->geometry && settings_number(store, "window.maximized", 0, 1, 0),
    };
}

void program_remember_window(App *app, const Program *program, const Toolkit *toolkit) {
    Size size = toolkit_chosen_size(toolkit);
    if (size.width) {
        session_set_number(&app->session, "window.width", size.width);
        session_set_number(&app->session, "window.height", size.height);
    }
    if (!program->geometry && toolkit_is_full_screen(toolkit) != program->full_screen)
        session_set_number(&app->session, "window.full-screen", !program->full_screen);
    if (!program->geometry && toolkit_is_maximized(toolkit) != program->maximized)
        session_set_number(&app->session, "window.maximized", !program->maximized);
}
