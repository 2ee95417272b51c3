#include "play/play.h"

#include "model/playback.h"

#include <stdlib.h>
#include <string.h>

// A running clock is read at least once a second, and a ticking game at every tick. A much longer
// gap means that the process was stopped or the machine asleep.
#define TICK_STALL SECOND
#define CLOCK_STALL (3 * SECOND)

// Thinking time is saved this often, on wake-ups that the running clock needs anyway.
#define CLOCK_SAVING (2 * SECOND)
// In a leisurely game no pause counts for more than this: the player has left the room.
#define LONGEST_THOUGHT (120 * SECOND)

#define COUNTDOWN (900 * MILLISECOND)

Play play_new(const Rules *rules, const Undo *undo, const Items *items, const Setup *setup) {
    Play play = {
        .rules = rules,
        .undo = undo,
        .items = items,
        .state = memory_new(rules->state_size),
        .transcript = {.rules = rules->version, .setup = *setup},
    };
    rules->start(play.state, setup);
    return play;
}

void play_free(Play *play) {
    free(play->state);
    transcript_free(&play->transcript);
    history_free(&play->history);
    buffer_free(&play->earlier);
    *play = (Play){0};
}

Standing play_standing(const Play *play) {
    return rules_standing(play->rules, play->state);
}

Phrase play_mode(const Play *play) {
    return play->rules->mode(play->state);
}

bool play_can_continue(const Play *play) {
    return play->exists && (play_standing(play).phase != PHASE_OVER || play_can_rewind(play));
}

bool play_is_under_way(const Play *play) {
    return play_can_continue(play) && (play->transcript.count > 0 || play_standing(play).score > 0);
}

int play_date(const Play *play) {
    return play->daily ? (int)play->transcript.setup.seed : 0;
}

static Outcome note(Play *play, Outcome outcome) {
    play->unsaved |= outcome.changed;
    play->save_due |= outcome.changed && !outcome.fleeting;
    return outcome;
}

void play_start(Play *play, const Setup *setup) {
    Play started = {
        .rules = play->rules,
        .undo = play->undo,
        .items = play->items,
        .exists = true,
        .state = play->state,
        .transcript = {.rules = play->rules->version, .setup = *setup},
        .history = play->history,
        .unsaved = true,
        .save_due = true,
    };
    transcript_free(&play->transcript);
    buffer_free(&play->earlier);
    *play = started;
    play->undo->begin(play);
}

Outcome play_move(Play *play, Move move) {
    return note(play, play->undo->move(play, move));
}

Outcome play_undo(Play *play, int way) {
    return play->undo->can(play, way) ? note(play, play->undo->go(play, way)) : (Outcome){0};
}

void play_rank(Play *play, Ranking ranking) {
    play->ranking = ranking;
    note(play, (Outcome){.changed = true});
}

// Whether the game has been wound back, and has not run since.
static bool is_just_rewound(const Play *play) {
    const Entry *entries = play->transcript.entries;
    for (int i = play->transcript.count - 1; i >= 0; i--) {
        if (entries[i].move.verb == play->rules->tick_verb)
            break;
        if (entries[i].move.verb == play->rules->rewind_verb)
            return true;
    }
    return false;
}

void play_pause(Play *play) {
    if (!play->rules->pause_verb)
        return;
    Outcome outcome = play_move(play, (Move){.verb = play->rules->pause_verb});
    play->paused_itself |= outcome.changed || is_just_rewound(play);
}

bool play_can_rewind(const Play *play) {
    Standing standing = play_standing(play);
    return play->rules->rewind_verb && standing.level && standing.phase == PHASE_OVER &&
           !standing.stars && standing.score > 0;
}

// Returns how many entries of the transcript lead up to the moment that play_rewind goes back to.
static int entries_to_keep(const Play *play) {
    Playback playback = playback_new(play->rules, &play->transcript, play->items);
    int last = 0;
    int before_last = 0;
    int score = 0;
    bool last_was_used = false;
    while (!playback_is_over(&playback)) {
        last_was_used |=
            play->transcript.entries[playback.made].move.verb == play->rules->rewind_verb;
        playback_seek(&playback, playback.made + 1);
        Standing standing = rules_standing(play->rules, playback.state);
        if (standing.score > score && standing.phase != PHASE_OVER) {
            score = standing.score;
            before_last = last;
            last = playback.made;
            last_was_used = false;
        }
    }
    playback_free(&playback);
    return last_was_used ? before_last : last;
}

bool play_rewind(Play *play) {
    int kept = entries_to_keep(play);
    if (kept == 0)
        return false;
    play->transcript.count = kept;
    play->elapsed = play->transcript.entries[kept - 1].ms * MILLISECOND;
    play_retrace(play);
    play_move(play, (Move){.verb = play->rules->rewind_verb});
    play->paused_itself = true;
    return true;
}

Micros play_countdown(const Play *play, Micros now) {
    return play->clock_read > now ? play->clock_read - now : 0;
}

// Adds the time since the clock was last read. Returns false if that time was not spent playing.
static bool count_time(Play *play, Micros now) {
    Micros gap = play->clock_read && now > play->clock_read ? now - play->clock_read : 0;
    if (play->rules->leisurely)
        gap = time_earlier(gap, LONGEST_THOUGHT);
    else if (gap > (play->rules->tick_verb ? TICK_STALL : CLOCK_STALL))
        return false;
    if (play_standing(play).phase == PHASE_RUNNING)
        play->elapsed += gap;
    return true;
}

static void save_thinking_time(Play *play, bool clock_goes_on) {
    Micros unsaved = play->elapsed - play->saved_elapsed;
    bool due = clock_goes_on ? unsaved >= CLOCK_SAVING && !play->rules->leisurely : unsaved > 0;
    if (due && play->clock_read && !play_standing(play).tick)
        note(play, (Outcome){.changed = true});
}

static void keep_clock_running(Play *play, Micros now) {
    Micros tick = play_standing(play).tick;
    if (now > play->clock_read)
        play->clock_read = play->paused_itself ? now + COUNTDOWN : now;
    play->paused_itself = false;
    if (tick && !play->next_tick)
        play->next_tick = play->clock_read + tick;
}

void play_read_clock(Play *play, Micros now, bool attended) {
    bool stalled = !count_time(play, now);
    if (stalled || !attended)
        play_pause(play);
    bool runs = attended && play_standing(play).phase == PHASE_RUNNING;
    save_thinking_time(play, runs);
    if (runs)
        keep_clock_running(play, now);
    else
        play->clock_read = play->last_tick = play->next_tick = 0;
}

Outcome play_tick(Play *play, Micros now) {
    if (!play->next_tick || now < play->next_tick)
        return (Outcome){0};
    // Counting from when the tick was due avoids drift. A very late one is not made up for.
    Micros length = play_standing(play).tick;
    play->last_tick = now - play->next_tick > length / 2 ? now : play->next_tick;
    play->next_tick = play->last_tick + length;
    return play_move(play, (Move){.verb = play->rules->tick_verb});
}

Micros play_deadline(const Play *play) {
    if (play->next_tick)
        return play->next_tick;
    if (!play->clock_read || play->rules->leisurely)
        return NEVER;
    return play->clock_read + SECOND - play->elapsed % SECOND;
}

bool play_retrace(Play *play) {
    bool valid = play->rules->start(play->state, &play->transcript.setup);
    for (int i = 0; valid && i < play->transcript.count; i++)
        play->rules->apply(play->state, play->transcript.entries[i].move, play->items);
    return valid;
}

static bool are_alike(const Rules *rules, const void *first, const void *second) {
    Buffer texts[2] = {0};
    rules_encode(rules, first, &texts[0]);
    rules_encode(rules, second, &texts[1]);
    bool same = strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return same;
}

bool play_is_faithful(const Play *play) {
    Playback playback = playback_new(play->rules, &play->transcript, play->items);
    playback_seek(&playback, play->transcript.count);
    bool same = are_alike(play->rules, playback.state, play->state);
    playback_free(&playback);
    return same;
}
