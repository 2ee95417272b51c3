// A model of what the session promises, held against random play in every game that can end.
#include "games/cafe/solver.h"
#include "games/puzzle/solver/coach.h"
#include "saved_session.h"
#include "session/kept.h"

enum { STEPS = 6000, FIRST_DATE = 20270102, DATES = 4, LEVELS = 3, BOARD_LIMIT = 2048 };
enum { TRY_LIMIT = FREE_GAMES_KEPT + 1 + DATES + LEVELS };

// A game that has been begun and has not ended.
typedef struct {
    uint64_t fingerprint;
    int level, date;
} Try;

typedef struct {
    uint64_t start;
    bool helped, finished;
    int golden_apples;
} KnownBoard;

typedef struct {
    Try tries[TRY_LIMIT]; // the one last on the screen comes first
    KnownBoard boards[BOARD_LIMIT];
    int count, board_count;
    int stars[LEVELS + 1], day_merits[DATES];
} Model;

static Model models[GAME_LIMIT];
static int helped_boards_met, games_taken_up, finishes;

static uint64_t hash_of_state(const Rules *rules, const void *state, uint64_t hash) {
    Buffer json = {0};
    rules_encode(rules, state, &json);
    hash = hash_text(hash, json.data);
    buffer_free(&json);
    return hash;
}

static Try try_of(const Play *play) {
    uint64_t moves =
        (uint64_t)(play->transcript.count + play->elapsed) + play->transcript.setup.seed;
    return (Try){hash_of_state(play->rules, play->state, moves), play_standing(play).level,
                 play_date(play)};
}

static bool is_same_try(Try a, Try b) {
    return a.fingerprint == b.fingerprint && a.level == b.level && a.date == b.date;
}

// The model knows a board by how it looks at the start, and by its seed where looks can repeat.
static KnownBoard *board_of(Model *model, const GameSlot *slot) {
    const Play *play = &slot->play;
    Playback first = playback_new(play->rules, &play->transcript, play->items);
    uint64_t start = hash_of_state(play->rules, first.state,
                                   slot == slot_of("cafe") ? 0 : play->transcript.setup.seed);
    playback_free(&first);
    int at = 0;
    while (at < model->board_count && model->boards[at].start != start)
        at++;
    assert_true(at < BOARD_LIMIT);
    model->boards[at].start = start;
    model->board_count += at == model->board_count;
    return &model->boards[at];
}

static void drop_try(Model *model, int at) {
    memmove(&model->tries[at], &model->tries[at + 1], (size_t)(--model->count - at) * sizeof(Try));
}

// Follows a change of the game on the screen, which stood as `before`.
static void note_try(Model *model, Try before, const Play *play, bool has_moved) {
    Try now = try_of(play);
    for (int i = 0; i < model->count; i++) {
        if (is_same_try(model->tries[i], before)) {
            drop_try(model, i);
            break;
        }
    }
    int free_games = !now.level && !now.date;
    for (int i = 0; has_moved && i < model->count; i++) {
        Try old = model->tries[i];
        bool is_free = !old.level && !old.date;
        if (is_free ? ++free_games > FREE_GAMES_KEPT
                    : old.level == now.level && old.date == now.date)
            drop_try(model, i--);
    }
    if (play_can_continue(play) && play->transcript.count > 0) {
        memmove(&model->tries[1], &model->tries[0], (size_t)model->count++ * sizeof(Try));
        model->tries[0] = now;
    }
}

static void assert_nothing_is_gone(const Model *model, const GameSlot *slot) {
    int count = 0;
    for (int i = -1; i < slot->progress.kept_count; i++) {
        GameSlot other = i < 0 ? *slot : session_peek(&session, slot, slot->progress.kept[i].turn);
        if (play_is_under_way(&other.play))
            assert_true(is_same_try(try_of(&other.play), model->tries[count++]));
        if (i >= 0)
            play_free(&other.play);
    }
    assert_int_equal(count, model->count);
}

// A finish without help is worth more than any with it.
static int merit_of(const GameSlot *slot, Day day) {
    int score = slot->game->scoring->lowest_wins ? 1000 - day.best : day.best;
    return day.finished ? 1 + score + 1000 * !day.best_helped : 0;
}

static void assert_nothing_is_taken_back(Model *model, const GameSlot *slot) {
    for (int level = 1; level <= LEVELS; level++) {
        assert_true(slot->progress.stars[level] + 1 >= model->stars[level]);
        model->stars[level] = slot->progress.stars[level] + 1;
    }
    for (int i = 0; i < DATES; i++) {
        int merit = merit_of(slot, progress_day(&slot->progress, FIRST_DATE + i));
        assert_true(merit >= model->day_merits[i]);
        model->day_merits[i] = merit;
    }
}

static int won(bool golden) {
    int total = 0;
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (golden == (id == item_named(&session.items, "golden-apple")))
            total += session.items.by_id[id].won;
    return total;
}

static void solve_puzzle(GameSlot *slot) {
    const Board *board = &((const Puzzle *)slot->play.state)->board;
    Plan plan = {0};
    coach_solve(&(Board[]){*board}[0], &plan);
    for (int i = 0; i < plan.length; i++)
        make(slot, (Move){.verb = board_verb_from(board, board_find(board, plan.tiles[i]))});
}

// It takes back all but a move or two, so that some finishes are above par.
static void solve_cafe(GameSlot *slot, Random *random) {
    CafePlan plan = {0};
    for (int kept = random_below(random, 2); plan.length == 0; kept--) {
        while (slot->play.transcript.count > kept)
            session_follow(&session, slot, play_undo(&slot->play, -1));
        cafe_solve(slot->play.state, (CafeLimits){kept ? 5 : CAFE_PLAN_LIMIT, .deadline = NEVER},
                   &plan);
    }
    for (int i = 0; i < plan.length; i++)
        make(slot, plan.moves[i]);
}

static void play_on(Model *model, GameSlot *slot, Random *random, bool to_the_end) {
    Try before = try_of(&slot->play);
    slot->play.elapsed +=
        (1 + random_below(random, 100000)) * MILLISECOND; // no two tries are alike
    if (slot == slot_of("snake"))
        run_snake(to_the_end ? INT32_MAX : play_standing(&slot->play).score + 1);
    else if (to_the_end && slot == slot_of("puzzle"))
        solve_puzzle(slot);
    else if (to_the_end)
        solve_cafe(slot, random);
    else
        while (!make(slot, slot->game->rules->any_move(random)))
            continue;
    play_pause(&slot->play);
    note_try(model, before, &slot->play, true);
    if (play_can_continue(&slot->play))
        return;
    KnownBoard *board = board_of(model, slot);
    bool is_level = play_standing(&slot->play).level;
    if (!is_level && (board->helped || (board->finished && slot != slot_of("cafe"))))
        assert_int_not_equal(slot->play.ranking, RANKED);
    board->finished = true;
    finishes++;
}

// The seeds are few, and the same as the dates, so that routes often meet at one board.
static void change_game(Model *model, GameSlot *slot, Random *random) {
    int date = FIRST_DATE + random_below(random, DATES);
    Setup setup = game_daily_setup(slot->game, date);
    int route = random_below(random, slot->game->levels ? 9 : 7);
    int turn = slot->turn;
    if (route >= 7)
        setup.options[slot->game->levels->option] = 1 + random_below(random, LEVELS);
    if (route == 0)
        session_give_up(&session, slot);
    if (route <= 1)
        setup.seed = random_next(random) % 100000;
    if (route <= 2 || route == 7)
        session_start(&session, slot, setup, route == 2 ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD);
    else if (route == 3)
        session_open_day(&session, slot, date);
    else if (route == 4 && slot->play.exists)
        session_retry(&session, slot);
    else if (route == 5 && slot->offered_turn)
        session_take_up(&session, slot, slot->offered_turn);
    else if (route == 6 && slot->progress.kept_count > 0)
        session_take_up(&session, slot,
                        slot->progress.kept[random_below(random, slot->progress.kept_count)].turn);
    else if (route == 8)
        session_open_level(&session, slot, setup);
    if (slot->turn != turn && play_is_under_way(&slot->play)) {
        note_try(model, try_of(&slot->play), &slot->play, false);
        games_taken_up++;
    }
}

// The fruit that the Café has earned in all, by the table in docs/playing.md.
static int due_to(const GameSlot *slot) {
    int due = 5 * slot->progress.day_count;
    for (int level = 1; level <= LEVELS; level++)
        due += 2 * int_max(0, slot->progress.stars[level]);
    return due;
}

static void step(Model *model, GameSlot *slot, Random *random) {
    int choice = random_below(random, 100);
    bool can_play = play_can_continue(&slot->play);
    bool was_ranked = slot->play.ranking == RANKED;
    int paid = slot->play.paid;
    int score = play_standing(&slot->play).score;
    int due = due_to(slot);
    int fruit = won(false);
    int golden = won(true);
    int turn = slot->turn;
    if (choice < 38 && can_play) {
        play_on(model, slot, random, choice < 12);
        score = play_standing(&slot->play).score;
    } else if (choice < 41 && slot->play.exists && slot != slot_of("snake")) {
        session_note_help(&session, slot, can_play ? HELP_HINTS : HELP_SOLUTION);
        board_of(model, slot)->helped = true;
    } else if (choice == 41) {
        restart();
    } else {
        change_game(model, slot, random);
    }
    bool has_ended = can_play && slot->turn == turn && !play_can_continue(&slot->play);
    if (slot == slot_of("cafe"))
        due = due_to(slot) - due;
    else if (slot == slot_of("puzzle"))
        due = was_ranked && has_ended ? 4 : 0;
    else
        due = was_ranked && can_play && (has_ended || slot->turn != turn) ? score - paid : 0;
    assert_int_equal(won(false) - fruit, due);
    KnownBoard *board = board_of(model, slot);
    board->golden_apples += won(true) - golden;
    assert_in_range(board->golden_apples, 0, 1);
    if (board->helped && play_can_continue(&slot->play) && !play_standing(&slot->play).level) {
        assert_int_not_equal(slot->play.ranking, RANKED);
        helped_boards_met++;
    }
}

TEST(no_game_is_lost_nothing_is_paid_twice_and_no_helped_board_is_ranked) {
    Random random = {4};
    for (int i = 0; i < STEPS / THINNING; i++) {
        int game = random_below(&random, game_count);
        if (!games[game]->scoring)
            continue;
        step(&models[game], &session.slots[game], &random);
        assert_nothing_is_gone(&models[game], &session.slots[game]);
        assert_nothing_is_taken_back(&models[game], &session.slots[game]);
    }
    // The run has met each of the things that it is about.
    assert_true(helped_boards_met > 0 && games_taken_up > 10 && finishes > 10 && won(true) > 0);
}

static int dnf_count(const GameSlot *slot) {
    return finished_count(session.store, (Category){"puzzle", play_mode(&slot->play).text});
}

TEST(a_dnf_stands_once_another_game_has_been_begun) {
    GameSlot *slot = slot_of("puzzle");
    Random random = {1};
    for (int begins_another = 0; begins_another < 2; begins_another++) {
        session_start(&session, slot, game_usual_setup(slot->game, 1), CHOSEN_BY_ORCHARD);
        while (!make(slot, slot->game->rules->any_move(&random)))
            continue;
        int given_up = slot->turn;
        session_give_up(&session, slot);
        session_start(&session, slot, game_usual_setup(slot->game, 100), CHOSEN_BY_ORCHARD);
        restart();
        assert_int_equal(dnf_count(slot), 1);
        while (begins_another && !make(slot, slot->game->rules->any_move(&random)))
            continue;
        assert_true(session_take_up(&session, slot, given_up));
        assert_int_equal(dnf_count(slot), begins_another);
        assert_int_equal(slot->play.ranking, begins_another ? UNRANKED_GIVEN_UP : RANKED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAVE(no_game_is_lost_nothing_is_paid_twice_and_no_helped_board_is_ranked),
        WITH_SAVE(a_dnf_stands_once_another_game_has_been_begun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
