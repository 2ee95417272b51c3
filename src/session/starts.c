#include "session/starts.h"

#include "base/calendar.h"
#include "session/results.h"
#include "session/saving.h"
#include "store/progress_table.h"

#include <string.h>

// Takes the game off the screen. If it is under way, it pays what it has earned and is kept.
static void leave(Session *session, GameSlot *slot) {
    Play *play = &slot->play;
    play_read_clock(play, time_now(), false);
    if (slot->board.tried || slot->board.help)
        rank_remember(session->store, slot);
    if (play_is_under_way(play)) {
        results_pay_so_far(session, slot);
        saving_write(session->store, slot);
    } else {
        saving_remove(session->store, slot, slot->try_id);
    }
    slot_forget_game(slot);
}

// Ranks and saves the game that has just been put into `slot->play`. If its first move would
// replace an earlier try, that one is offered back.
static void arrive(Session *session, GameSlot *slot, Chooser chooser) {
    slot->try_id++;
    slot_identify(slot, &session->album);
    rank_recall(session->store, slot, chooser);
    saving_write(session->store, slot);
    results_load(session, slot);
    results_race_best_run(session, slot);
    slot->offered_try = slot_earlier_try(slot);
}

static void begin(Session *session, GameSlot *slot, Setup setup, bool daily, Chooser chooser) {
    leave(session, slot);
    play_start(&slot->play, &setup);
    slot->play.daily = daily;
    arrive(session, slot, chooser);
}

// Raises the seed until it deals a board that is new to the player, and that is no day's deal from
// today to two months ahead. A game with a small stock of deals may have no new one left, and then
// gives one that has been played.
static void draw_board(Session *session, const Game *game, Setup *setup) {
    enum { DAYS_AHEAD = 63, TRIES_FOR_NEW = 120, TRIES = 2 * TRIES_FOR_NEW };
    int64_t due[DAYS_AHEAD];
    int days = game->scoring->ranks_every_try ? DAYS_AHEAD : 0; // only such deals come from a stock
    for (int i = 0; i < days; i++) {
        Setup day = game_daily_setup(game, calendar_days_before(calendar_today(), -i));
        due[i] = board_key_of(game, &day);
    }
    for (int tries = 0; tries < TRIES; tries++, setup->seed++) {
        int64_t key = board_key_of(game, setup);
        BoardFacts board = progress_table_board(session->store, game->name, key);
        bool is_passed_over = (board.tried || board.help) && tries < TRIES_FOR_NEW;
        for (int i = 0; i < days; i++)
            is_passed_over |= key == due[i];
        if (!is_passed_over)
            return;
    }
}

static int level_of(const Game *game, const Setup *setup) {
    return game->levels && !setup->position[0] ? setup->options[game->levels->option] : 0;
}

void session_start(Session *session, GameSlot *slot, Setup setup, Chooser chooser) {
    const Game *game = slot->game;
    if (chooser == CHOSEN_BY_ORCHARD && game->scoring && !setup.position[0] &&
        !level_of(game, &setup))
        draw_board(session, game, &setup);
    if (game->is_endless && setup.position[0]) // there, a position is a move like any other
        store_note_play(session->store);
    if (game->pictures && game->pictures->deal)
        game->pictures->deal(&setup, &session->album);
    begin(session, slot, setup, false, chooser);
}

void session_retry(Session *session, GameSlot *slot) {
    const Play *play = &slot->play;
    int challenge = play->challenge;
    begin(session, slot, play->transcript.setup, play->daily, rank_chooser_of(play));
    session_set_challenge(session, slot, challenge);
}

void session_next_round(Session *session, GameSlot *slot) {
    Setup setup = {.seed = random_fresh_seed()};
    memcpy(setup.options, slot->play.transcript.setup.options, sizeof setup.options);
    session_start(session, slot, setup, CHOSEN_BY_ORCHARD);
}

void session_set_challenge(Session *session, GameSlot *slot, int result) {
    slot->play.challenge = result;
    slot->play.unsaved = slot->play.save_due = true;
    if (result)
        results_load(session, slot); // the game has left its match
}

void session_start_race(Session *session, GameSlot *slot, const Transcript *against) {
    Transcript raced = transcript_copy(against);
    begin(session, slot, raced.setup, false, CHOSEN_FOR_RACE);
    slot_race(slot, raced);
}

void session_new_game(Session *session, GameSlot *slot, Setup setup, Chooser chooser, bool afresh) {
    int level = level_of(slot->game, &setup);
    // A game without a move puts nothing aside, so the offer that stood before it goes on.
    int put_aside = play_is_under_way(&slot->play) ? slot->try_id : slot->offered_try;
    bool restarts_level = level && slot->play.exists && play_standing(&slot->play).level == level;
    int challenge = slot->play.challenge;
    if (level && !afresh && !restarts_level)
        session_open_level(session, slot, setup);
    else
        session_start(session, slot, setup, chooser);
    if (restarts_level)
        session_set_challenge(session, slot, challenge);
    for (int i = 0; i < slot->progress.kept_count && !slot->offered_try; i++)
        if (slot->progress.kept[i].try_id == put_aside)
            slot->offered_try = put_aside;
}

bool session_take_up(Session *session, GameSlot *slot, int try_id) {
    Play kept = slot_blank_play(slot);
    bool is_sound = saving_read(session->store, slot->game, try_id, &kept) >= 0;
    if (!is_sound)
        store_note_bad_rows(session->store, 1);
    saving_remove(session->store, slot, try_id);
    if (!is_sound) {
        play_free(&kept);
        results_load(session, slot);
        slot->offered_try = slot_earlier_try(slot);
        return false;
    }
    leave(session, slot);
    play_free(&slot->play);
    slot->play = kept;
    arrive(session, slot, CHOSEN_BY_ORCHARD);
    return true;
}

// Opens a finished day: at its result if the moves of that were kept, and else afresh. Either way
// it has the setup that it was played with. False if the day has not been finished.
static bool open_finished_day(Session *session, GameSlot *slot, int date) {
    Play result = slot_blank_play(slot);
    bool is_finished =
        saving_read_day(session->store, slot->game, date, &result.transcript, &result.elapsed);
    if (!is_finished || result.transcript.count == 0) {
        if (is_finished)
            begin(session, slot, result.transcript.setup, true, CHOSEN_BY_ORCHARD);
        play_free(&result);
        return is_finished;
    }
    leave(session, slot);
    play_retrace(&result);
    result.exists = result.daily = true;
    HelpTaken help = progress_table_board(session->store, slot->game->name, date).help;
    if (progress_day(&slot->progress, date).best_helped)
        result.ranking = help == HELP_SOLUTION ? UNRANKED_SOLUTION : UNRANKED_HINT;
    play_free(&slot->play);
    slot->play = result;
    arrive(session, slot, CHOSEN_BY_ORCHARD);
    return true;
}

// Opens a level or a day: its try that is under way if there is one, else a finished day as it was
// played, and else a fresh try from `setup`. One of `level` and `date` is 0.
static void open_level_or_day(Session *session, GameSlot *slot, Setup setup, int level, int date) {
    const Play *play = &slot->play;
    if (play_is_under_way(play) && play_standing(play).level == level && play_date(play) == date)
        return;
    int kept = progress_kept_try(&slot->progress, level, date);
    if (!(kept && session_take_up(session, slot, kept)) &&
        !(date && open_finished_day(session, slot, date)))
        begin(session, slot, setup, date != 0, CHOSEN_BY_ORCHARD);
}

void session_open_level(Session *session, GameSlot *slot, Setup setup) {
    open_level_or_day(session, slot, setup, level_of(slot->game, &setup), 0);
}

void session_open_day(Session *session, GameSlot *slot, int date) {
    open_level_or_day(session, slot, game_daily_setup(slot->game, date), 0, date);
}

void session_open_board(Session *session, GameSlot *slot, Setup setup) {
    int64_t board = board_key_of(slot->game, &setup);
    if (play_is_under_way(&slot->play) && slot->board_key == board)
        return;
    int kept = 0;
    for (int i = 0; i < slot->progress.kept_count && !kept; i++)
        kept = slot->progress.kept[i].board == board ? slot->progress.kept[i].try_id : 0;
    if (!kept || !session_take_up(session, slot, kept))
        session_new_game(session, slot, setup, CHOSEN_BY_SEED, true);
}

void session_rewind(Session *session, GameSlot *slot) {
    if (!play_can_rewind(&slot->play))
        return;
    store_note_play(session->store);
    if (play_rewind(&slot->play)) {
        results_unfinish(session, slot);
        slot->serial++;
        slot_line_up_ghost(slot);
    } else {
        slot->play.exists = false; // so it is not kept
        session_retry(session, slot);
    }
}
