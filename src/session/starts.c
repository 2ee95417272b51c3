#include "session/starts.h"

#include "session/removals.h"
#include "session/results.h"
#include "session/saving.h"

static bool is_free_game(const Play *play) {
    return !play->daily && !play_standing(play).level;
}

// Takes the game off the screen. If it is under way it pays what it has earned, and is kept and
// offered back.
static void leave(Session *session, Seat *seat) {
    Play *play = &seat->play;
    play_read_clock(play, time_now(), false);
    if (seat->board.tried || seat->board.help)
        rank_remember(session->store, seat);
    if (play_is_under_way(play)) {
        results_pay_so_far(session, seat);
        saving_write(session->store, seat);
        seat->offered_turn = seat->turn;
    } else {
        saving_remove(session->store, seat, seat->turn);
    }
    seat_forget_game(seat);
}

// Makes `seat->play` the game that was last on the screen.
static void arrive(Session *session, Seat *seat, Chooser chooser) {
    seat->turn++;
    seat->has_moved = false;
    rank_recall(session->store, seat, chooser);
    saving_write(session->store, seat);
    results_load(session, seat);
    results_race_best_run(session, seat);
    // The first move will replace an earlier try at this level or day, so that one is offered.
    if (seat_earlier_try(seat))
        seat->offered_turn = seat_earlier_try(seat);
}

static void begin(Session *session, Seat *seat, Setup setup, bool daily, Chooser chooser) {
    leave(session, seat);
    play_start(&seat->play, &setup);
    seat->play.daily = daily;
    arrive(session, seat, chooser);
}

static bool is_known(Session *session, const Game *game, const Setup *setup) {
    BoardFacts board = rank_facts_of(session->store, game, setup, 0);
    return board.tried || board.help;
}

void session_start(Session *session, Seat *seat, Setup setup, Chooser chooser) {
    enum { MOST_PASSED_OVER = 50 };
    const Game *game = seat->game;
    bool is_drawn = chooser == CHOSEN_BY_ORCHARD && game->scoring && !setup.position[0];
    for (int i = 0; is_drawn && i < MOST_PASSED_OVER && is_known(session, game, &setup); i++)
        setup.seed++;
    if (game->pictures && game->pictures->deal)
        game->pictures->deal(&setup, &session->album);
    begin(session, seat, setup, false, chooser);
}

// Where only the first try is ranked, that one stays the day's, and a retry is a free game.
void session_retry(Session *session, Seat *seat) {
    const Play *play = &seat->play;
    bool daily =
        play->daily && (seat->game->scoring->ranks_every_try || play->transcript.count == 0);
    begin(session, seat, play->transcript.setup, daily,
          play->ranking == UNRANKED_SEED ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD);
}

void session_start_race(Session *session, Seat *seat, const Transcript *against) {
    Transcript raced = transcript_copy(against);
    begin(session, seat, raced.setup, false, CHOSEN_FOR_RACE);
    seat_race(seat, raced);
}

bool session_take_up(Session *session, Seat *seat, int turn) {
    Play kept = seat_blank_play(seat);
    bool is_sound = saving_read(session->store, seat->game, turn, &kept) >= 0;
    if (!is_sound)
        store_note_bad_rows(session->store, 1);
    saving_remove(session->store, seat, turn);
    if (seat->offered_turn == turn)
        seat->offered_turn = 0;
    if (!is_sound) {
        play_free(&kept);
        results_load(session, seat);
        return false;
    }
    leave(session, seat);
    play_free(&seat->play);
    seat->play = kept;
    results_take_back(session, seat);
    arrive(session, seat, CHOSEN_BY_ORCHARD);
    return true;
}

// Puts a finished day's result on the screen. False if its moves were not kept.
static bool show_result(Session *session, Seat *seat, int date) {
    Play result = seat_blank_play(seat);
    if (!saving_read_day(session->store, seat->game, date, &result.transcript, &result.elapsed)) {
        play_free(&result);
        return false;
    }
    leave(session, seat);
    play_retrace(&result);
    result.exists = result.daily = true;
    if (progress_day(&seat->progress, date).best_helped)
        result.ranking =
            rank_facts_of(session->store, seat->game, &result.transcript.setup, date).help ==
                    HELP_SOLUTION
                ? UNRANKED_SOLUTION
                : UNRANKED_HINT;
    play_free(&seat->play);
    seat->play = result;
    arrive(session, seat, CHOSEN_BY_ORCHARD);
    return true;
}

// Opens a level or a day. One that is left meanwhile is not offered back: it has its own button.
static void open_place(Session *session, Seat *seat, Setup setup, int level, int date) {
    const Play *play = &seat->play;
    if (play_is_under_way(play) && play_standing(play).level == level && play_date(play) == date)
        return;
    int unoffered = is_free_game(play) ? 0 : seat->turn;
    int kept = progress_kept_turn(&seat->progress, level, date);
    if (!(kept && session_take_up(session, seat, kept)) &&
        !(date && show_result(session, seat, date)))
        begin(session, seat, setup, date != 0, CHOSEN_BY_ORCHARD);
    if (seat->offered_turn == unoffered)
        seat->offered_turn = 0;
}

void session_open_level(Session *session, Seat *seat, Setup setup) {
    open_place(session, seat, setup, setup.options[seat->game->levels->option], 0);
}

void session_open_day(Session *session, Seat *seat, int date) {
    open_place(session, seat, game_daily_setup(seat->game, date), 0, date);
}

void session_rewind(Session *session, Seat *seat) {
    if (!play_can_rewind(&seat->play))
        return;
    results_unfinish(session, seat);
    play_rewind(&seat->play);
    seat->serial++;
    seat_line_up_ghost(seat);
    store_note_play(session->store);
}

void session_give_up(Session *session, Seat *seat) {
    Play *play = &seat->play;
    bool counts = play->ranking == RANKED || play->ranking == UNRANKED_LATE_HINT;
    play_read_clock(play, time_now(), false);
    if (play_is_under_way(play) && seat->game->scoring->timed && counts && !play->daily)
        results_give_up(session, seat);
}

// With its first move a game takes its place: that of an earlier try at its level or day, or that
// of the oldest free game if there are too many.
static void take_place(Session *session, Seat *seat) {
    int free_games = is_free_game(&seat->play);
    int earlier_try = seat_earlier_try(seat);
    for (int i = 0; i < seat->progress.kept_count; i++) {
        KeptGame kept = seat->progress.kept[i];
        bool is_too_old = !kept.level && !kept.date && ++free_games > FREE_GAMES_KEPT;
        if (is_too_old || kept.turn == earlier_try)
            saving_remove(session->store, seat, kept.turn);
    }
    seat->has_moved = seat->board.tried = true;
    seat->offered_turn = 0;
    results_confirm_given_up(session, seat);
    rank_remember(session->store, seat);
    results_load(session, seat);
}

void session_follow(Session *session, Seat *seat, Outcome outcome) {
    if (!outcome.changed)
        return;
    store_note_play(session->store);
    if (session->removals.count > 0)
        session_settle_removals(session, false);
    if (!seat->game->scoring)
        return;
    if (!seat->has_moved)
        take_place(session, seat);
    if (play_standing(&seat->play).phase == PHASE_OVER)
        results_finish(session, seat);
}

void session_note_help(Session *session, Seat *seat, HelpTaken help) {
    if (help == HELP_NONE)
        seat->play.ranking = RANKED;
    if (help == HELP_NONE || help > seat->board.help)
        seat->board.help = help;
    rank_remember(session->store, seat);
}
