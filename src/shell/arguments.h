// The command line. docs/scripting.md is its reference.
#pragma once

#include "base/language.h"
#include "shell/code.h"

typedef enum { TASK_PLAY, TASK_OF_GAME, TASK_EXPORT, TASK_HELP, TASK_VERSION } Task;

enum { OPTION_UNSET = -1 };

// What the command line says about the first new game of the run.
typedef struct {
    bool wanted, has_seed;
    Setup setup; // an option is OPTION_UNSET unless it was given
} Launch;

// What the command line asks for. Its strings are those of argv.
typedef struct {
    Task task;
    int game;     // index in `games`, or -1 for the main menu
    char **words; // those after the command word: pictures, or boards to solve
    int word_count;
    const char *database, *geometry;
    const char *seed, *options;              // the values of --seed and --set
    const char *game_flags[GAME_FLAG_LIMIT]; // the values of that game's own flags
    Language language;
    double scale; // 0 to follow Xft.dpi
    bool mute, inspect;
    Launch launch;
    const char *code; // the word that holds a shared game, or NULL
    SharedGame shared;
} Arguments;

// Reads the command line, and returns an exit status. It reorders `argv`, and chooses the language
// so that errors are in it.
int arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);

void arguments_print_help(void);

// Adds the words that ask for the same game and pictures, each with a zero byte after it. The
// pictures get paths from the root.
void arguments_write_request(const Arguments *arguments, Buffer *request);

// Reads the words that arguments_write_request wrote, as arguments_parse would, but leaves the
// language alone. The result points into `request`, and the caller frees `*list`. Returns false,
// with the error, if the words ask for no play.
bool arguments_read_request(Buffer *request, Arguments *arguments, char ***list, Error *error);
