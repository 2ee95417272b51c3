// The manual's tables of controls must be those of the program. On a failure, the message has the
// text to paste.
#include "../check.h"
#include "games/common.h"
#include "games/game.h"

#include <glib.h>

typedef void Write(Buffer *text, const Command *command);

static void as_markdown(Buffer *text, const Command *command) {
    if (text->size == 0)
        buffer_add_text(text, "\n| To | Mouse | Keys |\n|---|---|---|\n");
    buffer_print(text, "| %s | %s | %s |\n", command->title, command->mouse ? command->mouse : "",
                 command->keys ? command->keys : "");
}

static void as_roff(Buffer *text, const Command *command) {
    if (command->keys)
        buffer_print(text, ".TP\n.B %s\n%s.\n", command->keys, command->title);
}

static void assert_has_table(const char *page, Write *write, CommandTable table, unsigned with,
                             unsigned without) {
    Buffer text = {0};
    for (const Command *row = table.rows; row < table.rows + table.count; row++)
        if ((row->flags & with) == with && !(row->flags & without))
            write(&text, row);
    const char *found = strstr(page, buffer_text(&text));
    if (!found || g_str_has_prefix(found + text.size, "|") ||
        g_str_has_prefix(found + text.size, ".TP"))
        fail_msg("this table is missing, or goes on:\n%s", buffer_text(&text));
    buffer_free(&text);
}

static void assert_lists_all(const char *path, Write *write) {
    static const unsigned places[] = {IN_GAME, ON_MENU, IN_REPLAY, IN_BROWSER};
    char *page = NULL;
    assert_true(g_file_get_contents(path, &page, NULL, NULL));
    for (int i = 0; i < COUNT(places); i++)
        assert_has_table(page, write, (CommandTable){common_commands, COMMON_COUNT}, places[i],
                         i ? IN_GAME : 0);
    for (int i = 0; i < game_count; i++)
        assert_has_table(page, write, games[i]->commands, 0, 0);
    g_free(page);
}

TEST(playing_lists_every_command) {
    assert_lists_all("docs/playing.md", as_markdown);
}

TEST(the_man_page_lists_every_key) {
    assert_lists_all("docs/orchard.6", as_roff);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_lists_every_command),
        cmocka_unit_test(the_man_page_lists_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
