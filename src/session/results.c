#include "session/results.h"

#include "session/averages.h"
#include "session/rank.h"
#include "session/saving.h"
#include "store/item_table.h"
#include "store/progress_table.h"
#include "store/settings.h"

static void load_table(Session *session, GameSlot *slot, bool by_time, RecordTable *table) {
    Phrase mode = play_mode(&slot->play);
    records_load(session->store, (Category){slot->game->name, mode.text}, by_time, table);
}

static Phrase match_key(const GameSlot *slot, const char *part) {
    return phrase("%s.match.%s", slot->game->name, part);
}

// A match that has been decided stands until the next round begins. A day, or a game with a
// friend's result to beat, is one round and in no match.
static void load_match(Session *session, GameSlot *slot) {
    Standing standing = play_standing(&slot->play);
    if (slot->play.daily || slot->play.challenge)
        standing.opponent = 0;
    Match match = {
        .opponent =
            settings_number(session->store, match_key(slot, "opponent").text, 0, INT16_MAX, 0),
        .won = settings_number(session->store, match_key(slot, "won").text, 0, MATCH_ROUNDS, 0),
        .lost = settings_number(session->store, match_key(slot, "lost").text, 0, MATCH_ROUNDS, 0),
    };
    bool goes_on = match.opponent == standing.opponent &&
                   (standing.phase == PHASE_OVER || !match_is_over(match));
    slot->match = goes_on ? match : (Match){.opponent = standing.opponent};
}

static void count_round(Session *session, const GameSlot *slot) {
    Winner winner = play_standing(&slot->play).winner;
    Match match = slot->match;
    settings_set_number(session->store, match_key(slot, "opponent").text, match.opponent);
    settings_set_number(session->store, match_key(slot, "won").text,
                        match.won + (winner == WINNER_PLAYER));
    settings_set_number(session->store, match_key(slot, "lost").text,
                        match.lost + (winner == WINNER_RIVAL));
}

void results_load(Session *session, GameSlot *slot) {
    RecordTable table;
    if (!slot->game->scoring)
        return;
    load_table(session, slot, false, &table);
    load_match(session, slot);
    slot->bests = table.bests;
    progress_table_load(session->store, slot->game->name, &slot->progress);
}

void results_race_best_run(Session *session, GameSlot *slot) {
    const Rules *rules = slot->game->rules;
    if (!rules->tick_verb || !play_standing(&slot->play).level)
        return;
    RecordTable table;
    Transcript run = {0};
    load_table(session, slot, false, &table);
    if (table.count > 0 && saving_read_record(session->store, slot->game, table.best[0].id, &run) &&
        transcript_standing(&run, rules, &session->items).stars)
        slot_race(slot, run);
    else
        transcript_free(&run);
}

static Reward wanted_by_all(const Session *session) {
    Reward all = {0};
    for (const GameSlot *slot = session->slots; slot < session->slots + game_count; slot++) {
        Scene scene = slot_scene(slot, &session->album);
        Reward lacking = slot->game->needs ? slot->game->needs->lacks(&scene) : (Reward){0};
        for (int i = 0; i < lacking.count; i++)
            reward_add(&all, lacking.prizes[i].item, lacking.prizes[i].count);
    }
    return all;
}

static Reward earnings(Session *session, GameSlot *slot, int new_stars, bool new_day) {
    Play *play = &slot->play;
    RewardBasis earning = {
        .state = play->state,
        .paid = play->paid,
        .new_day = new_day,
        .new_stars = new_stars,
        .wanted = wanted_by_all(session),
    };
    play->paid = int_max(play->paid, play_standing(play).score);
    bool pays = play->ranking == RANKED || (new_day && slot->game->scoring->pays_helped_days);
    return pays ? slot->game->scoring->reward(&earning) : (Reward){0};
}

void results_pay_so_far(Session *session, GameSlot *slot) {
    Reward reward = earnings(session, slot, 0, false);
    item_table_add_harvest(session->store, &session->items, &reward);
}

static void find_place(Session *session, GameSlot *slot, int64_t id, bool by_time) {
    RecordTable table;
    load_table(session, slot, by_time, &table);
    for (int i = 0; i < table.count; i++) {
        if (table.best[i].id != id)
            continue;
        slot->earned.best_time |= by_time && i == 0 && table.count > 1;
        if (!slot->earned.place || i + 1 < slot->earned.place) {
            slot->earned.place = i + 1;
            slot->earned.by_time = by_time;
            slot->earned.record = table.best[i];
        }
    }
}

static void enter_record(Session *session, GameSlot *slot) {
    const Scoring *scoring = slot->game->scoring;
    Play *play = &slot->play;
    Phrase mode = play_mode(play);
    Standing standing = play_standing(play);
    RecordEntry result = {
        .score = standing.score,
        .elapsed = play->elapsed,
        .lowest_wins = scoring->lowest_wins,
        .daily = play->daily,
        .ended = averages_follow_end(session->store, slot),
        .timed = scoring->timed,
        .par = standing.par,
        .steps = standing.steps,
        .is_unrecorded = standing.is_unrecorded,
        .best_tries = scoring->ranks_every_try && !standing.level,
    };
    int64_t id = records_add(session->store, (Category){slot->game->name, mode.text}, result,
                             &play->transcript);
    find_place(session, slot, id, false);
    if (scoring->timed)
        find_place(session, slot, id, true);
}

// Marks the picture as solved, or the level as done. Returns how many of the level's stars are new.
static int mark_as_done(Session *session, GameSlot *slot) {
    const Game *game = slot->game;
    Play *play = &slot->play;
    Standing standing = play_standing(play);
    Scene scene = slot_scene(slot, &session->album);
    bool ranked = play->ranking == RANKED;
    Phrase subject = game->scoring->subject ? game->scoring->subject(&scene) : (Phrase){""};
    if (subject.text[0] && game->scoring->earns_mark(&scene))
        album_table_mark(session->store, &session->album, subject.text, play_mode(play).text,
                         ranked ? standing.score : 0, play->elapsed);
    if (!standing.level || !standing.stars)
        return 0;
    int stars = ranked ? standing.stars : 0;
    progress_table_put_stars(session->store, game->name, standing.level, stars);
    return int_max(0, stars - int_max(0, slot->progress.stars[standing.level]));
}

// Makes this finish the day's result if it is the first or the best. A finish without help is
// better than any with it, and one whose score is not known counts as without. Returns whether this
// is the day's first finish.
static bool mark_day(Session *session, GameSlot *slot) {
    const Play *play = &slot->play;
    const Scoring *scoring = slot->game->scoring;
    Standing standing = play_standing(play);
    Day old = progress_day(&slot->progress, play_date(play));
    Day day = {old.date, true, standing.score, standing.par,
               .best_helped = slot->board.help != HELP_NONE};
    bool is_better =
        !old.best || (scoring->lowest_wins ? day.best < old.best : day.best > old.best);
    if (day.best_helped != old.best_helped)
        is_better = old.best_helped;
    Transcript without_moves = {play->transcript.rules, .setup = play->transcript.setup};
    if (!old.finished || is_better) {
        progress_put_day(&slot->progress, day, true);
        progress_table_put_day(session->store, slot->game->name, day, play->elapsed,
                               scoring->ranks_every_try ? &play->transcript : &without_moves);
    }
    return !old.finished;
}

void results_finish(Session *session, GameSlot *slot) {
    Earnings *earned = &slot->earned;
    Standing standing = play_standing(&slot->play);
    earned->time = time_now();
    enter_record(session, slot);
    bool new_day = slot->play.daily && mark_day(session, slot);
    earned->new_stars = mark_as_done(session, slot);
    earned->reward = earnings(session, slot, earned->new_stars, new_day);
    // First place earns a golden apple, also for matching the best score faster. A level pays for
    // its stars instead.
    if (earned->place == 1 && !earned->by_time && !standing.level && !standing.is_easy &&
        !slot->board.prized) {
        reward_add(&earned->reward, "golden-apple", 1);
        slot->board.prized = true;
    }
    slot->board.finished = true;
    rank_remember(session->store, slot);
    item_table_add_harvest(session->store, &session->items, &earned->reward);
    if (slot->match.opponent)
        count_round(session, slot);

    Bests before = slot->bests;
    results_load(session, slot);
    for (int i = 0; i < AVERAGE_KINDS && slot->game->scoring->timed; i++)
        if (before.averages[i].games && slot->bests.averages[i].best < before.averages[i].best)
            earned->best_average = before.averages[i].games;
}

void results_unfinish(Session *session, GameSlot *slot) {
    Phrase mode = play_mode(&slot->play);
    finished_take_back(session->store, (Category){slot->game->name, mode.text});
    slot->earned = (Earnings){0};
}
