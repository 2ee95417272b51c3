#include "shell/app.h"

#include "media/picture.h"
#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

static void load_save(App *app, StoreMode mode) {
    const Arguments *arguments = app->arguments;
    session_open(&app->session, arguments->database, mode);
    Store *store = app->session.store;
    app->is_waiting = mode == STORE_WAIT && store_is_second_copy(store);
    app->preferences = (Preferences){
        .language = arguments->language,
        .volume = settings_number(store, "volume", 0, 100, 100),
        .muted = arguments->mute || settings_number(store, "muted", 0, 1, 0),
        .motion = settings_number(store, "motion", MOTION_OFF, MOTION_ON, MOTION_AS_DESKTOP)};
    if (!arguments->language)
        app->preferences.language = language_named(settings_text(store, "language").text);
    language_use(app->preferences.language);
    app->picked = app->session.last_played;
    app->notice.kind = NOTICE_STORE; // it has no words if there is nothing to report
    int left_out = settings_number(store, "album.left-out", 0, INT32_MAX, 0);
    if (left_out > 0) {
        app->notice = (Notice){NOTICE_LEFT_OUT, .count = left_out};
        session_set_number(&app->session, "album.left-out", 0);
    }
    if (!app->is_waiting)
        rescue_start(&app->rescue, store);
    picture_keep_off(store_path(store));
}

// A script that starts a second window with --inspect wants that window, so it does not wait.
void app_open(App *app, const Arguments *arguments, const Import *picture, Ui *ui) {
    *app = (App){.ui = ui,
                 .arguments = arguments,
                 .first_picture = picture,
                 .launch = arguments->launch,
                 .menu_open = true};
    load_save(app, arguments->inspect ? STORE_PLAY : STORE_WAIT);
    app->speaker = speaker_new();
}

// Two saves may have different pictures under one name.
static void forget_pictures(App *app) {
    gallery_free(&app->gallery);
    pictures_refresh(&app->ui->pictures);
    app->ui->unsettled = true;
}

void app_reload(App *app, StoreMode mode) {
    session_close(&app->session, &(Error){""});
    forget_pictures(app);
    load_save(app, mode);
}

void app_choose_save(App *app, const char *path, bool takes_it) {
    bool was_playing = !app->menu_open;
    if (takes_it)
        app->notice.kind = NOTICE_STORE;
    if (!session_choose_save(&app->session, &app->rescue, path, takes_it))
        return;
    forget_pictures(app);
    picture_keep_off(store_path(app->session.store));
    app->offer = (Ask){0};
    app->arrivals.first = 0;
    app->arrivals.offered = app->on_errand = false;
    app_show_menu(app);
    if (was_playing)
        app_continue_or_start(app, app->current);
}

static void close_overlays(App *app) {
    while (app->depth > 0)
        app_close_overlay(app);
    app->acts++;
    app->ui->unsettled = true;
}

Passage app_word_left_out(int pictures) {
    return passage(
        tr_plural(
            "%d picture was left out, because Orchard was closed while it was being added.",
            "%d pictures were left out, because Orchard was closed while they were being added.",
            pictures),
        pictures);
}

bool app_close(App *app, Error *error) {
    int left_out = importer_stop(&app->arrivals.importer);
    if (left_out > 0) {
        session_set_number(&app->session, "album.left-out", left_out);
        error_set(error, "%s", app_word_left_out(left_out).text);
        error_print(error);
    }
    close_overlays(app);
    app_play_cues(app);
    bool saved = session_close(&app->session, error);
    importer_free(&app->arrivals.importer);
    gallery_free(&app->gallery);
    speaker_free(app->speaker);
    rescue_free(&app->rescue);
    return saved;
}

GameSlot *app_slot(App *app) {
    return &app->session.slots[app->current];
}

const OpenOverlay *app_overlay(const App *app) {
    return app->depth > 0 ? &app->overlays[app->depth - 1] : NULL;
}

bool app_is_covered(const App *app) {
    return app->menu_open || app->depth > 0;
}

void app_read_clock(App *app, Micros now) {
    play_read_clock(&app_slot(app)->play, now, !app_is_covered(app) && !app->ui->hidden);
}

Scene app_scene(App *app, const GameSlot *slot) {
    const Play *play = &slot->play;
    Scene scene = slot_scene(slot, &app->session.album);
    scene.ui = app->ui;
    scene.countdown = play_countdown(play, app->ui->now);
    if (play->last_tick && app->ui->now < play->next_tick)
        scene.tick_progress =
            (double)(app->ui->now - play->last_tick) / (double)(play->next_tick - play->last_tick);
    return scene;
}

void app_ask(App *app, Ask ask) {
    if (app->ask_count < COUNT(app->asks))
        app->asks[app->ask_count++] = ask;
    app->ui->unsettled = true;
}

void app_ask_all(App *app, const Scene *scene) {
    for (int i = 0; i < scene->ask_count; i++)
        app_ask(app, scene->asks[i]);
}

void *app_show(App *app, const Overlay *overlay) {
    if (app->depth == OVERLAY_LIMIT)
        app_close_overlay(app);
    app->overlays[app->depth++] = (OpenOverlay){overlay, memory_new(overlay->state_size)};
    app->acts++;
    app->ui->unsettled = true;
    return app_overlay(app)->state;
}

void app_close_overlay(App *app) {
    OpenOverlay top = app->overlays[--app->depth];
    if (top.overlay->release)
        top.overlay->release(top.state);
    free(top.state);
    app->acts++;
    app->ui->unsettled = true;
}

void app_show_menu(App *app) {
    if (!app->menu_open)
        app->picked = app->current;
    app->menu_open = true;
    close_overlays(app);
}

void app_enter(App *app, int game) {
    play_read_clock(&app_slot(app)->play, time_now(), false);
    app->offer = (Ask){0}; // the offer was about the game being left
    app_withdraw(app, NOTICE_PLAIN);
    app_withdraw(app, NOTICE_GOOD);
    app_withdraw(app, NOTICE_VERDICT);
    app->launch = (Launch){0};
    app->on_errand &= game == app->current;
    app->current = app->picked = game;
    app->menu_open = false;
    focus_reset_screen(app->ui);
    close_overlays(app);
}

void app_open_day(App *app, int game, int date) {
    app_enter(app, game);
    session_open_day(&app->session, app_slot(app), date);
}

void app_take_up(App *app, int game, int try_id) {
    app_enter(app, game);
    GameSlot *slot = app_slot(app);
    if (!session_take_up(&app->session, slot, try_id))
        app_tell(app, TRANSLATABLE("That game was not valid in the save, and has been left out."));
    int level = play_standing(&slot->play).level;
    if (level) // so that New game restarts this level, as if it had been opened from its own list
        session_choose(&app->session, slot, slot->game->levels->option, level);
}

// Whether starting the game on the screen afresh would be of use: it has been played and not won,
// or an option has been changed.
static bool is_worth_starting_again(const GameSlot *slot) {
    const Transcript *transcript = &slot->play.transcript;
    bool has_new_options =
        memcmp(transcript->setup.options, slot->choices, sizeof slot->choices) != 0;
    return has_new_options || (transcript->count > 0 && !play_standing(&slot->play).stars);
}

// New game goes to the chosen level or, once that is done and not under way, to the next one that
// is not done.
static int next_level(const GameSlot *slot, int chosen) {
    const Levels *levels = slot->game->levels;
    bool is_on_screen = play_standing(&slot->play).level == chosen;
    if (slot->progress.stars[chosen] == LEVEL_NOT_DONE ||
        progress_kept_try(&slot->progress, chosen, 0) ||
        (is_on_screen && is_worth_starting_again(slot)))
        return chosen;
    for (int step = 1; step < levels->count; step++) {
        int level = (chosen - 1 + step) % levels->count + 1;
        if (slot->progress.stars[level] == LEVEL_NOT_DONE)
            return level;
    }
    return levels->come_first ? 0 : chosen;
}

// What the launch leaves open is as the player has chosen. But a seed gives the same game on every
// machine, so it goes with the usual options.
static int option_for(App *app, GameSlot *slot, const Launch *launch, int option) {
    const Game *game = slot->game;
    bool is_given = launch->wanted && launch->setup.options[option] != OPTION_UNSET;
    if (game->options[option].is_daily)
        return is_given ? launch->setup.options[option] : 0;
    if (is_given) {
        session_choose(&app->session, slot, option, launch->setup.options[option]);
        return slot->choices[option];
    }
    bool is_level = game->levels && option == game->levels->option;
    if (launch->has_seed || (is_level && launch->setup.position[0]))
        return game->options[option].usual;
    if (is_level && slot->choices[option] > 0)
        session_choose(&app->session, slot, option, next_level(slot, slot->choices[option]));
    return slot->choices[option];
}

static Setup setup_for(App *app, GameSlot *slot) {
    const Launch *launch = &app->launch;
    Setup setup = launch->wanted ? launch->setup : (Setup){0};
    if (!launch->has_seed)
        setup.seed = random_fresh_seed();
    for (int i = 0; i < OPTION_LIMIT; i++)
        setup.options[i] = i < slot->game->option_count ? option_for(app, slot, launch, i) : 0;
    return setup;
}

void app_new_game(App *app, int game) {
    GameSlot *slot = &app->session.slots[game];
    Chooser chooser = app->launch.has_seed ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD;
    bool afresh = app->launch.wanted;
    Setup setup = setup_for(app, slot);
    app_enter(app, game);
    session_new_game(&app->session, slot, setup, chooser, afresh);
}

void app_deal(App *app, int option, int value, bool afresh) {
    for (int i = 0; i < OPTION_LIMIT && !app->launch.wanted; i++)
        app->launch.setup.options[i] = OPTION_UNSET;
    app->launch.wanted = true;
    app->launch.setup.options[option] = value;
    GameSlot *slot = app_slot(app);
    if (slot->game->imply_options)
        slot->game->imply_options(app->launch.setup.options);
    if (!slot->game->levels || option != slot->game->levels->option || value == 0 || afresh) {
        app_new_game(app, app->current);
        return;
    }
    Setup setup = setup_for(app, slot);
    app_enter(app, app->current);
    session_open_level(&app->session, slot, setup);
}

void app_continue_or_start(App *app, int game) {
    if (play_can_continue(&app->session.slots[game].play))
        app_enter(app, game);
    else
        app_new_game(app, game);
}

void app_sound(App *app, const char *cue) {
    if (app->cue_count == CUE_LIMIT)
        app_play_cues(app);
    if (cue && !app->preferences.muted && app->preferences.volume > 0)
        app->cues[app->cue_count++] = cue;
}

void app_play_cues(App *app) {
    // Loudness is heard roughly as the square of the setting.
    int volume = app->preferences.volume;
    for (int i = 0; i < app->cue_count; i++)
        speaker_play(app->speaker, app->cues[i], int_max(1, volume * volume / 100));
    app->cue_count = 0;
}

void app_follow(App *app, Outcome outcome) {
    session_follow(&app->session, app_slot(app), outcome);
    app_sound(app, outcome.cue);
}

void app_tell(App *app, const char *translatable) {
    app->notice = (Notice){NOTICE_PLAIN, .plain = translatable};
}

void app_tell_good_news(App *app, const char *translatable) {
    app->notice = (Notice){NOTICE_GOOD, .plain = translatable};
}

void app_withdraw(App *app, NoticeKind kind) {
    if (app->notice.kind == kind)
        app->notice.kind = NOTICE_NONE;
}

bool app_tick(App *app, Micros now) {
    GameSlot *slot = app_slot(app);
    Outcome outcome = play_tick(&slot->play, now);
    if (outcome.changed && slot->ghost.state)
        playback_step(&slot->ghost);
    app_follow(app, outcome);
    return outcome.changed;
}
