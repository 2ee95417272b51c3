#include "shell/play.h"

#include "base/random.h"
#include "shell/play_save.h"
#include "store/item_table.h"
#include "store/settings.h"

#include <stdlib.h>

// A running clock is read at least once a second, and a ticking game at every tick. A much longer
// gap means that the process was stopped or the machine asleep.
#define TICK_STALL SECOND
#define CLOCK_STALL (3 * SECOND)

void play_init(Play *play, const Game *game, Store *store, Items *items) {
    *play = (Play){game,
                   store,
                   items,
                   memory_new(game->state_size),
                   memory_new(game->view_size),
                   .serial = 1,
                   .setup = game_usual_setup(game, 0)};
    game->start(play->state, &play->setup);
}

void play_free(Play *play) {
    if (play->view && play->game->release_view)
        play->game->release_view(play->view);
    free(play->state);
    free(play->view);
    move_log_free(&play->log);
    *play = (Play){0};
}

Standing play_standing(const Play *play) {
    return game_standing(play->game, play->state);
}

bool play_can_continue(const Play *play) {
    return play->exists && play_standing(play).phase != PHASE_OVER;
}

static void begin(Play *play, const Setup *setup, Ranking ranking, bool daily) {
    play->exists = true;
    play->serial++;
    play->setup = *setup;
    play->ranking = ranking;
    play->daily = daily;
    play->ending = (Ending){0};
    play->elapsed = play->clock_read = play->last_tick = play->next_tick = 0;
    buffer_clear(&play->log.verbs);
    if (play->game->restart_verb)
        play_move(play, (Move){.verb = play->game->restart_verb});
    else
        play->game->start(play->state, setup);
    play_save(play);
    play_load_best(play);
}

void play_start(Play *play, const Setup *setup, Ranking ranking) {
    begin(play, setup, ranking, false);
}

void play_start_daily(Play *play, int date) {
    if (play->daily && play->setup.seed == (uint64_t)date && play_can_continue(play))
        return;
    Phrase key = phrase("%s.daily", play->game->name);
    bool tried = settings_number(play->store, key.text, 0, INT32_MAX, 0) == date;
    settings_set_number(play->store, key.text, date);
    Setup setup = game_usual_setup(play->game, (uint64_t)date);
    begin(play, &setup, tried ? UNRANKED_DAILY_AGAIN : RANKED, true);
}

// The result, its record and its harvest go into the same commit as the last move.
static void finish(Play *play) {
    const Scoring *scoring = play->game->scoring;
    Standing standing = play_standing(play);
    Ending *ending = &play->ending;
    ending->time = time_now();
    if (!scoring || !play->store)
        return;
    records_count_game(play->store, play->game->name, standing.mode);
    if (play->ranking != RANKED || standing.score == 0)
        return;
    ending->place = play_save_result(play, &ending->record);
    play_load_best(play);
    ending->reward = scoring->reward(play->state);
    // Matching the best score faster takes first place, and so is a new best too.
    if (ending->place == 1)
        ending->reward.prizes[ending->reward.count++] = (Prize){"golden-apple", 1};
    item_table_add_harvest(play->store, play->items, &ending->reward);
}

static Outcome make_move(Play *play, Move move, bool by_undo) {
    const Game *game = play->game;
    Buffer before = {0};
    if (game->restart_verb)
        play_encode(play, &before);
    Outcome outcome = game->apply(play->state, move, play->items);
    if (outcome.changed) {
        if (game->restart_verb)
            play_history_push(play, buffer_text(&before));
        else
            move_log_add(&play->log, move.verb, by_undo);
        if (play_standing(play).phase == PHASE_OVER)
            finish(play);
        play->unsaved = true;
        if (!outcome.fleeting)
            play_save(play);
    }
    buffer_free(&before);
    return outcome;
}

Outcome play_move(Play *play, Move move) {
    return make_move(play, move, false);
}

Outcome play_undo(Play *play) {
    if (!play->can_undo)
        return (Outcome){0};
    if (play->game->restart_verb)
        return (Outcome){.changed = play_history_go(play, -1)};
    return make_move(play, (Move){.verb = play->game->inverse(move_log_undoable(&play->log))},
                     true);
}

Outcome play_redo(Play *play) {
    return (Outcome){.changed = play->can_redo && play_history_go(play, 1)};
}

void play_unrank(Play *play, Ranking reason) {
    if (play->ranking != RANKED)
        return;
    play->ranking = reason;
    play_save(play);
}

void play_choose(Play *play, int option, int value) {
    play->choices[option] = value;
    settings_set_number(play->store, play_choice_key(play, option).text, value);
}

void play_pause(Play *play) {
    if (play->game->pause_verb)
        play_move(play, (Move){.verb = play->game->pause_verb});
}

void play_read_clock(Play *play, Micros now, bool attended) {
    Micros gap = play->clock_read ? now - play->clock_read : 0;
    bool stalled = gap > (play->game->tick_verb ? TICK_STALL : CLOCK_STALL);
    if (!stalled && play_standing(play).phase == PHASE_RUNNING)
        play->elapsed += gap;
    if (stalled || !attended)
        play_pause(play);
    Standing standing = play_standing(play);
    if (attended && standing.phase == PHASE_RUNNING) {
        play->clock_read = now;
        if (standing.tick && !play->next_tick)
            play->next_tick = now + standing.tick;
        return;
    }
    if (play->clock_read && standing.phase == PHASE_RUNNING)
        play_save(play); // the time on the clock
    play->clock_read = play->last_tick = play->next_tick = 0;
}

Outcome play_tick(Play *play, Micros now) {
    if (!play->next_tick || now < play->next_tick)
        return (Outcome){0};
    // Counting from when the tick was due avoids drift. A very late one is not made up for.
    Micros length = play_standing(play).tick;
    play->last_tick = now - play->next_tick > length / 2 ? now : play->next_tick;
    play->next_tick = play->last_tick + length;
    return play_move(play, (Move){.verb = play->game->tick_verb});
}

Micros play_deadline(const Play *play) {
    if (play->next_tick)
        return play->next_tick;
    return play->clock_read ? play->clock_read + SECOND - play->elapsed % SECOND : NEVER;
}
