#include "shell/arguments.h"

#include "base/numbers.h"
#include "shell/share.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DB, SEED, SET, LANG, SCALE, GEOMETRY, MUTE, INSPECT, HELP, VERSION, OWN_FLAG_COUNT };
enum { FLAG_LIMIT = OWN_FLAG_COUNT + GAME_LIMIT * GAME_FLAG_LIMIT };

static const Flag own_flags[OWN_FLAG_COUNT] = {
    [DB] = {"--db", "FILE",
            .help = TRANSLATABLE("the save; default $XDG_DATA_HOME/orchard/orchard.db")},
    [SEED] = {"--seed", "N",
              .help = TRANSLATABLE("a new game from this seed; only a level is ranked")},
    [SET] = {"--set", "NAME=N,...",
             .help = TRANSLATABLE("a new game with these options, as speed=2,walls=0")},
    [LANG] = {"--lang", "en|ru", .help = TRANSLATABLE("the language for this run")},
    [SCALE] = {"--scale", "F",
               .help = TRANSLATABLE("the size of the interface; default from Xft.dpi")},
    [GEOMETRY] = {"--geometry", "WxH[+X+Y]", .help = TRANSLATABLE("the window's size and place")},
    [MUTE] = {"--mute", .help = TRANSLATABLE("no sound in this run")},
    [INSPECT] = {"--inspect",
                 .help = TRANSLATABLE("describe each frame on standard output, as JSON")},
    [HELP] = {"--help", .help = TRANSLATABLE("show this help")},
    [VERSION] = {"--version", .help = TRANSLATABLE("show the version")},
};

// Every flag that there is, each name once: the shell's own, and then the games'.
typedef struct {
    const Flag *flags[FLAG_LIMIT];
    const char *values[FLAG_LIMIT]; // NULL unless it was given
    int count;
} FlagTable;

static int flag_count(const Game *game) {
    int count = 0;
    while (game->command_line && count < GAME_FLAG_LIMIT && game->command_line->flags[count].name)
        count++;
    return count;
}

// Returns the index of the flag that `word` names, or -1. The word may go on with "=VALUE".
static int flag_named(const FlagTable *table, const char *word) {
    size_t length = strcspn(word, "=");
    for (int i = 0; i < table->count; i++) {
        const Flag *flag = table->flags[i];
        if (strlen(flag->name) == length && strncmp(word, flag->name, length) == 0)
            return flag->value || !word[length] ? i : -1;
    }
    return strcmp(word, "-h") == 0 ? HELP : -1;
}

static FlagTable all_flags(void) {
    FlagTable table = {0};
    for (int i = 0; i < OWN_FLAG_COUNT; i++)
        table.flags[table.count++] = &own_flags[i];
    for (int game = 0; game < game_count; game++) {
        for (int i = 0; i < flag_count(games[game]); i++) {
            const Flag *flag = &games[game]->command_line->flags[i];
            if (flag_named(&table, flag->name) < 0)
                table.flags[table.count++] = flag;
        }
    }
    return table;
}

static void print_flags(const char *heading, const Flag *flags, int count) {
    if (count > 0)
        printf("\n%s\n", heading);
    for (int i = 0; i < count; i++)
        printf("  %-22s %s\n",
               phrase("%s %s", flags[i].name, flags[i].value ? flags[i].value : "").text,
               tr(flags[i].help));
}

void arguments_print_help(void) {
    printf("%s\n  orchard [OPTION...]\n", tr("Usage:"));
    for (int i = 0; i < game_count; i++) {
        const CommandLine *line = games[i]->command_line;
        printf("  orchard [OPTION...] %s%s\n", games[i]->name,
               i == game_with_album() ? " [PICTURE...]" : "");
        if (line && line->command)
            printf("  orchard [OPTION...] %s %s\n", line->command, line->operands);
    }
    puts("  orchard [OPTION...] CODE\n  orchard [OPTION...] export");
    print_flags(tr("Options:"), own_flags, OWN_FLAG_COUNT);
    for (int i = 0; i < game_count; i++)
        if (games[i]->command_line)
            print_flags(phrase("%s:", tr(games[i]->title)).text, games[i]->command_line->flags,
                        flag_count(games[i]));
}

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] && (word[1] < '0' || word[1] > '9');
}

// Sorts argv into the flags' values and the other words, which move to its front. Returns a word
// that is not a flag with its value, or NULL.
static const char *split(int argc, char **argv, FlagTable *table, Arguments *arguments) {
    const char *wrong = NULL;
    bool only_words = false;
    arguments->words = argv + 1;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        int flag = flag_named(table, word);
        if (only_words || !is_flag(word))
            arguments->words[arguments->word_count++] = word;
        else if (strcmp(word, "--") == 0)
            only_words = true;
        else if (flag >= 0 && !table->flags[flag]->value)
            table->values[flag] = word;
        else if (flag >= 0 && strchr(word, '='))
            table->values[flag] = strchr(word, '=') + 1;
        else if (flag >= 0 && i + 1 < argc)
            table->values[flag] = argv[++i];
        else if (!wrong)
            wrong = word;
    }
    return wrong;
}

static bool expects(int flag, const char *const *values, const char *wanted, Error *error) {
    return error_set(error, tr("%s needs %s, not “%s”"), own_flags[flag].name, wanted,
                     values[flag]);
}

static Phrase language_codes(void) {
    Phrase codes = phrase("%s", language_code(LANGUAGE_ENGLISH));
    for (Language next = LANGUAGE_ENGLISH + 1; next <= language_last(); next++)
        codes = phrase(next == language_last() ? tr("%s or %s") : "%s, %s", codes.text,
                       language_code(next));
    return codes;
}

static bool read_own_flags(const char *const *values, Arguments *arguments, Error *error) {
    if (values[DB] && !*values[DB])
        return expects(DB, values, tr("a file name"), error);
    if (values[LANG] && !arguments->language)
        return expects(LANG, values, language_codes().text, error);
    if (values[SEED] && !text_to_number(values[SEED], &arguments->launch.setup.seed))
        return expects(SEED, values, tr("a whole number from 0 to 18446744073709551615"), error);
    if (values[SCALE] && !text_to_decimal(values[SCALE], 0.5, 8, &arguments->scale))
        return expects(SCALE, values, tr("a number from 0.5 to 8"), error);
    if (values[GEOMETRY] && !toolkit_geometry_is_valid(values[GEOMETRY]))
        return expects(GEOMETRY, values, tr("a size such as 800x600 or 800x600+0+0"), error);
    arguments->database = values[DB];
    arguments->seed = values[SEED];
    arguments->options = values[SET];
    arguments->geometry = values[GEOMETRY];
    arguments->mute = values[MUTE];
    arguments->inspect = values[INSPECT];
    arguments->launch.has_seed = values[SEED];
    arguments->launch.wanted = values[SEED] || values[SET];
    return true;
}

static bool takes(const Game *game, const char *flag) {
    for (int i = 0; game && i < flag_count(game); i++)
        if (strcmp(game->command_line->flags[i].name, flag) == 0)
            return true;
    return false;
}

// Returns the first flag given that belongs to another game than `game`, which may be NULL.
static const char *foreign_flag(const FlagTable *table, const Game *game) {
    for (int i = OWN_FLAG_COUNT; i < table->count; i++)
        if (table->values[i] && !table->flags[i]->goes_anywhere &&
            !takes(game, table->flags[i]->name))
            return table->flags[i]->name;
    return NULL;
}

// With no command word, a game's own flags stand for the game.
static int game_of_flags(const FlagTable *table) {
    const char *first = foreign_flag(table, NULL);
    int found = -1;
    for (int i = 0; first && i < game_count; i++) {
        if (!foreign_flag(table, games[i]))
            return i;
        if (found < 0 && takes(games[i], first))
            found = i;
    }
    return found;
}

static bool read_command(const char *word, Arguments *arguments, Error *error) {
    for (int i = 0; i < game_count; i++) {
        const CommandLine *line = games[i]->command_line;
        if (line && line->command && strcmp(word, line->command) == 0) {
            arguments->game = i;
            arguments->task = TASK_OF_GAME;
            return true;
        }
    }
    arguments->game = game_named(word);
    if (strcmp(word, "export") == 0)
        arguments->task = TASK_EXPORT;
    else if (arguments->game < 0)
        return error_set(error, tr("unknown command “%s”; see --help"), word);
    if (arguments->word_count > 0 && arguments->game != game_with_album())
        return error_set(error, tr("unexpected argument “%s”; see --help"), arguments->words[0]);
    return true;
}

static bool read_game(const FlagTable *table, Arguments *arguments, Error *error) {
    const char *word = NULL;
    arguments->game = game_of_flags(table);
    // A path from the root is how "Open with" gives a picture.
    if (arguments->word_count > 0 && arguments->words[0][0] == '/') {
        word = games[game_with_album()]->name;
    } else if (arguments->word_count > 0) {
        word = *arguments->words++;
        arguments->word_count--;
    }
    if (word && !read_command(word, arguments, error))
        return false;
    const Game *game = arguments->game >= 0 ? games[arguments->game] : NULL;
    if (foreign_flag(table, game))
        return error_set(error, tr("%s does not go with “%s”"), foreign_flag(table, game),
                         word ? word : games[arguments->game]->name);
    arguments->launch.wanted |= foreign_flag(table, NULL) != NULL;
    for (int i = 0; game && i < flag_count(game); i++)
        arguments->game_flags[i] =
            table->values[flag_named(table, game->command_line->flags[i].name)];
    return true;
}

static bool read_option(const Game *game, char *text, Setup *setup, Error *error) {
    size_t length = strcspn(text, "=");
    const char *value = text + length + (text[length] == '=');
    text[length] = '\0';
    for (int i = 0; game && i < game->option_count; i++) {
        const Option *option = &game->options[i];
        uint64_t number = 0;
        if (strcmp(text, option->name) != 0)
            continue;
        if (!text_to_number(value, &number) || number < (uint64_t)option->least ||
            number > (uint64_t)option->most)
            return error_set(error, tr("--set: %s must be from %d to %d"), text, option->least,
                             option->most);
        setup->options[i] = (int)number;
        return true;
    }
    return error_set(error, tr("--set: “%s” is not an option of the game named"), text);
}

static int read_setup(const char *options, Arguments *arguments, Error *error) {
    const Game *game = arguments->game >= 0 ? games[arguments->game] : NULL;
    Setup *setup = &arguments->launch.setup;
    for (int i = 0; i < OPTION_LIMIT; i++)
        setup->options[i] = OPTION_UNSET;
    Phrase list = phrase("%s", options ? options : "");
    char *rest = NULL;
    for (char *item = strtok_r(list.text, ", ", &rest); item; item = strtok_r(NULL, ", ", &rest))
        if (!read_option(game, item, setup, error))
            return EXIT_USAGE;
    if (game && game->imply_options)
        game->imply_options(setup->options);
    if (game && arguments->task == TASK_PLAY && game->command_line)
        return game->command_line->configure(setup, arguments->game_flags, error);
    return EXIT_SUCCESS;
}

// Takes the first word if it holds a shared game. Returns an exit status.
static int read_code(const FlagTable *table, Arguments *arguments, Error *error) {
    bool is_word = arguments->word_count > 0 && arguments->words[0][0] != '/';
    CodeVerdict verdict =
        is_word ? code_find(arguments->words[0], &arguments->shared) : CODE_ABSENT;
    if (verdict == CODE_ABSENT)
        return EXIT_SUCCESS;
    if (arguments->word_count > 1 || arguments->launch.wanted || foreign_flag(table, NULL)) {
        error_set(error, "%s", tr("a code names its game by itself; see --help"));
        return EXIT_USAGE;
    }
    arguments->code = *arguments->words;
    arguments->word_count = 0;
    error_set(error, "%s", share_refusal(verdict, arguments->shared.date).text);
    return error->text[0] ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int parse(int argc, char **argv, bool sets_language, Arguments *arguments, Error *error) {
    FlagTable table = all_flags();
    const char *const *values = table.values;
    *arguments = (Arguments){0};
    const char *wrong = split(argc, argv, &table, arguments);
    arguments->language = values[LANG] ? language_named(values[LANG]) : LANGUAGE_AUTOMATIC;
    if (sets_language)
        language_use(arguments->language);
    if (wrong) {
        bool known = flag_named(&table, wrong) >= 0;
        error_set(error, known ? tr("%s needs a value") : tr("unknown option “%s”; see --help"),
                  wrong);
        return EXIT_USAGE;
    }
    if (values[HELP] || values[VERSION]) {
        arguments->task = values[HELP] ? TASK_HELP : TASK_VERSION;
        return EXIT_SUCCESS;
    }
    int status =
        read_own_flags(values, arguments, error) ? read_code(&table, arguments, error) : EXIT_USAGE;
    if (status != EXIT_SUCCESS)
        return status;
    if (!read_game(&table, arguments, error))
        return EXIT_USAGE;
    return read_setup(values[SET], arguments, error);
}

int arguments_parse(int argc, char **argv, Arguments *arguments, Error *error) {
    return parse(argc, argv, true, arguments, error);
}

static void write_flag(Buffer *request, const char *name, const char *value) {
    if (value) {
        buffer_pool(request, name);
        buffer_pool(request, value);
    }
}

void arguments_write_request(const Arguments *arguments, Buffer *request) {
    const Game *game = arguments->game >= 0 ? games[arguments->game] : NULL;
    write_flag(request, own_flags[SEED].name, arguments->seed);
    write_flag(request, own_flags[SET].name, arguments->options);
    for (int i = 0; game && i < flag_count(game); i++)
        write_flag(request, game->command_line->flags[i].name, arguments->game_flags[i]);
    if (game)
        buffer_pool(request, game->name);
    if (arguments->code)
        buffer_pool(request, arguments->code);
    char *folder = g_get_current_dir();
    for (int i = 0; i < arguments->word_count; i++) {
        if (!g_path_is_absolute(arguments->words[i]))
            buffer_print(request, "%s/", folder);
        buffer_pool(request, arguments->words[i]);
    }
    g_free(folder);
}

bool arguments_read_request(Buffer *request, Arguments *arguments, char ***list, Error *error) {
    int count = 1; // the first place is the program's name
    *list = memory_new((request->size + 2) * sizeof **list);
    for (size_t at = 0; at < request->size; at += strlen(request->data + at) + 1)
        (*list)[count++] = request->data + at;
    *error = (Error){""};
    return parse(count, *list, false, arguments, error) == EXIT_SUCCESS &&
           arguments->task == TASK_PLAY;
}
