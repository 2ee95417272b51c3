// Every game that can be shared comes back from its line, whatever chat and mail programs do to
// that; and no code that has been cut or altered deals another.
#include "shell/share.h"

#include "../check.h"
#include "base/calendar.h"
#include "base/language.h"
#include "base/utf8.h"
#include "bonuses.h"
#include "games/puzzle/puzzle.h"
#include "model/assets.h"

#include <glib.h>

static const Items items;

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

// Puts a game into a slot: a day that may have been finished, a level, or a free game.
static GameSlot random_game(const Game *game, Random *random) {
    GameSlot slot = slot_new(game, &items);
    int date = random_below(random, 4) == 0
                   ? calendar_days_before(20270601, random_below(random, 400))
                   : 0;
    Setup setup = date ? game_daily_setup(game, date) : random_setup(game, random);
    play_start(&slot.play, &setup);
    slot.play.daily = date;
    if (date && random_below(random, 2))
        progress_put_day(&slot.progress, (Day){date, true, 1 + random_below(random, 600), .par = 1},
                         true);
    return slot;
}

static void replace_all(Buffer *text, const char *old, const char *new) {
    char **parts = g_strsplit(buffer_text(text), old, -1);
    char *joined = g_strjoinv(new, parts);
    buffer_clear(text);
    buffer_add_text(text, joined);
    g_free(joined);
    g_strfreev(parts);
}

static void mangle(Buffer *text, Random *random) {
    static const char *const changes[][2] = {
        {"--", "—"}, {" ", "\u00a0"}, {" ", "\r\n> "}, {"'", "’"}, {"orchard-", "Orchard-"}};
    static const char *const endings[] = {"", ".", "🍎🐍", "`)", "»!", "-- Anna", "\n> orchard-"};
    for (int i = 0; i < COUNT(changes); i++)
        if (random_below(random, 3) == 0)
            replace_all(text, changes[i][0], changes[i][1]);
    for (size_t i = random_below(random, 4) ? text->size : 0; i < text->size; i++)
        text->data[i] = g_ascii_toupper(text->data[i]);
    buffer_add_text(text, endings[random_below(random, COUNT(endings))]);
}

static void assert_is_game_of(const GameSlot *slot, SharedGame shared) {
    const Game *game = slot->game;
    assert_ptr_equal(games[shared.game], game);
    assert_int_equal(shared.date, play_date(&slot->play));
    assert_int_equal(shared.level, play_standing(&slot->play).level);
    assert_int_equal(shared.result, progress_day(&slot->progress, shared.date).best);
    if (shared.date || shared.level)
        return;
    void *dealt = memory_new(game->rules->state_size);
    assert_true(game->rules->start(dealt, &shared.setup));
    if (shared.game == game_named("snake")) {
        tidy_bonuses(dealt);
        tidy_bonuses(slot->play.state);
    }
    assert_memory_equal(dealt, slot->play.state, game->rules->state_size);
    free(dealt);
}

static void assert_damage_is_refused(const char *code, Random *random) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789-";
    SharedGame shared;
    int length = (int)strlen(code);
    int at = (int)strlen("orchard-") + random_below(random, length - (int)strlen("orchard-"));
    Passage altered = passage("%s", code);
    altered.text[at] = letters[random_below(random, COUNT(letters) - 1)];
    if (altered.text[at] != code[at])
        assert_int_equal(code_find(altered.text, &shared), CODE_DAMAGED);
    assert_int_equal(code_find(passage("%.*s", at, code).text, &shared), CODE_DAMAGED);
    assert_int_equal(code_find(passage("%.*s%s", at, code, code + at + 1).text, &shared),
                     CODE_DAMAGED);
    assert_int_equal(code_find(passage("%.*s\n%s", at, code, code + at).text, &shared),
                     CODE_DAMAGED);
}

TEST(a_shared_game_comes_back_from_its_code_and_from_no_damaged_one) {
    Random random = {1};
    for (int trial = 0; trial < 6000 / THINNING; trial++) {
        const Game *game = games[random_below(&random, game_count)];
        if (!game->scoring)
            continue;
        language_use(language_named(trial % 2 ? "ru" : "en"));
        GameSlot slot = random_game(game, &random);
        Buffer text = {0};
        share_write(&slot, &text);
        const char *code = strrchr(text.data, ' ') + 1;
        assert_true(g_regex_match_simple("^orchard(-[a-z0-9]+)+$", code, 0, 0));
        assert_true(strlen(code) <= 48 || slot.play.transcript.setup.position[0]);
        assert_damage_is_refused(code, &random);

        SharedGame shared;
        mangle(&text, &random);
        assert_string_equal(code_find(text.data, &shared) == CODE_FOUND ? text.data : "",
                            text.data);
        assert_is_game_of(&slot, shared);
        buffer_free(&text);
        slot_free(&slot);
    }
}

TEST(the_longest_codes_without_a_position_have_48_characters) {
    const struct {
        const char *game;
        int result;
    } longest[] = {{"snake", 26 * 26}, {"puzzle", 999999}, {"cafe", 999999}};
    for (int i = 0; i < COUNT(longest); i++) {
        int game = game_named(longest[i].game);
        Buffer code = {0};
        code_write(&(SharedGame){game, .setup = game_usual_setup(games[game], UINT64_MAX),
                                 .result = longest[i].result},
                   &code);
        assert_in_range(code.size, 1, 48);
        buffer_free(&code);
    }
}

// The layout is public, so the manual's examples must go on meaning what it says.
TEST(the_codes_in_the_manual_are_read_as_it_says) {
    SharedGame shared;
    assert_int_equal(code_find("orchard-1d-puzzle-20270113-1g-06vae", &shared), CODE_FOUND);
    assert_true(shared.game == game_named("puzzle") && shared.date == 20270113 &&
                shared.result == 52);
    assert_int_equal(code_find("orchard-1l-cafe-40-v92mb", &shared), CODE_FOUND);
    assert_true(shared.game == game_named("cafe") && shared.level == 40 && shared.result == 0);
    assert_int_equal(code_find("orchard-1s-snake-rs-11110001-myr9x", &shared), CODE_FOUND);
    assert_true(shared.setup.seed == 1000 && shared.setup.options[SNAKE_WRAP] == 1);
    assert_int_equal(code_find("orchard-1p-puzzle-0-220-1z02z00z03-gwz52", &shared), CODE_FOUND);
    assert_string_equal(shared.setup.position, "1 2 0 3");
    assert_int_equal(code_find("orchard-2d-cafe-20270113-1ti9r", &shared), CODE_NEWER);
    assert_int_equal(code_find("orchard snake --seed 7", &shared), CODE_ABSENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_game_comes_back_from_its_code_and_from_no_damaged_one),
        cmocka_unit_test(the_longest_codes_without_a_position_have_48_characters),
        cmocka_unit_test(the_codes_in_the_manual_are_read_as_it_says),
    };
    assets_learn_languages();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
