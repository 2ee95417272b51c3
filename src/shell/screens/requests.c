// What is asked of Orchard in words: by its own command line, by that of a second start, or by a
// friend's code that has been pasted.
#include "shell/screens/screens.h"
#include "shell/share.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

// Returns the path with its links followed, as far as it exists. The caller frees it with g_free.
static char *real_path_of(const char *path) {
    char *folder = g_path_get_dirname(path);
    char *name = g_path_get_basename(path);
    char *real = realpath(path, NULL);
    char *real_folder = realpath(folder, NULL);
    char *found =
        real ? g_strdup(real) : g_build_filename(real_folder ? real_folder : folder, name, NULL);
    free(real_folder);
    free(real);
    g_free(name);
    g_free(folder);
    return found;
}

Phrase request_address(const char *save) {
    char *real = real_path_of(save);
    char *whole = g_strconcat(g_get_host_name(), ":", real, NULL);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    Phrase address = phrase("_ORCHARD_SAVE_%s", digest);
    g_free(digest);
    g_free(whole);
    g_free(real);
    return address;
}

// A board opens where it was left, as any does. Nothing here chooses an option.
static void open_shared(App *app, const SharedGame *shared) {
    Session *session = &app->session;
    GameSlot *slot = &session->slots[shared->game];
    app_enter(app, shared->game);
    app_withdraw(app, NOTICE_CODE);
    if (shared->date) {
        session_open_day(session, slot, shared->date);
        if (!share_date(slot)) // the player has that date with another board than the friend
            session_open_board(session, slot, game_daily_setup(slot->game, shared->date));
    } else if (shared->level) {
        Setup setup = {.seed = random_fresh_seed()};
        memcpy(setup.options, slot->choices, sizeof setup.options);
        setup.options[slot->game->levels->option] = shared->level;
        session_open_level(session, slot, setup);
    } else {
        session_open_board(session, slot, shared->setup);
    }
    if (shared->result)
        session_set_challenge(session, slot, shared->result);
    if (shared->result && progress_day(&slot->progress, share_date(slot)).best &&
        play_standing(&slot->play).phase != PHASE_OVER)
        app->notice.kind = NOTICE_VERDICT;
}

void request_follow(App *app, const Arguments *arguments) {
    int game = arguments->game;
    app->launch = arguments->launch;
    if (arguments->code) {
        open_shared(app, &arguments->shared);
    } else if (game < 0 && app->launch.wanted) {
        app_show_menu(app);
    } else if (game >= 0 && app->launch.wanted) {
        app_new_game(app, game);
    } else if (game >= 0) {
        app_continue_or_start(app, game);
    }
    if (arguments->word_count > 0) // the flags also go for the game that the pictures will start
        app->launch = arguments->launch;
    for (int i = 0; i < arguments->word_count; i++)
        arrivals_add(app, arguments->words[i], "");
}

// A picture that has been read already lets its game be the first screen.
void request_follow_first(App *app) {
    Arguments rest = *app->arguments;
    if (app->first_picture) {
        rest.word_count = 0;
        arrivals_receive(app, app->first_picture);
    }
    if (app->arrivals.first) {
        app_ask(app, (Ask){.kind = ASK_WELCOME});
        act(app);
        return;
    }
    if (app->first_picture)
        app->notice.kind = NOTICE_IMPORT;
    request_follow(app, &rest);
}

void request_take_message(App *app, Bytes message) {
    Buffer request = {0};
    Arguments arguments;
    char **list = NULL;
    buffer_add(&request, message.data, message.size);
    if (message.size > 0 && arguments_read_request(&request, &arguments, &list, &(Error){""})) {
        request_follow(app, &arguments);
        // Whoever made the second start may delete its files as soon as that has exited.
        app->ui->holds_senders |= arguments.word_count > 0;
    }
    free(list);
    buffer_free(&request);
}

bool request_take_pasted(App *app, const char *text) {
    SharedGame shared = {0};
    CodeVerdict verdict = code_find(text, &shared);
    if (verdict == CODE_ABSENT)
        return false;
    if (share_refusal(verdict, shared.date).text[0])
        app->notice = (Notice){NOTICE_CODE, .verdict = verdict, .date = shared.date};
    else
        open_shared(app, &shared);
    return true;
}
