// Wiring: reads the command line, then runs a command or opens the window.
#include "media/decoder.h"
#include "media/picture.h"
#include "model/assets.h"
#include "shell/export.h"
#include "shell/program.h"
#include "shell/screens/screens.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int fail(const Error *error) {
    error_print(error);
    return EXIT_FAILURE;
}

static void open_first_screen(App *app, const Arguments *arguments, const Import *picture) {
    if (picture) {
        arrivals_receive(app, picture);
        if (!app->arrivals.first)
            app->notice.kind = NOTICE_IMPORT;
    }
    if (app->arrivals.first) {
        app_ask(app, (Ask){.kind = ASK_WELCOME});
        act(app);
    } else if (arguments->game >= 0 && app->launch.wanted) {
        app_new_game(app, arguments->game);
    } else if (arguments->game >= 0) {
        app_continue_or_start(app, arguments->game);
    }
    for (int i = 0; i < arguments->word_count && !picture; i++)
        arrivals_add(app, arguments->words[i], "");
}

static int run_window(const Arguments *arguments, const Import *picture) {
    Error error;
    Toolkit *toolkit = toolkit_open(&error);
    if (!toolkit)
        return fail(&error);
    App *app = memory_new(sizeof *app);
    app_open(app, arguments, toolkit_ui(toolkit));
    open_first_screen(app, arguments, picture);

    Program program = program_of(app, arguments);
    bool connected = toolkit_loop(toolkit, &program, &error);

    Error unsaved;
    program_remember_window(app, &program, toolkit);
    if (!app_close(app, &unsaved))
        error_print(&unsaved);
    free(app);
    toolkit_close(toolkit);
    return connected ? EXIT_SUCCESS : fail(&error);
}

// A game that outlasts New game may lack what its position needs. The save is only read for this.
static bool position_is_possible(const Arguments *arguments, Error *error) {
    const Setup *setup = &arguments->launch.setup;
    if (!setup->position[0] || !games[arguments->game]->rules->restart)
        return true;
    Session session;
    session_open(&session, arguments->database, STORE_READ);
    Play *play = &session.seats[arguments->game].play;
    bool possible = play->rules->restart(play->state, setup, play->items, error);
    session_close(&session, &(Error){""});
    return possible;
}

// Whether there is a folder among the pictures, or they are several and not all unreadable.
static bool has_more_to_open(const Arguments *arguments) {
    struct stat status;
    for (int i = 0; i < arguments->word_count; i++)
        if ((stat(arguments->words[i], &status) == 0 && S_ISDIR(status.st_mode)) ||
            (arguments->word_count > 1 && picture_can_load(arguments->words[i])))
            return true;
    return false;
}

static int play(const Arguments *arguments) {
    static const atomic_bool never_cancelled;
    // With a standard stream closed, the X connection or the save would be given its number.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return EXIT_FAILURE;
    signal(SIGXFSZ, SIG_IGN); // a file size limit is to be an error, not a death
    Error error;
    if (!position_is_possible(arguments, &error))
        return fail(&error);
    // One picture is read before the window opens, and several while it is up.
    Import *picture = NULL;
    if (arguments->word_count > 0 && !has_more_to_open(arguments)) {
        picture = import_new(arguments->words[0], false, arguments->game);
        import_run(picture, &never_cancelled);
    }
    bool unreadable = picture && !picture->png.size;
    if (unreadable)
        error = picture_error(picture->path, picture->cause);
    int status = unreadable ? fail(&error) : run_window(arguments, picture);
    import_free(picture);
    return status;
}

int main(int argc, char **argv) {
    Arguments arguments;
    Error error;
    if (decoder_is_child(argc, argv))
        decoder_serve(argv);
    error_name_program("orchard");
    assets_learn_languages();
    int status = arguments_parse(argc, argv, &arguments, &error);
    if (status != EXIT_SUCCESS) {
        error_print(&error);
        return status;
    }
    switch (arguments.task) {
    case TASK_HELP:
        arguments_print_help();
        return EXIT_SUCCESS;
    case TASK_VERSION:
        puts("orchard " ORCHARD_VERSION);
        return EXIT_SUCCESS;
    case TASK_EXPORT:
        return export_save(arguments.database);
    case TASK_OF_GAME:
        return games[arguments.game]->command_line->run(arguments.game_flags, arguments.words,
                                                        arguments.word_count);
    default:
        return play(&arguments);
    }
}
