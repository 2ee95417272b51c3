// Does what has been asked for during a pass: the common commands, and the asks that a game's view
// has left in its scene.
#include "shell/screens/screens.h"

#include "base/calendar.h"
#include "base/language.h"
#include "shell/share.h"

static int subject(const App *app) {
    return app->menu_open ? app->picked : app->current;
}

static void play_today(App *app, int game) {
    if (games[game]->scoring) {
        app_open_day(app, game, calendar_today());
        return;
    }
    app_continue_or_start(app, game);
    Scene scene = app_scene(app, app_slot(app));
    games[game]->on_menu->today(&scene);
}

static void toggle_sound(App *app) {
    app->preferences.muted = !app->preferences.muted;
    session_set_number(&app->session, "muted", app->preferences.muted);
    if (!app->preferences.muted)
        speaker_check(app->speaker);
}

// The player has made a move or taken one back. An offer that was left unanswered goes with it.
static void follow_player(App *app, Outcome outcome) {
    app->acts++;
    if (outcome.changed) {
        app->arrivals.offered = false;
        app->offer = (Ask){0};
    }
    app_follow(app, outcome);
}

static void take_back(App *app, int way) {
    follow_player(app, play_undo(&app_slot(app)->play, way));
}

static void share(App *app) {
    share_write(app_slot(app), &app->ui->copied);
    app_tell_good_news(app, TRANSLATABLE("Copied to the clipboard."));
}

static void go_to_menu_or_back(App *app) {
    if (!app->menu_open)
        app_show_menu(app);
    else if (app_slot(app)->play.exists)
        app_enter(app, app->current);
}

static void run_command(App *app, int command) {
    switch (command) {
    case COMMON_UNDO:
        take_back(app, -1);
        break;
    case COMMON_REDO:
        take_back(app, 1);
        break;
    case COMMON_NEW:
        app_new_game(app, subject(app));
        break;
    case COMMON_OPTIONS:
        options_show(app);
        break;
    case COMMON_OPEN:
        browser_show(app);
        break;
    case COMMON_RECORDS:
        records_show(app, subject(app));
        break;
    case COMMON_HELP:
        help_show(app);
        break;
    case COMMON_SOUND:
        toggle_sound(app);
        break;
    case COMMON_RETRY:
        app_enter(app, app->current);
        session_retry(&app->session, app_slot(app));
        break;
    case COMMON_SHARE:
        share(app);
        break;
    case COMMON_MENU:
        app_show_menu(app);
        break;
    case COMMON_BACK:
        go_to_menu_or_back(app);
        break;
    case COMMON_DAILY:
        play_today(app, subject(app));
        break;
    case COMMON_CALENDAR:
        calendar_show(app, subject(app));
        break;
    case COMMON_SETTINGS:
        settings_show(app);
        break;
    case COMMON_FULL_SCREEN:
        app->ui->wants_full_screen_toggle = true;
        break;
    case COMMON_QUIT:
        app->ui->wants_quit = true;
        break;
    default: // the other commands are taken by their own screens or widgets
        break;
    }
}

void take_command_keys(App *app) {
    unsigned place = app->menu_open ? ON_MENU : IN_GAME;
    if (app_overlay(app))
        place = IN_OVERLAY;
    for (int i = 0; i < COMMON_ACTED_ON; i++)
        if (game_offers(games[subject(app)], &common_commands[i], place) &&
            command_pressed(app->ui, &common_commands[i]))
            run_command(app, i);
}

static void earn(App *app, const char *item) {
    Setup setup = {.seed = random_fresh_seed()};
    int game = game_paying(item, &setup);
    if (game < 0)
        return;
    app->sender = app->current;
    app_enter(app, game);
    session_start(&app->session, app_slot(app), setup, CHOSEN_BY_ORCHARD);
    app->on_errand = true;
    app->errand =
        phrase(tr(games[app->sender]->needs->wanted), item_title_of(&app->session.items, item));
    app->errand_try = app_slot(app)->try_id;
}

// Shows the pictures that have arrived, in their game.
static void welcome(App *app) {
    Arrivals *arrivals = &app->arrivals;
    Launch launch = app->launch;
    app_enter(app, arrivals->game);
    Scene scene = app_scene(app, app_slot(app));
    games[arrivals->game]->pictures->welcome(&scene, arrivals->first, arrivals->widget.text);
    if (scene.ask_count > 0 && scene.asks[0].kind == ASK_DEAL)
        app->launch = launch;
    app_ask_all(app, &scene);
    arrivals->offered = false;
}

// Replays the game that has just ended or, if the ask has one, a solution of its board.
static void watch(App *app, Ask ask) {
    GameSlot *slot = app_slot(app);
    Scene scene = app_scene(app, slot);
    if (ask.kind == ASK_SOLUTION) {
        scene.transcript = ask.solution;
        session_note_help(&app->session, slot, HELP_SOLUTION);
    } else {
        scene.studying = ask.value;
    }
    replay_show(app, slot->game, &scene);
}

// Answers the asks that put another game on the screen.
static void change_game(App *app, Ask ask) {
    GameSlot *slot = app_slot(app);
    switch (ask.kind) {
    case ASK_DAY:
        app_open_day(app, app->current, ask.value);
        break;
    case ASK_DEAL:
        app_deal(app, ask.option, ask.value, ask.afresh);
        break;
    case ASK_TAKE_UP:
        app_take_up(app, app->current, ask.value);
        break;
    case ASK_EARN:
        earn(app, app->session.items.by_id[ask.value].name);
        break;
    case ASK_RACE:
        app_enter(app, app->current);
        session_start_race(&app->session, slot, &slot->play.transcript);
        break;
    case ASK_NEXT_ROUND:
        app_enter(app, app->current);
        session_next_round(&app->session, slot);
        break;
    case ASK_REWIND:
        app_enter(app, app->current);
        session_rewind(&app->session, slot);
        break;
    case ASK_WELCOME:
        welcome(app);
        break;
    default: // only a replay seeks
        break;
    }
}

static void answer_one(App *app, Ask ask) {
    GameSlot *slot = app_slot(app);
    switch (ask.kind) {
    case ASK_MOVE:
        follow_player(app, play_move(&slot->play, ask.move));
        break;
    case ASK_COMMAND:
        run_command(app, ask.value);
        break;
    case ASK_HELPED:
        session_note_help(&app->session, slot, HELP_HINTS);
        break;
    case ASK_MAYBE_HELPED:
        session_note_possible_slip(&app->session, slot);
        break;
    case ASK_FORGIVE:
        session_forgive_slip(&app->session, slot);
        break;
    case ASK_CALENDAR:
        calendar_show(app, app->current);
        break;
    case ASK_CHOOSE:
        session_choose(&app->session, slot, ask.option, ask.value);
        if (app->offer.option == ask.option)
            app->offer = (Ask){0};
        break;
    case ASK_OFFER:
        if (session_is_first_time(&app->session,
                                  phrase("%s.offered-%d", slot->game->name, ask.about).text))
            app->offer = ask;
        break;
    case ASK_OVERLAY:
        game_overlay_show(app);
        break;
    case ASK_CLOSE:
        app_close_overlay(app);
        break;
    case ASK_EDIT_ITEM:
        item_editor_show(app, ask.value);
        break;
    case ASK_REMOVE_PICTURE:
        session_remove_picture(&app->session, ask.value);
        app_withdraw(app, NOTICE_IMPORT);
        break;
    case ASK_WATCH:
    case ASK_SOLUTION:
        watch(app, ask);
        break;
    default:
        change_game(app, ask);
        break;
    }
}

void act(App *app) {
    // Answering one ask may add others.
    for (int i = 0; i < app->ask_count; i++)
        answer_one(app, app->asks[i]);
    app->ask_count = 0;
}
