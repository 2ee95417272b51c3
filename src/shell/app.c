#include "shell/app.h"

#include "base/random.h"
#include "store/item_table.h"
#include "store/settings.h"

#include <time.h>

static const char *const unranked_reasons[RANKING_COUNT] = {
    [UNRANKED_SEED] = TRANSLATABLE("a chosen seed"),
    [UNRANKED_POSITION] = TRANSLATABLE("a chosen board"),
    [UNRANKED_HINT] = TRANSLATABLE("hints were used"),
    [UNRANKED_RETRY] = TRANSLATABLE("a retry"),
    [UNRANKED_DAILY_AGAIN] = TRANSLATABLE("not the first try today"),
    [UNRANKED_EDITED] = TRANSLATABLE("the save was edited"),
};

void app_open(App *app, const Arguments *arguments, Typesetter *typesetter) {
    *app = (App){.launch = arguments->launch, .menu_open = true};
    session_open(&app->session, arguments->database, STORE_PLAY);
    Store *store = app->session.store;
    app->preferences =
        (Preferences){arguments->language ? arguments->language
                                          : language_named(settings_text(store, "language").text),
                      settings_number(store, "volume", 0, 100, 100),
                      arguments->mute || settings_number(store, "muted", 0, 1, 0),
                      settings_number(store, "motion", 0, 1, 1)};
    language_use(app->preferences.language);
    store_loading_report(store, &app->notice.message);
    app->gallery = gallery_new(item_table_fetch_picture, store);
    ui_init(&app->ui, typesetter, app->gallery);
    app->speaker = speaker_new();
    app->importer = worker_new(import_run, import_free);
}

bool app_close(App *app, Error *error) {
    bool saved = session_close(&app->session, error);
    worker_free(app->importer);
    speaker_free(app->speaker);
    replay_free(&app->replay);
    folder_free(&app->folder);
    ui_free(&app->ui);
    gallery_free(app->gallery);
    return saved;
}

Play *app_play(App *app) {
    return &app->session.plays[app->current];
}

bool app_is_covered(const App *app) {
    return app->menu_open || app->overlay != OVERLAY_NONE;
}

bool app_is_attended(const App *app) {
    return !app_is_covered(app) && !app->hidden;
}

void app_show(App *app, Overlay overlay) {
    if (app->overlay == OVERLAY_REPLAY)
        replay_free(&app->replay);
    app->overlay = overlay;
    app->list = (ListState){0};
    app->ui.unsettled = true;
}

void app_show_menu(App *app) {
    if (!app->menu_open)
        app->picked = app->current;
    app->menu_open = true;
    app_show(app, OVERLAY_NONE);
}

void app_enter(App *app, int game) {
    play_read_clock(app_play(app), time_now(), false);
    if (app->notice.offer.label) // it was about the game that is being left
        app->notice = (Notice){0};
    app->current = app->picked = game;
    app->menu_open = false;
    app->ui.layers[0].focus = 0;
    app_show(app, OVERLAY_NONE);
}

void app_new_game(App *app, int game) {
    Play *play = &app->session.plays[game];
    const Launch *launch = &app->launch;
    Setup setup = launch->wanted ? launch->setup : (Setup){0};
    Ranking ranking = setup.position[0] ? UNRANKED_POSITION : RANKED;
    if (launch->has_seed)
        ranking = UNRANKED_SEED;
    else
        setup.seed = random_fresh_seed();
    for (int i = 0; i < play->game->option_count; i++) {
        // A seed gives the same game on every machine, so it ignores the remembered options.
        if (launch->wanted && setup.options[i] != OPTION_UNSET)
            play_choose(play, i, setup.options[i]);
        else
            setup.options[i] = launch->has_seed ? play->game->options[i].usual : play->choices[i];
    }
    app->launch = (Launch){0};
    app_enter(app, game);
    play_start(play, &setup, ranking);
}

void app_daily_game(App *app, int game) {
    struct tm today = {0};
    gmtime_r(&(time_t){time(NULL)}, &today);
    app_enter(app, game);
    play_start_daily(app_play(app),
                     (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday);
}

void app_sound(App *app, Outcome outcome) {
    const Preferences *preferences = &app->preferences;
    // Loudness is heard roughly as the square of the setting.
    if (outcome.cue && !preferences->muted && preferences->volume > 0)
        speaker_play(app->speaker, outcome.cue,
                     int_max(1, preferences->volume * preferences->volume / 100));
}

Scene app_scene(App *app, const Play *play) {
    double progress = 1;
    if (play->last_tick && app->ui.now < play->next_tick)
        progress =
            (double)(app->ui.now - play->last_tick) / (double)(play->next_tick - play->last_tick);
    if (progress < 1 && app->ui.motion)
        ui_animate(&app->ui);
    return (Scene){.ui = &app->ui,
                   .state = play->state,
                   .view = play->view,
                   .items = play->items,
                   .setup = &play->setup,
                   .choices = play->choices,
                   .serial = play->serial,
                   .tick_progress = progress,
                   .elapsed = play->elapsed,
                   .best = play->best,
                   .unranked = play->ranking == RANKED ? NULL : tr(unranked_reasons[play->ranking]),
                   .daily = play->daily};
}

static void answer(App *app, Ask ask) {
    Play *play = app_play(app);
    Setup same = play->setup;
    switch (ask.kind) {
    case ASK_MOVE:
        app_sound(app, play_move(play, ask.move));
        break;
    case ASK_NEW_GAME:
        app_new_game(app, app->current);
        break;
    case ASK_RETRY:
        play_start(play, &same, UNRANKED_RETRY);
        break;
    case ASK_HELPED:
        play_unrank(play, UNRANKED_HINT);
        break;
    case ASK_CHOOSE:
        play_choose(play, ask.option, ask.value);
        if (app->launch.wanted && app->menu_open) // a PICTURE on the command line
            app->launch.setup.options[ask.option] = ask.value;
        if (app->notice.offer.label && app->notice.offer.option == ask.option)
            app->notice = (Notice){0};
        break;
    case ASK_OFFER:
        error_set(&app->notice.message, "%s", ask.text);
        app->notice.offer = ask;
        break;
    case ASK_EDIT_ITEM:
        app->edited_item = ask.value;
        app_show(app, OVERLAY_ITEM);
        break;
    }
}

void app_answer(App *app, const Scene *scene) {
    for (int i = 0; i < scene->ask_count; i++)
        answer(app, scene->asks[i]);
}

void app_import(App *app, const char *path, const char *widget) {
    int game = app->menu_open || !app_play(app)->game->pictures ? -1 : app->current;
    for (int i = 0; i < game_count && game < 0; i++)
        if (games[i]->pictures && games[i]->pictures->by_default)
            game = i;
    app->notice = (Notice){0};
    if (!path || game < 0) {
        error_set(&app->notice.message, "%s",
                  tr("Only a picture file on this computer can be dropped here."));
        return;
    }
    worker_start(app->importer, import_new(game, path, widget));
    app->importing = true;
}

void app_receive(App *app, const Import *import) {
    Session *session = &app->session;
    Scene scene = {0};
    Arrival arrival = {buffer_bytes(&import->png), import->title.text, import->widget.text};
    Error error = import->error;
    if (error.text[0] || !games[import->game]->pictures->receive(
                             &scene, session->store, &session->items, &arrival, &error)) {
        app->notice = (Notice){.message = error};
        return;
    }
    gallery_refresh(app->gallery);
    play_read_clock(app_play(app), time_now(), false);
    app->current = import->game;
    app_answer(app, &scene);
    app_enter(app, import->game);
}

bool app_advance(App *app, Micros now) {
    Import *import = app->importing ? worker_collect(app->importer) : NULL;
    bool received = import != NULL;
    if (import) {
        app->importing = false;
        app_receive(app, import);
        import_free(import);
    }
    Outcome outcome = app->overlay == OVERLAY_REPLAY ? replay_advance(&app->replay, now)
                                                     : play_tick(app_play(app), now);
    app_sound(app, outcome);
    return received || outcome.changed;
}

Micros app_deadline(App *app) {
    if (app->hidden)
        return NEVER;
    const Play *play = app->overlay == OVERLAY_REPLAY ? &app->replay.play : app_play(app);
    return time_earlier(app->ui.deadline, play_deadline(play));
}
