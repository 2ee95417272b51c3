// Wiring: reads the command line, then runs a command or opens the window.
#include "media/decoder.h"
#include "media/picture.h"
#include "model/assets.h"
#include "shell/export.h"
#include "shell/program.h"
#include "shell/screens/screens.h"
#include "store/save_file.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int fail(const Error *error) {
    error_print(error);
    return EXIT_FAILURE;
}

// Whether a picture is one that only this process can read, such as its standard input.
static bool has_private_picture(const Arguments *arguments) {
    for (int i = 0; i < arguments->word_count; i++)
        if (g_str_has_prefix(arguments->words[i], "/dev/fd/") ||
            g_str_has_prefix(arguments->words[i], "/proc/self/") ||
            strcmp(arguments->words[i], "/dev/stdin") == 0)
            return true;
    return false;
}

// Names the flags that were for a window of this start's own.
static void report_unapplied(const Arguments *arguments) {
    Phrase flags =
        phrase("%s%s%s%s", arguments->language ? " --lang" : "", arguments->mute ? " --mute" : "",
               arguments->scale > 0 ? " --scale" : "", arguments->geometry ? " --geometry" : "");
    Error error;
    error_set(&error, tr("not applied, since Orchard is already running:%s"), flags.text);
    if (flags.text[0])
        error_print(&error);
}

// Gives the command line to the Orchard that holds the save. False if this one needs a window.
static bool hand_over(Toolkit *toolkit, const Arguments *arguments) {
    SaveFile save;
    if (arguments->inspect || has_private_picture(arguments) ||
        save_file_locate(&save, arguments->database).kind)
        return false;
    // The holder of a save that has just been deleted or replaced has no lock on what is there now.
    Phrase address = request_address(save.path);
    if (!save_file_in_use(save.path) && !toolkit_has_listener(toolkit, address.text))
        return false;
    Buffer request = {0};
    arguments_write_request(arguments, &request);
    bool is_taken = toolkit_send(toolkit, address.text, buffer_bytes(&request), 2 * SECOND);
    buffer_free(&request);
    if (is_taken && arguments->code) // Orchard 1.4 takes a code, and cannot read it
        is_taken = toolkit_wait_for_receiver(toolkit) != MAIL_UNCONFIRMED;
    if (is_taken)
        report_unapplied(arguments);
    return is_taken;
}

// Whoever has named the pictures may delete them after a success.
static int fail_for_unread_pictures(void) {
    Error error;
    error_set(&error, "%s", tr("Orchard was closed before it had read all the pictures"));
    return fail(&error);
}

static int run_window(const Arguments *arguments, const Import *picture) {
    Error error;
    Toolkit *toolkit = toolkit_open(&error);
    if (!toolkit)
        return fail(&error);
    if (hand_over(toolkit, arguments)) {
        MailState state =
            arguments->word_count > 0 ? toolkit_wait_for_receiver(toolkit) : MAIL_DONE;
        bool is_done = state == MAIL_DONE || state == MAIL_UNCONFIRMED;
        toolkit_close(toolkit);
        return is_done ? EXIT_SUCCESS : fail_for_unread_pictures();
    }
    App *app = memory_new(sizeof *app);
    app_open(app, arguments, picture, toolkit_ui(toolkit));
    if (!app->is_waiting)
        request_follow_first(app);

    Program program = program_of(app, arguments);
    bool connected = toolkit_loop(toolkit, &program, &error);

    bool never_took_pictures = app->is_waiting && arguments->word_count > 0;
    Error unsaved;
    program_remember_window(app, &program, toolkit);
    if (!app_close(app, &unsaved))
        error_print(&unsaved);
    free(app);
    toolkit_close(toolkit);
    if (!connected)
        return fail(&error);
    return never_took_pictures ? fail_for_unread_pictures() : EXIT_SUCCESS;
}

// In an endless game, a position from the command line may need items that the player lacks. The
// save is only read for this check.
static bool position_is_possible(const Arguments *arguments, Error *error) {
    const Setup *setup = &arguments->launch.setup;
    if (!setup->position[0] || !games[arguments->game]->rules->restart)
        return true;
    Session session;
    session_open(&session, arguments->database, STORE_READ);
    Play *play = &session.slots[arguments->game].play;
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

// A game that lacks a part is its programmer's mistake, which no player can meet.
static void check_games(void) {
    for (int i = 0; i < game_count; i++) {
        if (game_missing_part(games[i])) {
            fprintf(stderr, "orchard: game %d of the table lacks: %s\n", i + 1,
                    game_missing_part(games[i]));
            abort();
        }
    }
}

int main(int argc, char **argv) {
    Arguments arguments;
    Error error;
    if (decoder_is_child(argc, argv))
        decoder_serve(argv);
    error_name_program("orchard");
    check_games();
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
