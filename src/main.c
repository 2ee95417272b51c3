// Wiring: reads the command line, then runs a command or opens the window.
#include "shell/loop.h"
#include "store/settings.h"

#include <fcntl.h>
#include <locale.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int fail(const Error *error) {
    error_print(error);
    return EXIT_FAILURE;
}

static int export_save(const Arguments *arguments) {
    Session session;
    Error error;
    session_open(&session, arguments->database, STORE_READ);
    Trouble trouble = store_trouble(session.store);
    int status = EXIT_SUCCESS;
    if (trouble.kind) {
        error_set(&error, tr("Cannot open “%s”: %s."), store_path(session.store),
                  trouble_cause(trouble));
        status = fail(&error);
    } else {
        Buffer json = {0};
        session_describe(&session, &json);
        if (puts(buffer_text(&json)) < 0 || fflush(stdout) != 0)
            status = EXIT_FAILURE;
        if (store_loading_report(session.store, &error))
            error_print(&error);
        buffer_free(&json);
    }
    session_close(&session, &error);
    return status;
}

// The size is kept in units, so that it still fits after a change of Xft.dpi.
static Size remembered_size(App *app) {
    Store *store = app->session.store;
    return (Size){int_round(app->ui.scale *
                            settings_number(store, "window.width", 200, 16384, THEME_WINDOW_WIDTH)),
                  int_round(app->ui.scale * settings_number(store, "window.height", 150, 16384,
                                                            THEME_WINDOW_HEIGHT))};
}

static void remember_size(App *app, Size size) {
    settings_set_number(app->session.store, "window.width", int_round(size.width / app->ui.scale));
    settings_set_number(app->session.store, "window.height",
                        int_round(size.height / app->ui.scale));
}

static int run_window(const Arguments *arguments, const Import *picture) {
    Error error;
    AppWindow *window = window_connect(&error);
    if (!window)
        return fail(&error);
    Typesetter *typesetter = typesetter_new();
    App *app = memory_new(sizeof *app);
    app_open(app, arguments, typesetter);
    app->ui.scale = arguments->scale > 0 ? arguments->scale : window_preferred_scale(window);
    window_show(window, &(WindowSpec){remembered_size(app), arguments->geometry, "Orchard"});
    Size first_size = window_size(window);
    if (picture)
        app_receive(app, picture);
    else if (arguments->game >= 0 && !app->launch.wanted &&
             play_can_continue(&app->session.plays[arguments->game]))
        app_enter(app, arguments->game);
    else if (arguments->game >= 0)
        app_new_game(app, arguments->game);

    bool connected = loop_run(app, window, arguments->inspect);

    Size size = window_size(window);
    if (!arguments->geometry && !window_is_full_screen(window) &&
        (size.width != first_size.width || size.height != first_size.height))
        remember_size(app, size);
    window_hide(window);
    if (!app_close(app, &error))
        error_print(&error);
    free(app);
    typesetter_free(typesetter);
    window_free(window);
    if (connected)
        return EXIT_SUCCESS;
    error_set(&error, "%s", tr("the connection to the X display was lost"));
    return fail(&error);
}

static int play(const Arguments *arguments) {
    static const atomic_bool never_cancelled;
    // With a standard stream closed, the X connection or the save would be given its number.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return EXIT_FAILURE;
    memory_keep_freed();
    setlocale(LC_CTYPE, "");
    loop_prepare();
    Import *picture =
        arguments->picture ? import_new(arguments->game, arguments->picture, "") : NULL;
    if (picture)
        import_run(picture, &never_cancelled);
    int status =
        picture && picture->error.text[0] ? fail(&picture->error) : run_window(arguments, picture);
    import_free(picture);
    return status;
}

int main(int argc, char **argv) {
    Arguments arguments;
    Error error;
    int status = arguments_parse(argc, argv, &arguments, &error);
    if (status != EXIT_SUCCESS) {
        error_print(&error);
        return status;
    }
    switch (arguments.command) {
    case COMMAND_HELP:
        arguments_print_help();
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("orchard " ORCHARD_VERSION);
        return EXIT_SUCCESS;
    case COMMAND_EXPORT:
        return export_save(&arguments);
    case COMMAND_OF_GAME:
        return games[arguments.game]->commands->run(arguments.size, arguments.time_limit,
                                                    arguments.words, arguments.word_count);
    default:
        return play(&arguments);
    }
}
