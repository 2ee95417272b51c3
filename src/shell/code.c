#include "shell/code.h"

#include "base/calendar.h"
#include "model/prefix.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = '1', BASE = 36, CHECK_LENGTH = 5, LARGEST_RESULT = 999999, LONGEST_CODE = 1024 };
enum { KIND_DAY = 'd', KIND_LEVEL = 'l', KIND_SEED = 's', KIND_POSITION = 'p' };

static const char prefix[] = "orchard-";
static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

// In a position, each of these is written as a z and its place here.
static const char escaped[] = " ,:/._-z";

// The remainder is by the largest prime that five digits hold. So one wrong character, or two
// neighbours exchanged, always changes it.
static uint64_t check_of(const char *text, size_t length) {
    enum { PRIME = 60466169, MULTIPLIER = 131 };
    uint64_t check = 0;
    for (size_t i = 0; i < length; i++)
        check = (check * MULTIPLIER + (uint8_t)text[i]) % PRIME;
    return check;
}

static void add_number(Buffer *text, uint64_t number, int least_length) {
    if (number >= BASE || least_length > 1)
        add_number(text, number / BASE, least_length - 1);
    buffer_add(text, &digits[number % BASE], 1);
}

static void add_field(Buffer *text, uint64_t number) {
    buffer_add_text(text, "-");
    add_number(text, number, 1);
}

void code_seal(Buffer *text, size_t start) {
    uint64_t check = check_of(text->data + start, text->size - start);
    buffer_add_text(text, "-");
    add_number(text, check, CHECK_LENGTH);
}

// Whether the option decides a free game's board or how it is played, for any player.
static bool is_shared(const Game *game, int option) {
    return !game->options[option].live && !game->options[option].personal &&
           !(game->levels && option == game->levels->option);
}

static void add_setup(Buffer *text, const Game *game, const Setup *setup) {
    add_field(text, setup->seed);
    buffer_add_text(text, "-");
    size_t start = text->size;
    for (int i = 0; i < game->option_count; i++)
        if (is_shared(game, i))
            add_number(text, (uint64_t)setup->options[i], 1);
    if (text->size == start) // no field may be empty
        buffer_add_text(text, "0");
    if (setup->position[0])
        buffer_add_text(text, "-");
    for (const char *letter = setup->position; *letter; letter++) {
        const char *special = strchr(escaped, *letter);
        buffer_print(text, special ? "z%c" : "%c", special ? digits[special - escaped] : *letter);
    }
}

static char kind_of(const SharedGame *shared) {
    if (shared->date || shared->level)
        return shared->date ? KIND_DAY : KIND_LEVEL;
    return shared->setup.position[0] ? KIND_POSITION : KIND_SEED;
}

void code_write(const SharedGame *shared, Buffer *text) {
    size_t start = text->size;
    buffer_print(text, "%s%c%c-%s", prefix, VERSION, kind_of(shared), games[shared->game]->name);
    if (shared->date || shared->level)
        buffer_print(text, "-%d", shared->date + shared->level);
    else
        add_setup(text, games[shared->game], &shared->setup);
    if (shared->result > 0 && shared->result <= LARGEST_RESULT)
        add_field(text, (uint64_t)shared->result);
    code_seal(text, start);
}

static bool read_number(const char *field, unsigned base, uint64_t most, uint64_t *number) {
    guint64 found = 0;
    bool valid = g_ascii_string_to_unsigned(field, base, 0, most, &found, NULL);
    *number = found;
    return valid;
}

static bool read_options(const Game *game, const char *field, Setup *setup) {
    const char *digit = field;
    for (int i = 0; i < game->option_count; i++) {
        if (!is_shared(game, i))
            continue;
        int value = *digit ? (int)(strchr(digits, *digit++) - digits) : -1;
        if (value < game->options[i].least || value > game->options[i].most)
            return false;
        setup->options[i] = value;
    }
    return !*digit || (digit == field && strcmp(field, "0") == 0);
}

static bool read_position(const Game *game, const char *field, Setup *setup) {
    size_t length = 0;
    for (; *field && length + 1 < sizeof setup->position; field++) {
        if (*field == 'z' && (field[1] < '0' || field[1] >= '0' + (int)strlen(escaped)))
            return false;
        setup->position[length++] = (char)(*field == 'z' ? escaped[*++field - '0'] : *field);
    }
    void *state = memory_new(game->rules->state_size);
    bool starts = !*field && game->command_line && game->rules->start(state, setup);
    free(state);
    return starts;
}

// Reads the fields that say which game of its kind it is. Returns how many those are, or 0 if they
// are not valid.
static int read_board(char kind, char **fields, int count, SharedGame *shared) {
    const Game *game = games[shared->game];
    uint64_t number = 0;
    if (kind == KIND_DAY && read_number(fields[0], 10, 99991231, &number))
        shared->date = calendar_read(calendar_text((int)number).text);
    if (kind == KIND_LEVEL && game->levels &&
        read_number(fields[0], 10, (uint64_t)game->levels->count, &number))
        shared->level = (int)number;
    if (kind != KIND_SEED && kind != KIND_POSITION)
        return shared->date || shared->level;
    if (count < 2 || !read_number(fields[0], BASE, UINT64_MAX, &number))
        return 0;
    shared->setup = game_usual_setup(game, number);
    if (!read_options(game, fields[1], &shared->setup))
        return 0;
    if (kind == KIND_SEED)
        return 2;
    return count > 2 && read_position(game, fields[2], &shared->setup) ? 3 : 0;
}

// `fields` are those between the prefix and the check digits.
static bool read_fields(char **fields, SharedGame *shared) {
    enum { HEAD = 2 }; // the version with the kind, and the game
    int count = (int)g_strv_length(fields);
    if (count <= HEAD || strlen(fields[0]) != 2 || fields[0][0] != VERSION)
        return false;
    *shared = (SharedGame){.game = game_named(fields[1])};
    if (shared->game < 0 || !games[shared->game]->scoring)
        return false;
    int used = HEAD + read_board(fields[0][1], fields + HEAD, count - HEAD, shared);
    uint64_t result = 0;
    bool has_result = count == used + 1 && read_number(fields[used], BASE, LARGEST_RESULT, &result);
    shared->result = (int)result;
    return used > HEAD && (count == used || has_result);
}

// Returns the length of the word at the start of `text`: letters and digits, with single hyphens
// between them.
static size_t word_length(const char *text) {
    size_t length = 0;
    while (length <= LONGEST_CODE && (g_ascii_isalnum(text[length]) ||
                                      (text[length] == '-' && g_ascii_isalnum(text[length + 1]))))
        length++;
    return length;
}

static CodeVerdict read_code(const char *text, SharedGame *shared) {
    size_t length = word_length(text);
    if (length <= strlen(prefix) + 1 + CHECK_LENGTH)
        return CODE_DAMAGED;
    char *word = g_ascii_strdown(text, (gssize)length);
    size_t body = length - 1 - CHECK_LENGTH;
    uint64_t check = 0;
    bool is_sound = word[body] == '-' && read_number(word + body + 1, BASE, UINT64_MAX, &check) &&
                    check == check_of(word, body);
    word[body] = '\0';
    char **fields = g_strsplit(word + strlen(prefix), "-", -1);
    CodeVerdict verdict = CODE_DAMAGED;
    if (is_sound)
        verdict = read_fields(fields, shared) ? CODE_FOUND : CODE_NEWER;
    g_strfreev(fields);
    g_free(word);
    return verdict;
}

static CodeVerdict find_as_written(const char *text, SharedGame *shared) {
    enum { MOST_TRIES = 1000 };
    CodeVerdict verdict = CODE_ABSENT;
    for (int tries = 0; *text && verdict != CODE_FOUND && tries < MOST_TRIES; text++) {
        if (g_ascii_strncasecmp(text, prefix, strlen(prefix)) != 0)
            continue;
        CodeVerdict next = read_code(text, shared);
        verdict = next == CODE_DAMAGED && verdict == CODE_NEWER ? verdict : next;
        tries++;
    }
    return verdict;
}

// Undoes what editors and messengers do to a hyphen: they set a dash or put a backslash before it,
// add invisible places to break the word, or wrap the line after it.
static Buffer with_plain_hyphens(const char *text) {
    static const char *const dashes[] = {"\\-",    "\u2010", "\u2011", "\u2012",
                                         "\u2013", "\u2014", "\u2212"};
    static const char *const unseen[] = {"\u00ad", "\u200b", "\u2060"};
    Buffer plain = {0};
    while (*text) {
        size_t dash = *text == '-' ? 1 : prefix_among(text, dashes, COUNT(dashes));
        size_t skipped = dash ? dash : prefix_among(text, unseen, COUNT(unseen));
        if (dash || !skipped)
            buffer_add(&plain, dash ? "-" : text, 1);
        text += skipped ? skipped : 1;
        char after_spaces = text[dash ? strspn(text, " ") : 0];
        if (dash && (after_spaces == '\r' || after_spaces == '\n'))
            text += strspn(text, "\r\n> ");
    }
    return plain;
}

CodeVerdict code_find(const char *text, SharedGame *shared) {
    CodeVerdict verdict = find_as_written(text, shared);
    if (verdict != CODE_FOUND) {
        Buffer plain = with_plain_hyphens(text);
        verdict = find_as_written(buffer_text(&plain), shared);
        buffer_free(&plain);
    }
    return verdict;
}
