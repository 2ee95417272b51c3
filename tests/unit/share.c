// Every line that Share writes deals its game again, whatever stands around it.
#include "shell/share.h"

#include "../check.h"
#include "base/language.h"
#include "base/utf8.h"
#include "bonuses.h"
#include "games/puzzle/puzzle.h"
#include "model/assets.h"

static const Items items;
static const Album album;

static void add_position(const Game *game, Setup *setup) {
    if (strcmp(game->name, "cafe") == 0)
        strcpy(setup->position, "plum:2:jar,,,,apple,,,cherry, compote:l2.c/_a.");
    if (strcmp(game->name, "puzzle") != 0)
        return;
    Board board = board_shuffled(setup->options[PUZZLE_COLUMNS], setup->options[PUZZLE_ROWS], 1);
    Phrase tiles = {""};
    for (int cell = 0; cell < board_cells(&board); cell++)
        tiles = phrase("%s%s%d", tiles.text, cell ? " " : "", board.tiles[cell]);
    utf8_copy(setup->position, sizeof setup->position, tiles.text);
}

static Setup random_setup(const Game *game, Random *random) {
    Setup setup = game_usual_setup(game, random_next(random) >> random_below(random, 64));
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (random_below(random, 2))
            setup.options[i] =
                option->least + random_below(random, option->most - option->least + 1);
    }
    if (random_below(random, 3) == 0)
        add_position(game, &setup);
    return setup;
}

TEST(a_shared_line_deals_its_game) {
    static const char *const surroundings[][2] = {{"", ""},
                                                  {"Look at my orchard: ", "."},
                                                  {"> ", "\n> Can you beat it?"},
                                                  {"(`", "`)"},
                                                  {"«", "»!"}};
    Random random = {1};
    for (int trial = 0; trial < 3000 / THINNING; trial++) {
        int index = random_below(&random, game_count);
        const Game *game = games[index];
        if (!game->scoring)
            continue;
        language_use(language_named(trial % 2 ? "ru" : "en"));
        GameSlot slot = slot_new(game, &items);
        Setup setup = random_setup(game, &random);
        play_start(&slot.play, &setup);
        const char *const *around = surroundings[random_below(&random, COUNT(surroundings))];
        Buffer text = {0};
        buffer_add_text(&text, around[0]);
        share_write(&slot, &album, &text);
        buffer_add_text(&text, around[1]);

        Launch launch;
        assert_string_equal(share_read(text.data, &launch) == index ? text.data : "", text.data);
        for (int i = 0; i < OPTION_LIMIT; i++)
            if (launch.setup.options[i] == OPTION_UNSET)
                launch.setup.options[i] = game_usual_setup(game, 0).options[i];
        void *dealt = memory_new(game->rules->state_size);
        assert_true(game->rules->start(dealt, &launch.setup));
        if (index == game_named("snake")) {
            tidy_bonuses(dealt);
            tidy_bonuses(slot.play.state);
        }
        assert_memory_equal(dealt, slot.play.state, game->rules->state_size);
        free(dealt);
        buffer_free(&text);
        slot_free(&slot);
    }
}

TEST(only_a_game_and_its_own_flags_are_taken) {
    static const char *const refused[] = {"",
                                          "the orchard cafe is nice",
                                          "orchard export --seed 1",
                                          "orchard solve --size 3x3",
                                          "orchard inventory --cells apple",
                                          "orchard puzzle /etc/passwd",
                                          "orchard snake --db x",
                                          "orchard snake --seed $(reboot)",
                                          "orchard snake --help",
                                          "Orchard · Café · 2026-02-30",
                                          "Orchard · Café · 9999-01-01"};
    Launch launch;
    for (int i = 0; i < COUNT(refused); i++)
        assert_int_equal(share_read(refused[i], &launch), -1);
    assert_int_equal(share_read("orchard puzzle --db x --mute\n--board ‘1 2 0 3’", &launch),
                     game_named("puzzle"));
    assert_string_equal(launch.setup.position, "1 2 0 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_line_deals_its_game),
        cmocka_unit_test(only_a_game_and_its_own_flags_are_taken),
    };
    assets_learn_languages();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
