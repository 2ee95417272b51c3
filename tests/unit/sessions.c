// Random play in every game that can end, held against an account of its own (account.h). After
// each step, exactly what the manual says must be kept, listed, offered, ranked, averaged and paid.
#include "account.h"
#include "base/calendar.h"
#include "games/cafe/deals.h"
#include "games/cafe/rules.h"
#include "games/cafe/solver.h"
#include "games/puzzle/rules.h"
#include "games/puzzle/solver/coach.h"
#include "saved_session.h"
#include "session/kept.h"
#include "session/removals.h"

enum { SAVES = 30, STEPS = 200, FIRST_DATE = 20270102, DATES = 4, LEVELS = 3 };

static Account accounts[GAME_LIMIT];
static Account *account; // `account` and `slot` are those of the game that this step is in
static GameSlot *slot;
static Random dice;
static int
    clock_ms; // every finish is slower than those before it, so a tie never takes first place
static struct { int taken_up, finishes, dnfs, rewinds, fresh_rewinds, second_bests; } met;

static bool is(const char *name) {
    return strcmp(slot->game->name, name) == 0;
}

static bool one_in(int count) {
    return random_below(&dice, count) == 0;
}

static uint64_t hash_of_state(const void *state, uint64_t hash) {
    Buffer json = {0};
    rules_encode(slot->game->rules, state, &json);
    hash = hash_text(hash, json.data);
    buffer_free(&json);
    return hash;
}

static uint64_t look_of(const Play *play) {
    return hash_of_state(play->state,
                         play->transcript.setup.seed + (uint64_t)play->transcript.count);
}

static Mode *mode(void) {
    return account_mode(account, slot->game->rules->mode(slot->play.state));
}

// ---- Games come and go. ----

// The free board that has just been dealt. The Café's deals are told apart by their looks alone.
static KnownBoard *dealt_board(void) {
    uint64_t seed = is("cafe") ? 0 : slot->play.transcript.setup.seed;
    return account_board(account, 0, 0, hash_of_state(slot->play.state, seed));
}

static void note_fresh_try(KnownBoard *board, bool is_chosen, bool is_for_two) {
    assert_int_equal(slot->play.transcript.count, 0);
    account_change_to(account, (Try){board, look_of(&slot->play), is_chosen, is_for_two,
                                     .is_repeat = board->tried, .is_empty = true});
}

static void note_taken_up(int at) {
    account_change_to(account, account_drop(account, at));
    met.taken_up++;
}

static void note_opened(KnownBoard *board) {
    if (account->screen.board == board && is_unfinished(&account->screen))
        return;
    if (account_kept_at(account, board) >= 0)
        note_taken_up(account_kept_at(account, board));
    else if (board->date && board->finished && account->ranks_repeats) // its result is shown
        account_change_to(account,
                          (Try){board, look_of(&slot->play), .has_moved = true, .is_over = true});
    else
        note_fresh_try(board, false, false);
}

// The chosen seeds are few, and the same as the dates, so that routes often meet at one deal.
static void start_free_game(void) {
    bool by_seed = one_in(4);
    bool by_position = is("puzzle") && !by_seed && one_in(6);
    bool is_for_two = is("snake") && one_in(8);
    uint64_t seed =
        by_seed ? (uint64_t)(FIRST_DATE + random_below(&dice, DATES)) : random_next(&dice) % 100000;
    Setup setup = game_usual_setup(slot->game, seed);
    if (by_position)
        setup = (Setup){1, {[PUZZLE_COLUMNS] = 3, [PUZZLE_ROWS] = 3}, "1 2 3 0 5 6 4 7 8"};
    else if (is("puzzle") && one_in(2))
        setup.options[PUZZLE_COLUMNS] = setup.options[PUZZLE_ROWS] = 3;
    if (is_for_two)
        setup.options[SNAKE_RIVAL] = RIVAL_HUMAN;
    if (is("cafe") && !by_seed) // it is sooner solved
        setup.options[CAFE_GUESTS] = CAFE_LEAST_GUESTS;
    session_start(&session, slot, setup, by_seed ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD);
    note_fresh_try(dealt_board(), by_seed || by_position, is_for_two);
}

static void press_new_game(void) {
    Setup setup = game_usual_setup(slot->game, random_next(&dice) % 100000);
    int level = slot->game->levels && one_in(2) ? 1 + random_below(&dice, LEVELS) : 0;
    if (level)
        setup.options[slot->game->levels->option] = level;
    KnownBoard *left = account->screen.board;
    if (!is_unfinished(&account->screen) &&
        (account->screen.has_moved || account_kept_at(account, left) < 0))
        left = account->put_aside;
    session_new_game(&session, slot, setup, CHOSEN_BY_ORCHARD, false);
    KnownBoard *board = level ? account_board(account, level, 0, 0) : dealt_board();
    if (level && board != account->screen.board)
        note_opened(board);
    else
        note_fresh_try(board, false, false);
    account->put_aside = left;
}

static void open_level_or_day(void) {
    int level = slot->game->levels && !one_in(3) ? 1 + random_below(&dice, LEVELS) : 0;
    int date = level ? 0 : FIRST_DATE + random_below(&dice, DATES);
    if (level) {
        Setup setup = game_usual_setup(slot->game, 1);
        setup.options[slot->game->levels->option] = level;
        session_open_level(&session, slot, setup);
    } else {
        session_open_day(&session, slot, date);
    }
    note_opened(account_board(account, level, date, 0));
}

static void retry(void) {
    Try old = account->screen;
    session_retry(&session, slot);
    note_fresh_try(old.board, old.is_chosen, old.is_for_two);
}

// The round that is raced is the last one, or a record from a release that kept no boards.
static void race(void) {
    Try old = account->screen;
    Transcript record = {1, .setup = game_usual_setup(slot->game, random_next(&dice))};
    bool is_old_record = one_in(2);
    session_start_race(&session, slot, is_old_record ? &record : &slot->play.transcript);
    note_fresh_try(old.board->level && !is_old_record ? old.board : dealt_board(), true,
                   old.is_for_two && !is_old_record);
    if (one_in(2))
        retry();
}

static void use_the_list(void) {
    int at = random_below(&dice, account->kept_count);
    int try_id = slot->progress.kept[at].try_id;
    if (!one_in(5)) {
        assert_true(session_take_up(&session, slot, try_id));
        note_taken_up(at);
        return;
    }
    bool undoes = one_in(2);
    session_discard_game(&session, slot, try_id, "");
    session_settle_removals(&session, undoes);
    if (account->put_aside == account->kept[at].board)
        account->put_aside = NULL;
    if (!undoes)
        account_drop(account, at);
}

// ---- Playing. ----

static void solve_puzzle(void) {
    const Board *board = &((const Puzzle *)slot->play.state)->board;
    Plan plan = {0};
    coach_solve(&(Board[]){*board}[0], &plan);
    for (int i = 0; i < plan.length; i++)
        make(slot, (Move){.verb = board_verb_from(board, board_find(board, plan.tiles[i]))});
}

// It keeps the first move, which was made at random, so that some finishes are above par.
static void solve_cafe(void) {
    CafePlan plan = {0};
    for (int kept = 1; plan.length == 0; kept--) {
        while (slot->play.transcript.count > kept)
            session_follow(&session, slot, play_undo(&slot->play, -1));
        cafe_solve(slot->play.state, (CafeLimits){kept ? 4 : CAFE_PLAN_LIMIT, .deadline = NEVER},
                   &plan);
    }
    for (int i = 0; i < plan.length; i++)
        make(slot, plan.moves[i]);
}

static void crash_snake(void) {
    make(slot, (Move){.verb = SNAKE_GO});
    while (make(slot, (Move){.verb = SNAKE_TICK}))
        continue;
}

static void make_moves(bool to_the_end) {
    if (is("snake") && to_the_end && play_standing(&slot->play).score > 0)
        crash_snake();
    else if (is("snake"))
        run_snake(to_the_end ? INT32_MAX : play_standing(&slot->play).score + 1);
    else if (to_the_end && is("puzzle"))
        solve_puzzle();
    else if (to_the_end && is("cafe"))
        solve_cafe();
    else
        while (!make(slot, slot->game->rules->any_move(&dice)))
            continue;
    play_pause(&slot->play);
}

// The manual's table of what a finish pays, but for Snake's fruit and the golden apple.
static int pay_for_finish(Standing standing) {
    KnownBoard *board = account->screen.board;
    bool is_ranked = account_is_ranked(account, &account->screen);
    if (is("puzzle"))
        return is_ranked * board_cells(&((const Puzzle *)slot->play.state)->board) / 4;
    if (is("snake"))
        return 0;
    if (!is("cafe")) { // the manual says nothing of a game that has been added, so it is asked
        Reward reward = slot->game->scoring->reward(&(RewardBasis){.state = slot->play.state});
        return is_ranked * reward.prizes[0].count;
    }
    int new_stars = int_max(0, is_ranked * standing.stars - account->stars[board->level]);
    account->stars[board->level] += new_stars;
    return 2 * new_stars + 5 * (board->date && !board->finished);
}

static void play_on(bool to_the_end) {
    Try *try = &account->screen;
    int dnfs = mode()->dnfs;
    account_move(account, mode());
    met.dnfs += mode()->dnfs - dnfs;
    slot->play.elapsed = ++clock_ms * MILLISECOND;
    make_moves(to_the_end);
    Standing standing = play_standing(&slot->play);
    try->look = look_of(&slot->play);
    try->is_empty = false;
    try->is_over = standing.phase == PHASE_OVER;
    try->can_go_on = is("snake") && try->board->level && !standing.stars && standing.score > 0;
    try->most_eaten = int_max(try->most_eaten, standing.score);
    if (!try->is_over)
        return;
    int merit = is("snake") ? standing.score : standing.par - standing.score;
    met.second_bests += try->board->prized && !try->board->level && merit > mode()->best_merit &&
                        account_is_ranked(account, try);
    met.finishes++;
    fruit_due += pay_for_finish(standing);
    account_finish(account, mode(), merit, standing.score > 0);
}

// Another crash before the next fruit goes one fruit further back.
static void go_on_from_last_fruit(void) {
    Try *try = &account->screen;
    int score = play_standing(&slot->play).score;
    int expected = score == try->rewound_to ? score - 1 : score;
    session_rewind(&session, slot);
    assert_int_equal(play_standing(&slot->play).score, expected);
    try->can_go_on = false;
    account->put_aside = expected ? account->put_aside : NULL;
    if (expected == 0) {
        note_fresh_try(try->board, false, false);
        met.fresh_rewinds++;
        return;
    }
    try->is_over = false;
    try->rewound_to = expected;
    try->look = look_of(&slot->play);
    met.rewinds++;
}

static void take_help(void) {
    Try *try = &account->screen;
    bool slips = is("puzzle") && !try->is_over && one_in(2);
    if (slips) {
        session_note_possible_slip(&session, slot);
        session_forgive_slip(&session, slot);
    } else {
        session_note_help(&session, slot, try->is_over ? HELP_SOLUTION : HELP_HINTS);
    }
    if (slips && !try->board->helped && !try->board->forgiven)
        try->board->forgiven = true;
    else
        account_help(account, mode());
}

static void quit_and_start(void) {
    restart();
    for (int game = 0; game < game_count; game++)
        accounts[game].put_aside = NULL;
}

static void do_something(void) {
    const Try *try = &account->screen;
    int choice = try->board ? random_below(&dice, 100) : 50;
    if (choice < 48 && !try->is_over)
        play_on(choice < 22);
    else if (choice < 48 && try->can_go_on)
        go_on_from_last_fruit();
    else if (choice < 30 || (choice >= 62 && choice < 68))
        retry();
    else if (choice < 35 && is("snake"))
        race();
    else if (choice < 56)
        start_free_game();
    else if (choice < 62)
        press_new_game();
    else if (choice < 82)
        open_level_or_day();
    else if (choice < 92 && account->kept_count > 0)
        use_the_list();
    else if (choice < 97 && !is("snake"))
        take_help();
    else
        quit_and_start();
}

// ---- What must be so after every step. ----

static void assert_is_try(const Play *play, const Try *try) {
    assert_true(look_of(play) == try->look);
    assert_int_equal(play_date(play), try->board->date);
    assert_int_equal(play_standing(play).level, try->board->level);
    if (!try->is_over) // a finish keeps its rank when a best way is shown afterwards
        assert_int_equal(play->ranking == RANKED, account_is_ranked(account, try));
}

static void assert_kept_and_offered(void) {
    assert_int_equal(slot->progress.kept_count, account->kept_count);
    for (int i = 0; i < account->kept_count; i++) {
        GameSlot other = session_peek(&session, slot, slot->progress.kept[i].try_id);
        assert_is_try(&other.play, &account->kept[i]);
        play_free(&other.play);
    }
    int offered = account->screen.has_moved ? -1 : account_kept_at(account, account->screen.board);
    offered = offered >= 0 ? offered : account_kept_at(account, account->put_aside);
    assert_int_equal(slot->offered_try, offered >= 0 ? slot->progress.kept[offered].try_id : 0);
}

static void assert_dnfs(void) {
    for (int i = 0; i < account->mode_count; i++) {
        PastGames all = finished_list(
            session.store, (Category){slot->game->name, account->modes[i].name.text}, 12, true);
        int dnfs = 0;
        for (int k = 0; k < all.count; k++)
            dnfs += all.games[k].ended == ENDED_GIVEN_UP;
        if (all.count < 12) // only so many are sure to be in memory
            assert_int_equal(dnfs, account->modes[i].dnfs);
        finished_list_free(&all);
    }
}

static int won(bool golden) {
    int total = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (golden == (id == item_named(&session.items, "golden-apple")))
            total += session.items.by_id[id].won;
    return total;
}

static void play_a_save(void) {
    open_save(NULL);
    fruit_due = golden_apples_due = 0;
    for (int game = 0; game < game_count; game++) {
        slot = &session.slots[game];
        accounts[game] = (Account){.ranks_repeats = is("cafe"),
                                   .has_averages = is("puzzle"),
                                   .pays_each_fruit = is("snake")};
    }
    for (int step = 0; step < STEPS; step++) {
        int game = random_below(&dice, game_count);
        if (!games[game]->scoring)
            continue;
        slot = &session.slots[game];
        account = &accounts[game];
        do_something();
        assert_is_try(&slot->play, &account->screen);
        assert_kept_and_offered();
        assert_dnfs();
        assert_int_equal(won(false), fruit_due);
        assert_int_equal(won(true), golden_apples_due);
    }
    assert_int_equal(remove_save(NULL), 0);
}

TEST(what_is_kept_ranked_and_paid_is_what_the_manual_says) {
    dice = (Random){4};
    for (int i = 0; i < SAVES / THINNING; i++)
        play_a_save();
    // The run has met each of the things that it is about.
    assert_true(met.taken_up > 10 && met.finishes > 10 && met.dnfs > 0);
    assert_true(THINNING > 1 || (met.rewinds > 0 && met.fresh_rewinds > 0 && met.second_bests > 0));
}

// ---- What random play does not reach. ----

static uint64_t begin_puzzle(int moves) {
    session_start(&session, slot, game_usual_setup(slot->game, random_next(&dice)),
                  CHOSEN_BY_ORCHARD);
    while (slot->play.transcript.count < moves)
        make(slot, slot->game->rules->any_move(&dice));
    return slot->play.transcript.setup.seed;
}

static bool is_kept(uint64_t seed) {
    bool found = false;
    for (int i = 0; i < slot->progress.kept_count; i++) {
        GameSlot other = session_peek(&session, slot, slot->progress.kept[i].try_id);
        found |= other.play.transcript.setup.seed == seed;
        play_free(&other.play);
    }
    return found;
}

TEST(of_a_hundred_and_one_free_games_the_shortest_goes_and_never_the_newest) {
    slot = slot_of("puzzle");
    uint64_t oldest = begin_puzzle(80);
    uint64_t shortest = 0;
    for (int i = 1; i < 100; i++) {
        uint64_t seed = begin_puzzle(i == 50 ? 2 : 3);
        shortest = i == 50 ? seed : shortest;
    }
    session_open_day(&session, slot, FIRST_DATE);
    make_moves(false);
    assert_true(is_kept(shortest));
    uint64_t newest = begin_puzzle(1);
    session_open_day(&session, slot, FIRST_DATE);
    restart();
    assert_int_equal(slot->progress.kept_count, 100);
    assert_true(is_kept(oldest) && is_kept(newest) && !is_kept(shortest));
}

TEST(another_deal_is_none_that_a_day_will_soon_have) {
    slot = slot_of("cafe");
    int64_t due[62];
    for (int i = 0; i < COUNT(due); i++) {
        Setup day = game_daily_setup(slot->game, calendar_days_before(calendar_today(), -i));
        due[i] = board_key_of(slot->game, &day);
    }
    for (int seed = 0; seed < 200; seed++) { // more than there are of the kind
        Setup setup = {(uint64_t)seed,
                       .options = {[CAFE_GUESTS] = GUEST_LIMIT, [CAFE_IDEAS] = IDEAS_PORTIONS}};
        session_start(&session, slot, setup, CHOSEN_BY_ORCHARD);
        make_moves(false);
        for (int i = 0; i < COUNT(due); i++)
            assert_true(slot->board_key != due[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_kept_ranked_and_paid_is_what_the_manual_says),
        WITH_SAVE(of_a_hundred_and_one_free_games_the_shortest_goes_and_never_the_newest),
        WITH_SAVE(another_deal_is_none_that_a_day_will_soon_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
