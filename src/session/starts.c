#include "session/starts.h"

#include "session/removals.h"
#include "session/results.h"
#include "session/saving.h"

static bool is_free_game(const Play *play) {
    return !play->daily && !play_standing(play).level;
}

// Takes the game off the screen. If it is under way it pays what it has earned, and is kept and
// offered back.
static void leave(Session *session, GameSlot *slot) {
    Play *play = &slot->play;
    play_read_clock(play, time_now(), false);
    if (slot->board.tried || slot->board.help)
        rank_remember(session->store, slot);
    if (play_is_under_way(play)) {
        results_pay_so_far(session, slot);
        saving_write(session->store, slot);
        slot->offered_turn = slot->turn;
    } else {
        saving_remove(session->store, slot, slot->turn);
    }
    slot_forget_game(slot);
}

// Makes `slot->play` the game that was last on the screen.
static void arrive(Session *session, GameSlot *slot, Chooser chooser) {
    slot->turn++;
    slot->has_moved = false;
    rank_recall(session->store, slot, chooser);
    saving_write(session->store, slot);
    results_load(session, slot);
    results_race_best_run(session, slot);
    // The first move will replace an earlier try at this level or day, so that one is offered.
    if (slot_earlier_try(slot))
        slot->offered_turn = slot_earlier_try(slot);
}

static void begin(Session *session, GameSlot *slot, Setup setup, bool daily, Chooser chooser) {
    leave(session, slot);
    play_start(&slot->play, &setup);
    slot->play.daily = daily;
    arrive(session, slot, chooser);
}

static bool is_known(Session *session, const Game *game, const Setup *setup) {
    BoardFacts board = rank_facts_of(session->store, game, setup, 0);
    return board.tried || board.help;
}

void session_start(Session *session, GameSlot *slot, Setup setup, Chooser chooser) {
    enum { MOST_PASSED_OVER = 50 };
    const Game *game = slot->game;
    bool is_drawn = chooser == CHOSEN_BY_ORCHARD && game->scoring && !setup.position[0];
    for (int i = 0; is_drawn && i < MOST_PASSED_OVER && is_known(session, game, &setup); i++)
        setup.seed++;
    if (game->is_endless && setup.position[0]) // there, a position is a move like any other
        store_note_play(session->store);
    if (game->pictures && game->pictures->deal)
        game->pictures->deal(&setup, &session->album);
    begin(session, slot, setup, false, chooser);
}

// In a game that ranks only the first try, that try stays the day's, and a retry is a free game.
void session_retry(Session *session, GameSlot *slot) {
    const Play *play = &slot->play;
    bool daily =
        play->daily && (slot->game->scoring->ranks_every_try || play->transcript.count == 0);
    begin(session, slot, play->transcript.setup, daily,
          play->ranking == UNRANKED_SEED ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD);
}

void session_start_race(Session *session, GameSlot *slot, const Transcript *against) {
    Transcript raced = transcript_copy(against);
    begin(session, slot, raced.setup, false, CHOSEN_FOR_RACE);
    slot_race(slot, raced);
}

bool session_take_up(Session *session, GameSlot *slot, int turn) {
    Play kept = slot_blank_play(slot);
    bool is_sound = saving_read(session->store, slot->game, turn, &kept) >= 0;
    if (!is_sound)
        store_note_bad_rows(session->store, 1);
    saving_remove(session->store, slot, turn);
    if (slot->offered_turn == turn)
        slot->offered_turn = 0;
    if (!is_sound) {
        play_free(&kept);
        results_load(session, slot);
        return false;
    }
    leave(session, slot);
    play_free(&slot->play);
    slot->play = kept;
    results_take_back(session, slot);
    arrive(session, slot, CHOSEN_BY_ORCHARD);
    return true;
}

// Puts a finished day's result on the screen. False if its moves were not kept.
static bool show_result(Session *session, GameSlot *slot, int date) {
    Play result = slot_blank_play(slot);
    if (!saving_read_day(session->store, slot->game, date, &result.transcript, &result.elapsed)) {
        play_free(&result);
        return false;
    }
    leave(session, slot);
    play_retrace(&result);
    result.exists = result.daily = true;
    if (progress_day(&slot->progress, date).best_helped)
        result.ranking =
            rank_facts_of(session->store, slot->game, &result.transcript.setup, date).help ==
                    HELP_SOLUTION
                ? UNRANKED_SOLUTION
                : UNRANKED_HINT;
    play_free(&slot->play);
    slot->play = result;
    arrive(session, slot, CHOSEN_BY_ORCHARD);
    return true;
}

// Opens a level or a day. One that is left meanwhile is not offered back: it has its own button.
static void open_place(Session *session, GameSlot *slot, Setup setup, int level, int date) {
    const Play *play = &slot->play;
    if (play_is_under_way(play) && play_standing(play).level == level && play_date(play) == date)
        return;
    int unoffered = is_free_game(play) ? 0 : slot->turn;
    int kept = progress_kept_turn(&slot->progress, level, date);
    if (!(kept && session_take_up(session, slot, kept)) &&
        !(date && show_result(session, slot, date)))
        begin(session, slot, setup, date != 0, CHOSEN_BY_ORCHARD);
    if (slot->offered_turn == unoffered)
        slot->offered_turn = 0;
}

void session_open_level(Session *session, GameSlot *slot, Setup setup) {
    open_place(session, slot, setup, setup.options[slot->game->levels->option], 0);
}

void session_open_day(Session *session, GameSlot *slot, int date) {
    open_place(session, slot, game_daily_setup(slot->game, date), 0, date);
}

void session_rewind(Session *session, GameSlot *slot) {
    if (!play_can_rewind(&slot->play))
        return;
    results_unfinish(session, slot);
    play_rewind(&slot->play);
    slot->serial++;
    slot_line_up_ghost(slot);
    store_note_play(session->store);
}

void session_give_up(Session *session, GameSlot *slot) {
    Play *play = &slot->play;
    bool counts = play->ranking == RANKED || play->ranking == UNRANKED_LATE_HINT;
    play_read_clock(play, time_now(), false);
    if (play_is_under_way(play) && slot->game->scoring->timed && counts && !play->daily)
        results_give_up(session, slot);
}

// At its first move a game replaces the earlier try at its level or day, or the oldest free game if
// there are too many.
static void take_place(Session *session, GameSlot *slot) {
    int free_games = is_free_game(&slot->play);
    int earlier_try = slot_earlier_try(slot);
    for (int i = 0; i < slot->progress.kept_count; i++) {
        KeptGame kept = slot->progress.kept[i];
        bool is_too_old = !kept.level && !kept.date && ++free_games > FREE_GAMES_KEPT;
        if (is_too_old || kept.turn == earlier_try)
            saving_remove(session->store, slot, kept.turn);
    }
    slot->has_moved = slot->board.tried = true;
    slot->offered_turn = 0;
    results_confirm_given_up(session, slot);
    rank_remember(session->store, slot);
    results_load(session, slot);
}

void session_follow(Session *session, GameSlot *slot, Outcome outcome) {
    if (!outcome.changed)
        return;
    store_note_play(session->store);
    if (session->removals.count > 0)
        session_settle_removals(session, false);
    if (!slot->game->scoring)
        return;
    if (!slot->has_moved)
        take_place(session, slot);
    if (play_standing(&slot->play).phase == PHASE_OVER)
        results_finish(session, slot);
}

void session_note_help(Session *session, GameSlot *slot, HelpTaken help) {
    if (help == HELP_NONE)
        slot->play.ranking = RANKED;
    if (help == HELP_NONE || help > slot->board.help)
        slot->board.help = help;
    rank_remember(session->store, slot);
}
