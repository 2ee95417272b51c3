#include "session/starts.h"

#include "session/results.h"
#include "session/seat_rows.h"
#include "store/progress_table.h"

static bool is_under_way(const Seat *seat) {
    return seat->game->scoring && play_can_continue(&seat->play) && seat->play.transcript.count > 0;
}

static bool is_day(const Play *play, int date) {
    return play->daily && play->transcript.setup.seed == (uint64_t)date;
}

// An unfinished game goes to `place`, unless its day's row is all that it needs.
static void leave(Session *session, Seat *seat, Play *place) {
    Play *play = &seat->play;
    play_read_clock(play, time_now(), false);
    if (is_under_way(seat))
        results_pay_so_far(session, seat);
    seat_rows_write_day(session->store, seat);
    if (!is_under_way(seat) || (play->daily && play->undo->is_free))
        return;
    play_free(place);
    *place = *play;
    *play = play_new(play->rules, play->undo, play->items, &place->transcript.setup);
}

static void take_up(Session *session, Seat *seat, Play *kept) {
    play_free(&seat->play);
    seat->play = *kept;
    *kept = (Play){0};
    results_take_back(session, seat);
    seat->play.unsaved = seat->play.save_due = true;
    seat_forget_game(seat);
    results_load(session, seat);
}

static void begin(Session *session, Seat *seat, Setup setup, Ranking ranking) {
    seat_forget_game(seat);
    play_start(&seat->play, &setup, ranking);
    results_load(session, seat);
    results_race_best_run(session, seat);
}

void session_start(Session *session, Seat *seat, Setup setup, Ranking ranking) {
    const PictureUse *pictures = seat->game->pictures;
    leave(session, seat, &seat->replaced);
    if (pictures && pictures->deal)
        pictures->deal(&setup, &session->album);
    begin(session, seat, setup, ranking);
    if (seat->waiting.exists && ranking == RANKED &&
        play_standing(&seat->waiting).level == play_standing(&seat->play).level)
        take_up(session, seat, &seat->waiting);
}

// Help stays with its board.
void session_bring_back(Session *session, Seat *seat) {
    bool was_helped = play_is_helped(&seat->play) && play_began_alike(&seat->play, &seat->replaced);
    seat_rows_write_day(session->store, seat);
    take_up(session, seat, &seat->replaced);
    if (was_helped)
        session_note_help(seat);
}

void session_start_daily(Session *session, Seat *seat, int date) {
    Play *play = &seat->play;
    if (is_day(play, date) && is_under_way(seat))
        return;
    if (is_day(&seat->replaced, date))
        play_free(&seat->replaced);
    bool waits = play->undo->is_free && play_standing(play).level;
    leave(session, seat, waits ? &seat->waiting : &seat->replaced);
    begin(session, seat, game_usual_setup(seat->game, (uint64_t)date), RANKED);
    play->daily = true;
    seat_rows_resume_day(session->store, seat);
}

void session_start_race(Session *session, Seat *seat, const Transcript *against) {
    Transcript raced = transcript_copy(against);
    session_start(session, seat, raced.setup, UNRANKED_RACE);
    seat_race(seat, raced);
}

// A level is there to be tried again. So is any game whose Undo is free, though help stays with it.
void session_retry(Session *session, Seat *seat) {
    Play *play = &seat->play;
    Setup setup = play->transcript.setup;
    bool is_as_good = play->undo->is_free || play->transcript.count == 0;
    bool daily = play->daily && is_as_good;
    Ranking ranking = is_as_good ? play->ranking : UNRANKED_RETRY;
    if (play_standing(play).level)
        ranking = RANKED;
    if (daily && progress_day(&seat->progress, (int)setup.seed).helped)
        ranking = UNRANKED_HINT;
    leave(session, seat, &seat->replaced);
    begin(session, seat, setup, ranking);
    play->daily = daily;
}

void session_give_up(Session *session, Seat *seat) {
    Play *play = &seat->play;
    bool counts = play->ranking == RANKED || play->ranking == UNRANKED_LATE_HINT;
    play_read_clock(play, time_now(), false);
    if (is_under_way(seat) && seat->game->scoring->timed && counts && !play->daily)
        results_give_up(session, seat);
}

void session_note_help(Seat *seat) {
    bool is_late = seat->game->scoring->timed && is_under_way(seat);
    if (seat->play.ranking == RANKED)
        play_rank(&seat->play, is_late ? UNRANKED_LATE_HINT : UNRANKED_HINT);
    else if (seat->play.ranking == UNRANKED_RETRY) // the first try may yet be brought back
        play_rank(&seat->play, UNRANKED_HINT);
}

void session_forgive_help(Seat *seat) {
    if (play_is_helped(&seat->play))
        play_rank(&seat->play, RANKED);
}

void session_note_solution(Session *session, Seat *seat) {
    if (!seat->play.daily)
        return;
    progress_table_note_help(session->store, seat->game->name,
                             (int)seat->play.transcript.setup.seed);
    results_load(session, seat);
}
