// One suite over the table of games, and over the session with a real save.
#include "../check.h"
#include "bonuses.h"
#include "games/cafe/cafe.h"
#include "games/inventory/inventory.h"
#include "games/puzzle/review.h"
#include "games/puzzle/solver/solver.h"
#include "games/snake/snake.h"
#include "saved_session.h"
#include "session/session.h"

#include <sched.h>

// A copy of the state, less what only serves to animate the last move or lies beyond a count. The
// caller frees it.
static void *essence_of(const GameSlot *slot) {
    size_t size = slot->game->rules->state_size;
    void *state = memcpy(memory_new(size), slot->play.state, size);
    Cafe *cafe = slot == slot_of("cafe") ? state : NULL;
    Snake *snake = slot == slot_of("snake") ? state : NULL;
    for (int i = 0; cafe && i < GUEST_LIMIT; i++) {
        cafe->guests[i].just_served = false;
        cafe->guests[i].served_at = (Order){0};
    }
    for (int i = 0; snake && i < 2; i++)
        snake->runners[i].vacated = (Cell){0};
    if (snake)
        tidy_bonuses(snake);
    return state;
}

static void assert_state_is(const GameSlot *slot, const void *expected) {
    void *found = essence_of(slot);
    assert_memory_equal(found, expected, slot->game->rules->state_size);
    free(found);
}

static Setup random_setup(const Game *game, uint64_t seed) {
    Setup setup = {.seed = seed};
    Random random = {seed};
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] =
            game->options[i].least +
            random_below(&random, int_min(game->options[i].most - game->options[i].least + 1, 5));
    return setup;
}

static void play_randomly(GameSlot *slot, Setup setup, int moves) {
    const Rules *rules = slot->game->rules;
    Random random = {setup.seed};
    void *before = memory_new(rules->state_size);
    session_start(&session, slot, setup, CHOSEN_BY_SEED);
    for (int i = 0; i < moves; i++) {
        memcpy(before, slot->play.state, rules->state_size);
        if (!make(slot, rules->any_move(&random)))
            assert_memory_equal(before, slot->play.state, rules->state_size);
    }
    play_pause(&slot->play);
    free(before);
}

static void assert_round_trip(GameSlot *slot, Setup setup, int moves) {
    play_randomly(slot, setup, moves);
    void *first = essence_of(slot);
    play_randomly(slot, setup, moves);
    assert_state_is(slot, first);
    restart();
    assert_state_is(slot, first);
    assert_true(slot->game->is_endless || play_is_faithful(&slot->play));
    free(first);
}

TEST(a_seed_and_moves_give_one_state_which_survives_a_restart) {
    for (GameSlot *slot = session.slots; slot < session.slots + game_count; slot++)
        for (uint64_t seed = 0; seed < 24; seed++)
            assert_round_trip(slot, random_setup(slot->game, seed), 5 * (int)seed);
}

TEST(every_level_survives_a_restart) {
    for (GameSlot *slot = session.slots; slot < session.slots + game_count; slot++) {
        const Levels *levels = slot->game->levels;
        for (int level = levels ? levels->count : 0; level > 0; level -= THINNING) {
            Setup setup = game_usual_setup(slot->game, (uint64_t)level);
            setup.options[levels->option] = level;
            assert_round_trip(slot, setup, 20 + level % 40);
        }
    }
}

TEST(no_game_half_exists) {
    for (int i = 0; i < game_count; i++)
        assert_null(game_missing_part(games[i]));
    Game unscored = *games[game_named("snake")];
    unscored.scoring = NULL;
    assert_string_equal(game_missing_part(&unscored), "scoring, mode and name_board");
    Rules sizeless = *games[0]->rules;
    Game unsized = *games[0];
    sizeless.state_size = 0;
    unsized.rules = &sizeless;
    assert_string_equal(game_missing_part(&unsized), "version and state_size");
    Game neither = *games[game_named("inventory")];
    neither.is_endless = false;
    assert_non_null(game_missing_part(&neither));
}

static Plan shortest(const Board *board) {
    static const atomic_bool never_cancelled;
    Solver solver = {0};
    Plan plan;
    solver_solve(&solver, board, (SearchLimit){NEVER, &never_cancelled}, &plan);
    solver_free(&solver);
    return plan;
}

static void win_puzzle(uint64_t seed, int detours) {
    GameSlot *slot = slot_of("puzzle");
    session_start(&session, slot, (Setup){seed, .options = {0, 3, 2}}, CHOSEN_BY_ORCHARD);
    const Board *board = &((const Puzzle *)slot->play.state)->board;
    Plan plan = shortest(board);
    for (int i = plan.length > 1 ? -detours : 0; i < plan.length; i++) {
        make(slot,
             (Move){.verb = board_verb_from(board, board_find(board, plan.tiles[int_max(i, 0)]))});
        if (i < 0)
            play_undo(&slot->play, -1);
    }
}

static void play_snake(uint64_t seed, int until_score) {
    session_start(&session, slot_of("snake"), (Setup){seed, .options = {1, 0, 1}},
                  CHOSEN_BY_ORCHARD);
    run_snake(until_score);
}

static RecordTable table_of(const GameSlot *slot, bool by_time) {
    RecordTable table;
    Phrase mode = play_mode(&slot->play);
    records_load(session.store, (Category){slot->game->name, mode.text}, by_time, &table);
    return table;
}

// Returns the number of records that were replayed.
static int replay_records(const GameSlot *slot) {
    RecordTable table = table_of(slot, false);
    const Rules *rules = slot->game->rules;
    for (int i = 0; i < table.count; i++) {
        Transcript transcript = {0};
        assert_true(session_read_record(&session, slot->game, table.best[i].id, &transcript));
        Playback playback = playback_new(rules, &transcript, &session.items);
        playback_seek(&playback, transcript.count);
        playback_seek(&playback, transcript.count / 2);
        while (!playback_is_over(&playback))
            playback_step(&playback);
        assert_int_equal(rules_standing(rules, playback.state).phase, PHASE_OVER);
        assert_int_equal(rules_standing(rules, playback.state).score, table.best[i].score);
        playback_free(&playback);
        transcript_free(&transcript);
    }
    return table.count;
}

// The test's own books: what has left the game and entered it, at each step of the undo history.
typedef struct {
    int eaten[ITEM_LIMIT], spent[ITEM_LIMIT], made[ITEM_LIMIT];
    int day, served, trees;
} Books;

enum { STEPS = 9000 };
static Books books[10 * STEPS];
static int page;

static void make_in_inventory(Move move) {
    GameSlot *slot = slot_of("inventory");
    const Inventory before = *(const Inventory *)slot->play.state;
    if (!make(slot, move))
        return;
    Books *now = &books[++page];
    *now = now[-1];
    if (move.verb == INVENTORY_EAT)
        now->eaten[before.cells[move.from].item]++;
    for (int i = 0; i < GRID_CELLS && move.verb == INVENTORY_COOK; i++)
        now->spent[before.cells[i].item]++;
    if (move.verb == INVENTORY_COOK)
        now->made[move.from]++;
    if (move.verb == INVENTORY_SERVE) {
        now->spent[item_named(&session.items, recipe_ordered(move.to, move.from)->dish)]++;
        now->served = now->day == move.to ? now->served + 1 : 1;
        now->day = move.to;
        now->trees += now->served == ORDER_COUNT;
    }
}

static void cook_and_serve(int date, int order) {
    const Recipe *recipe = recipe_ordered(date, order);
    make_in_inventory((Move){.verb = INVENTORY_EMPTY});
    for (int i = 0; i < GRID_CELLS; i++)
        if (recipe->pattern[i])
            make_in_inventory(
                (Move){INVENTORY_TAKE, item_named(&session.items, recipe->pattern[i]), i, 1});
    make_in_inventory((Move){INVENTORY_COOK, item_named(&session.items, recipe->dish), 0, 1});
    make_in_inventory((Move){INVENTORY_SERVE, order, date, 0});
}

static void collect(const char *game, int *won) {
    const Reward *reward = &slot_of(game)->earned.reward;
    for (int i = 0; i < reward->count; i++)
        won[item_named(&session.items, reward->prizes[i].item)] += reward->prizes[i].count;
}

static void assert_books_balance(const int *won) {
    const Inventory *inventory = slot_of("inventory")->play.state;
    const Books *now = &books[page];
    for (int id = 0; id < ITEM_LIMIT; id++) {
        const Item *item = &session.items.by_id[id];
        if (item->type != ITEM_HARVEST && item->type != ITEM_DISH)
            continue;
        int basket = inventory_supply(inventory, &session.items, id);
        int from_trees = strcmp(item->name, "golden-apple") == 0 ? now->trees : 0;
        assert_true(basket >= 0);
        assert_int_equal(won[id] + from_trees + now->made[id],
                         basket + inventory_in_cells(inventory, id) + now->eaten[id] +
                             now->spent[id]);
    }
}

TEST(nothing_finite_is_ever_lost_or_doubled) {
    int won[ITEM_LIMIT] = {0};
    Random random = {9};
    GameSlot *slot = slot_of("inventory");
    session_start(&session, slot, (Setup){0}, CHOSEN_BY_ORCHARD);
    for (int i = 0, date = 20270101; i < STEPS; i++) {
        int choice = random_below(&random, 100);
        if (choice < 55) {
            Move move = slot->game->rules->any_move(&random);
            move.from += move.verb == INVENTORY_TAKE && choice < 10 ? 32 : 0; // a dish
            make_in_inventory(move);
        } else if (choice < 65) {
            cook_and_serve(date, random_below(&random, ORDER_COUNT));
        } else if (choice < 88) {
            int way = choice < 79 ? -1 : 1;
            page += way * play_undo(&slot->play, way).changed;
        } else if (choice < 91) {
            win_puzzle(random_next(&random), 0);
            collect("puzzle", won);
        } else if (choice < 97) {
            play_snake(random_next(&random), INT32_MAX);
            collect("snake", won);
        } else if (choice == 97) {
            date++;
        } else if (choice == 98 && i % 2) {
            restart();
        }
        assert_books_balance(won);
    }
    for (int id = 0; id < ITEM_LIMIT; id++) // the run has put every fruit to the test
        assert_true(session.items.by_id[id].type != ITEM_HARVEST || books[page].eaten[id] > 0);
    assert_true(books[page].trees > 5);
}

static int fruit_won(void) {
    int total = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        total += id == item_named(&session.items, "golden-apple") ? 0 : session.items.by_id[id].won;
    return total;
}

TEST(a_replaced_round_pays_once_even_if_it_is_brought_back) {
    GameSlot *slot = slot_of("snake");
    uint64_t seed = 0;
    do {
        session_start(&session, slot, (Setup){++seed, .options = {1, 2, 0}}, CHOSEN_BY_ORCHARD);
        run_snake(2);
    } while (!play_can_continue(&slot->play));
    int before = fruit_won();
    for (int time = 0; time < 2; time++) {
        session_new_game(&session, slot, (Setup){0}, CHOSEN_BY_ORCHARD, false);
        assert_int_equal(fruit_won(), before + 2);
        assert_true(session_take_up(&session, slot, slot->offered_try));
        restart();
    }
    run_snake(INT32_MAX);
    assert_int_equal(fruit_won(), before + play_standing(&slot->play).score);
    assert_int_equal(slot->play.ranking, RANKED);
}

TEST(stored_records_replay_to_the_same_scores) {
    for (uint64_t seed = 0; seed < 25; seed++) {
        win_puzzle(seed, (int)seed % 3);
        play_snake(seed, INT32_MAX);
    }
    restart();
    assert_int_equal(replay_records(slot_of("puzzle")), RECORD_LIMIT);
    assert_int_equal(replay_records(slot_of("snake")), RECORD_LIMIT);
}

static RecordTable with_results(const int (*results)[2], int count, bool by_time) {
    Category category = {"puzzle", "4x4"};
    RecordTable table;
    for (int i = 0; i < count; i++)
        records_add(session.store, category,
                    (RecordEntry){results[i][0], results[i][1] * SECOND, ENDED_RANKED,
                                  .lowest_wins = true, .timed = true},
                    &slot_of("puzzle")->play.transcript);
    restart();
    records_load(session.store, category, by_time, &table);
    return table;
}

TEST(the_ten_best_by_score_and_by_time_are_kept_with_the_averages) {
    static const int results[][2] = {{50, 30}, {40, 31}, {60, 32}, {40, 20}, {70, 34},
                                     {80, 35}, {90, 36}, {91, 37}, {92, 38}, {93, 39},
                                     {94, 5},  {45, 90}, {40, 42}};
    RecordTable table = with_results(results, COUNT(results), false);
    assert_true(table.best[0].score == 40 && table.best[0].elapsed == 20 * SECOND);
    assert_int_equal(table.best[RECORD_LIMIT - 1].score, 91);
    // The best and the worst of each run are dropped.
    const Average *averages = table.bests.averages;
    assert_int_equal(averages[0].latest, 39670 * MILLISECOND);
    assert_int_equal(averages[0].best, 31 * SECOND);
    assert_int_equal(averages[1].latest, 34400 * MILLISECOND);
    assert_int_equal(averages[1].best, 33200 * MILLISECOND);
    table = with_results(results, 0, true);
    assert_int_equal(table.best[0].score, 94);
    assert_int_equal(table.best[RECORD_LIMIT - 1].elapsed, 38 * SECOND);
}

TEST(a_review_agrees_with_the_solver_at_every_position) {
    enum { POSITIONS = 60 };
    Board *boards = memory_new(POSITIONS * sizeof *boards);
    int expected[POSITIONS];
    Board board = board_solved(3, 3);
    Random random = {2};
    for (int i = POSITIONS - 1, cell; i >= 0; i--) {
        boards[i] = board;
        expected[i] = shortest(&board).length;
        while ((cell = board_neighbour(&board, board.gap, random_below(&random, 4))) < 0)
            continue;
        board_slide(&board, cell);
    }
    Review *review = review_start(boards, POSITIONS);
    assert_int_equal(review_distances(review)[0], -1); // however quick the worker is
    for (; review_distances(review)[0] < 0; review_listen(review))
        sched_yield();
    assert_memory_equal(review_distances(review), expected, sizeof expected);
    for (int i = 0; i + 1 < POSITIONS; i++) {
        int tile = review_better_tile(review, i);
        assert_int_equal(tile != 0, expected[i] > 0 && expected[i + 1] > expected[i]);
        board = boards[i];
        if (tile)
            board_slide(&board, board_find(&board, tile));
        assert_true(!tile || shortest(&board).length == expected[i] - 1);
    }
    review_free(review);
}

TEST(ticks_do_not_drift_and_a_stall_is_not_made_up_for) {
    Play *play = &slot_of("snake")->play;
    const Snake *snake = play->state;
    const Micros tick = SECOND / 8;
    session_start(&session, slot_of("snake"), (Setup){1, .options = {1, 2, 0}}, CHOSEN_BY_SEED);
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
    Play *play = &slot_of("puzzle")->play;
    session_start(&session, slot_of("puzzle"), (Setup){1, {0, 2, 2}, "0 1 3 2"}, CHOSEN_BY_SEED);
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

TEST(a_free_undo_gives_the_state_that_the_moves_before_it_gave) {
    GameSlot *slot = slot_of("cafe");
    Random random = {3};
    session_start(&session, slot, (Setup){.options = {30, 4}}, CHOSEN_BY_ORCHARD);
    for (int i = 0; i < 2000; i++) {
        int choice = random_below(&random, 10);
        if (choice < 3)
            play_undo(&slot->play, choice ? -1 : 1);
        else
            make(slot, slot->game->rules->any_move(&random));
        assert_true(i % 10 || play_is_faithful(&slot->play));
    }
}

TEST(a_puzzle_pays_a_fruit_for_four_cells_and_another_kind_as_it_grows) {
    static const Prize prizes[] = {{"cherry", 1},     {"plum", 2},   {"pear", 4},
                                   {"orange", 6},     {"orange", 9}, {"strawberry", 12},
                                   {"strawberry", 16}};
    const Scoring *scoring = games[game_named("puzzle")]->scoring;
    for (int i = 0; i < COUNT(prizes); i++) {
        Puzzle puzzle = {.board = board_solved(2 + i, 2 + i)};
        Reward reward = scoring->reward(&(RewardBasis){.state = &puzzle});
        assert_int_equal(reward.count, 1);
        assert_string_equal(reward.prizes[0].item, prizes[i].item);
        assert_int_equal(reward.prizes[0].count, prizes[i].count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_game_half_exists),
        WITH_SAVE(every_level_survives_a_restart),
        cmocka_unit_test(a_puzzle_pays_a_fruit_for_four_cells_and_another_kind_as_it_grows),
        WITH_SAVE(a_seed_and_moves_give_one_state_which_survives_a_restart),
        WITH_SAVE(nothing_finite_is_ever_lost_or_doubled),
        WITH_SAVE(a_replaced_round_pays_once_even_if_it_is_brought_back),
        WITH_SAVE(stored_records_replay_to_the_same_scores),
        WITH_SAVE(the_ten_best_by_score_and_by_time_are_kept_with_the_averages),
        WITH_SAVE(a_review_agrees_with_the_solver_at_every_position),
        WITH_SAVE(ticks_do_not_drift_and_a_stall_is_not_made_up_for),
        WITH_SAVE(the_puzzle_clock_runs_from_the_first_move_while_attended),
        WITH_SAVE(a_free_undo_gives_the_state_that_the_moves_before_it_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
