// One suite over the table of games, and over the shell's Play with a real save.
#include "../check.h"
#include "base/random.h"
#include "games/inventory/inventory.h"
#include "games/puzzle/solver/solver.h"
#include "games/snake/snake.h"
#include "session/session.h"
#include "shell/play_save.h"
#include "shell/replay.h"

#include <unistd.h>

static Session session;
static Phrase folder, path;

static int open_save(void **fixture) {
    (void)fixture;
    folder = phrase("/tmp/orchard-test-XXXXXX");
    path = phrase("%s/save.db", mkdtemp(folder.text));
    session_open(&session, path.text, STORE_PLAY);
    return 0;
}

static int remove_save(void **fixture) {
    (void)fixture;
    return !session_close(&session, &(Error){""}) || unlink(path.text) || rmdir(folder.text);
}

static void restart(void) {
    Error report = {""};
    assert_true(session_close(&session, &report));
    session_open(&session, path.text, STORE_PLAY);
    store_loading_report(session.store, &report);
    assert_string_equal(report.text, "");
}

static Play *play_of(const char *name) {
    return &session.plays[game_named(name)];
}

// Any game's verbs are among these; a game refuses the rest.
static Move random_move(Random *random) {
    static const char verbs[] = "TTTTURDLGMMEEESPX";
    Move move = {.verb = verbs[random_below(random, COUNT(verbs) - 1)]};
    move.from = random_below(random, 9);
    move.to = random_below(random, 9);
    move.amount = 1 + random_below(random, 4);
    return move;
}

static uint64_t fingerprint(const Play *play) {
    Buffer json = {0};
    play_describe(play, false, NULL, &json);
    uint64_t hash = hash_text(hash_text(0, buffer_text(&play->log.verbs)), buffer_text(&json));
    buffer_free(&json);
    return hash;
}

static void play_randomly(Play *play, uint64_t seed, int moves) {
    Setup setup = game_usual_setup(play->game, seed);
    Random random = {seed};
    void *before = memory_new(play->game->state_size);
    play_start(play, &setup, RANKED);
    for (int i = 0; i < moves; i++) {
        memcpy(before, play->state, play->game->state_size);
        if (!play_move(play, random_move(&random)).changed)
            assert_memory_equal(before, play->state, play->game->state_size);
    }
    play_pause(play);
    free(before);
}

TEST(a_seed_and_moves_give_one_state_which_survives_a_restart) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        for (int game = 0; game < game_count; game++) {
            Play *play = &session.plays[game];
            play_randomly(play, seed, 8 * (int)seed);
            uint64_t first = fingerprint(play);
            play_randomly(play, seed, 8 * (int)seed);
            assert_int_equal(fingerprint(play), first);
            restart();
            assert_int_equal(fingerprint(play), first);
        }
    }
}

static void win_puzzle(uint64_t seed, int detours) {
    static const atomic_bool never_cancelled;
    Play *play = play_of("puzzle");
    play_start(play, &(Setup){seed, .options = {0, 3, 2}}, RANKED);
    const Board *board = &((const Puzzle *)play->state)->board;
    Solver solver = {0};
    Plan plan;
    solver_solve(&solver, board, (SearchLimit){NEVER, &never_cancelled}, &plan);
    for (int i = -detours; i < plan.length; i++) {
        play_move(play, (Move){.verb = board_verb_from(
                                   board, board_find(board, plan.tiles[int_max(i, 0)]))});
        if (i < 0)
            play_undo(play);
    }
    solver_free(&solver);
}

// Heads for the bonus whatever is in the way, so it eats a few and then loses.
static void play_snake(uint64_t seed) {
    Play *play = play_of("snake");
    play_start(play, &(Setup){seed, .options = {1, 0, 1}}, RANKED);
    const Snake *snake = play->state;
    play_move(play, (Move){.verb = SNAKE_GO});
    while (snake->phase == SNAKE_RUNNING) {
        Point to = {snake->bonus.x - snake->body[0].x, snake->bonus.y - snake->body[0].y};
        if (snake->heading % 2 ? to.y : to.x)
            play_move(play, (Move){.verb = "LRUD"[snake->heading % 2 ? 2 + (to.y > 0) : to.x > 0]});
        play_move(play, (Move){.verb = SNAKE_TICK});
    }
}

static int count_in_cells(const Inventory *inventory, int item) {
    int count = 0;
    for (int i = 0; i < INVENTORY_CELLS; i++)
        count += inventory->cells[i].item == item ? inventory->cells[i].count : 0;
    return count;
}

// Returns the number of records that were replayed.
static int replay_records(Play *play) {
    RecordTable table;
    records_load(session.store, play->game->name, play_standing(play).mode, &table);
    for (int i = 0; i < table.count; i++) {
        Replay replay;
        assert_true(replay_start(&replay, play, table.best[i].id));
        while (replay_is_running(&replay))
            replay_advance(&replay, replay.play.next_tick);
        assert_int_equal(play_standing(&replay.play).phase, PHASE_OVER);
        assert_int_equal(play_standing(&replay.play).score, table.best[i].score);
        replay_free(&replay);
    }
    return table.count;
}

static void collect(const char *game, int *won) {
    const Reward *reward = &play_of(game)->ending.reward;
    for (int i = 0; i < reward->count; i++)
        won[item_named(&session.items, reward->prizes[i].item)] += reward->prizes[i].count;
}

// The test keeps books of its own: what the end-of-game dialogs showed, and how much had been eaten
// at each step of the undo history.
TEST(fruit_is_never_lost_or_doubled) {
    enum { STEPS = 6000 };
    static int eaten[STEPS + 1][ITEM_LIMIT];
    int won[ITEM_LIMIT] = {0};
    int step = 0;
    Random random = {9};
    Play *play = play_of("inventory");
    play_start(play, &(Setup){0}, RANKED);
    for (int i = 0; i < STEPS; i++) {
        const Inventory *inventory = play->state;
        int choice = random_below(&random, 100);
        Move move = choice < 3 ? (Move){.verb = INVENTORY_EMPTY} : random_move(&random);
        int item = inventory->cells[move.from].item;
        if (choice < 70 && play_move(play, move).changed) {
            memcpy(eaten[step + 1], eaten[step], sizeof eaten[0]);
            eaten[++step][item] += move.verb == INVENTORY_EAT;
        } else if (choice >= 70 && choice < 93) {
            step += choice < 85 ? -play_undo(play).changed : play_redo(play).changed;
        } else if (choice == 93 || choice == 94) {
            win_puzzle(random_next(&random), 0);
            collect("puzzle", won);
        } else if (choice == 95 || choice == 96) {
            play_snake(random_next(&random));
            collect("snake", won);
        } else if (choice == 97) {
            replay_records(play_of("snake"));
        } else if (choice == 98) {
            restart();
        }
        for (int id = 0; id < ITEM_LIMIT; id++) {
            if (session.items.by_id[id].type != ITEM_HARVEST)
                continue;
            int basket = inventory_supply(play->state, &session.items, id);
            assert_true(basket >= 0);
            if (i == STEPS - 1) // the run has put every kind to the test
                assert_in_range(eaten[step][id], 1, won[id]);
            assert_int_equal(won[id], basket + count_in_cells(play->state, id) + eaten[step][id]);
        }
    }
}

TEST(stored_records_replay_to_the_same_scores) {
    for (uint64_t seed = 0; seed < 25; seed++) {
        win_puzzle(seed, (int)seed % 3);
        play_snake(seed);
    }
    restart();
    assert_int_equal(replay_records(play_of("puzzle")), RECORD_LIMIT);
    assert_int_equal(replay_records(play_of("snake")), RECORD_LIMIT);
}

TEST(the_table_keeps_the_ten_best_by_score_and_then_time) {
    static const int scores[] = {50, 40, 60, 40, 70, 80, 90, 91, 92, 93, 94, 45, 40};
    static const int places[] = {1, 1, 3, 1, 5, 6, 7, 8, 9, 10, 0, 3, 3};
    for (int i = 0; i < COUNT(scores); i++) {
        Result result = {"puzzle", "4x4", scores[i], true, false, i == 3 ? SECOND : 9 * SECOND,
                         0,        "[]",  ""};
        assert_int_equal(records_add(session.store, &result, &(Record){0}), places[i]);
    }
    RecordTable table;
    records_load(session.store, "puzzle", "4x4", &table);
    assert_int_equal(table.best[RECORD_LIMIT - 1].score, 91);
    assert_float_equal(table.recent_score, (92 + 93 + 94 + 45 + 40) / 5.0F, 0.001F);
}

TEST(ticks_do_not_drift_and_a_stall_is_not_made_up_for) {
    Play *play = play_of("snake");
    const Snake *snake = play->state;
    const Micros tick = SECOND / 8;
    play_start(play, &(Setup){1, .options = {1, 2, 0}}, RANKED);
    play_move(play, (Move){.verb = SNAKE_GO});
    Micros start = time_now();
    play_read_clock(play, start, true);
    for (int i = 1; i <= 8; i++) {
        assert_int_equal(play_deadline(play), start + i * tick);
        assert_false(play_tick(play, start + i * tick - 1).changed);
        play_read_clock(play, start + i * tick + 9 * MILLISECOND, true);
        assert_true(play_tick(play, start + i * tick + 9 * MILLISECOND).changed);
    }
    Micros late = start + 13 * tick;
    play_read_clock(play, late, true);
    assert_int_equal(play_tick(play, late).changed + play_tick(play, late).changed, 1);
    play_read_clock(play, late + 60 * SECOND, true);
    assert_false(play_tick(play, late + 60 * SECOND).changed);
    assert_true(snake->phase == SNAKE_PAUSED && snake->tick == 9 && play_deadline(play) == NEVER);
}

TEST(the_puzzle_clock_runs_from_the_first_move_while_attended) {
    Play *play = play_of("puzzle");
    play_start(play, &(Setup){1, {0, 2, 2}, "0 1 3 2"}, RANKED);
    play_read_clock(play, 1 * SECOND, true);
    play_read_clock(play, 3 * SECOND, true);
    play_move(play, (Move){.verb = 'U'});
    play_read_clock(play, 3 * SECOND, true);
    play_read_clock(play, 5 * SECOND, false);
    play_read_clock(play, 7 * SECOND, true);
    play_read_clock(play, 8 * SECOND, false);
    restart();
    assert_int_equal(play->elapsed, 3 * SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_seed_and_moves_give_one_state_which_survives_a_restart,
                                        open_save, remove_save),
        cmocka_unit_test_setup_teardown(fruit_is_never_lost_or_doubled, open_save, remove_save),
        cmocka_unit_test_setup_teardown(stored_records_replay_to_the_same_scores, open_save,
                                        remove_save),
        cmocka_unit_test_setup_teardown(the_table_keeps_the_ten_best_by_score_and_then_time,
                                        open_save, remove_save),
        cmocka_unit_test_setup_teardown(ticks_do_not_drift_and_a_stall_is_not_made_up_for,
                                        open_save, remove_save),
        cmocka_unit_test_setup_teardown(the_puzzle_clock_runs_from_the_first_move_while_attended,
                                        open_save, remove_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
