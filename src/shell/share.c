#include "shell/share.h"

#include "base/calendar.h"
#include "base/language.h"
#include "base/numbers.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void write_command(const GameSlot *slot, Buffer *line) {
    const Game *game = slot->game;
    const Setup *setup = &slot->play.transcript.setup;
    buffer_print(line, "orchard %s", game->name);
    if (!play_standing(&slot->play).level) // a level is the same whatever the seed
        buffer_print(line, " --seed %" PRIu64, setup->seed);
    const char *lead = " --set ";
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (!option->live && !option->personal && setup->options[i] != option->usual) {
            buffer_print(line, "%s%s=%d", lead, option->name, setup->options[i]);
            lead = ",";
        }
    }
    if (setup->position[0])
        game->command_line->write_position(setup, line);
}

void share_write(const GameSlot *slot, const Album *album, Buffer *line) {
    const Game *game = slot->game;
    const Scoring *scoring = game->scoring;
    Scene scene = slot_scene(slot, album);
    Phrase result = phrase("%s: %d · %s", tr(scoring->title), play_standing(&slot->play).score,
                           phrase_hundredths(scene.elapsed).text);
    if (scoring->result)
        result = scoring->result(&scene);
    if (slot->play.daily && scoring->shares_day_by_date) {
        buffer_print(line, "Orchard · %s · %s · %s", tr(game->title),
                     calendar_text(play_date(&slot->play)).text, result.text);
        return;
    }
    buffer_print(line, "%s · %s · %s — ", tr(game->title),
                 scoring->mode_title(play_mode(&slot->play).text).text, result.text);
    write_command(slot, line);
}

static const char spaces[] = " \t\r\n";

// Cuts the next word off `*text`. Mail and chat programs turn straight quotes into curly ones.
static Passage next_word(const char **text) {
    static const char *const quotes[][2] = {{"'", "'"}, {"\"", "\""}, {"‘", "’"}, {"“", "”"}};
    const char *start = *text + strspn(*text, spaces);
    const char *end = *text = start + strcspn(start, spaces);
    for (int i = 0; i < COUNT(quotes); i++) {
        size_t opening = strlen(quotes[i][0]);
        const char *closing = strncmp(start, quotes[i][0], opening) == 0
                                  ? strstr(start + opening, quotes[i][1])
                                  : NULL;
        if (closing) {
            *text = closing + strlen(quotes[i][1]);
            return passage("%.*s", (int)(closing - start) - (int)opening, start + opening);
        }
    }
    return passage("%.*s", (int)(end - start), start);
}

// Adds the game's flags at the start of `text` to the request, up to the first word that is no
// flag.
static void take_flags(const Game *game, const char *text, Buffer *request) {
    enum { MOST_FLAGS = 16 };
    for (int i = 0; i < MOST_FLAGS; i++) {
        Passage flag = next_word(&text);
        FlagKind kind = arguments_flag_kind(game, flag.text);
        if (kind == NO_FLAG)
            return;
        bool value_follows = kind != OTHER_FLAG && !strchr(flag.text, '=');
        Passage value = value_follows ? next_word(&text) : (Passage){""};
        if (kind == FLAG_OF_GAME)
            buffer_pool(request,
                        value_follows ? passage("%s=%s", flag.text, value.text).text : flag.text);
    }
}

static bool is_launch(Buffer *request, Launch *launch) {
    Arguments arguments;
    char **list = NULL;
    bool valid =
        arguments_read_request(request, &arguments, &list, &(Error){""}) && arguments.launch.wanted;
    free(list);
    if (valid)
        *launch = arguments.launch;
    return valid;
}

// Reads the command in a shared line, from after the word "orchard". The sentence around it may
// have left a punctuation mark on the last value.
static int read_command(const char *text, Launch *launch) {
    enum { MOST_MARKS = 4 };
    int game = game_named(next_word(&text).text);
    if (game < 0 || !games[game]->scoring)
        return -1;
    Buffer request = {0};
    buffer_pool(&request, games[game]->name);
    take_flags(games[game], text, &request);
    bool valid = is_launch(&request, launch);
    for (int i = 0; !valid && i < MOST_MARKS && !g_ascii_isalnum(request.data[request.size - 2]);
         i++) {
        request.data[--request.size - 1] = '\0';
        valid = is_launch(&request, launch);
    }
    buffer_free(&request);
    return valid ? game : -1;
}

// Reads a shared line that has no command, from after "Orchard · ". It goes on with the game's
// title, in any language, and its date.
static int read_day(const char *text, Launch *launch) {
    enum { LONGEST_TITLE = 60 };
    const char *dot = g_strstr_len(text, LONGEST_TITLE, " · ");
    int date = dot ? calendar_read(dot + strlen(" · ")) : 0;
    if (!day_is_open(date, calendar_today()))
        return -1;
    for (int game = 0; game < game_count; game++) {
        if (games[game]->scoring && games[game]->scoring->shares_day_by_date) {
            *launch = (Launch){.date = date};
            return game;
        }
    }
    return -1;
}

int share_read(const char *text, Launch *launch) {
    static const char command[] = "orchard";
    static const char heading[] = "Orchard · ";
    enum { MOST_TRIES = 100 };
    int game = -1;
    for (int tries = 0; *text && game < 0 && tries < MOST_TRIES; text++) {
        if (strncmp(text, command, strlen(command)) == 0)
            game = read_command(text + strlen(command), launch);
        else if (strncmp(text, heading, strlen(heading)) == 0)
            game = read_day(text + strlen(heading), launch);
        else
            continue;
        tries++;
    }
    return game;
}
