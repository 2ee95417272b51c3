#include "shell/replay.h"

#include "shell/play_save.h"

#include <string.h>

// For a game without ticks, whose log does not say when each move was made.
#define MOVE_PACE (300 * MILLISECOND)

bool replay_start(Replay *replay, const Play *of, int64_t record) {
    *replay = (Replay){.speed = 1};
    play_init(&replay->play, of->game, NULL, of->items);
    memcpy(replay->play.choices, of->choices, sizeof of->choices);
    if (!play_load_record(&replay->play, of->store, record, &replay->moves)) {
        replay_free(replay);
        return false;
    }
    replay_set_running(replay, true, time_now());
    return true;
}

void replay_free(Replay *replay) {
    play_free(&replay->play);
    move_log_free(&replay->moves);
}

bool replay_is_running(const Replay *replay) {
    return replay->play.next_tick != 0;
}

bool replay_is_over(const Replay *replay) {
    return replay->made == replay->moves.verbs.size;
}

void replay_set_running(Replay *replay, bool running, Micros now) {
    Play *play = &replay->play;
    if (running && replay_is_over(replay)) {
        Setup setup = play->setup;
        play_start(play, &setup, RANKED);
        replay->made = 0;
    }
    play->last_tick = 0;
    play->next_tick = running ? now + MOVE_PACE : 0;
}

Outcome replay_advance(Replay *replay, Micros now) {
    Play *play = &replay->play;
    Outcome outcome = {0};
    if (!replay_is_running(replay) || now < play->next_tick)
        return outcome;
    // Turns and pauses take no time of their own: they come with the tick that follows them.
    for (bool timed = false; !timed && !replay_is_over(replay);) {
        char verb = move_log_verb(&replay->moves, replay->made++);
        outcome = play_move(play, (Move){.verb = verb});
        timed = !play->game->tick_verb || verb == play->game->tick_verb;
    }
    Micros tick = play_standing(play).tick;
    play->last_tick = tick ? now : 0;
    play->next_tick = now + (tick ? tick : MOVE_PACE) / replay->speed;
    if (replay_is_over(replay))
        replay_set_running(replay, false, now);
    return outcome;
}
