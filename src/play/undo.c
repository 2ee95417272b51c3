#include "play/undo.h"

#include <stdlib.h>
#include <string.h>

static void begin_afresh(Play *play) {
    play->rules->start(play->state, &play->transcript.setup);
}

static Outcome transcribe(Play *play, Move move, bool by_undo) {
    Outcome outcome = play->rules->apply(play->state, move, play->items);
    int ms = (int)time_earlier(play->elapsed / MILLISECOND, INT32_MAX);
    if (outcome.changed)
        transcript_add(&play->transcript, (Entry){move, ms, by_undo});
    return outcome;
}

static Outcome transcribed_move(Play *play, Move move) {
    return transcribe(play, move, false);
}

static bool never(const Play *play, int way) {
    (void)play, (void)way;
    return false;
}

const Undo undo_never = {
    .begin = begin_afresh,
    .move = transcribed_move,
    .can = never,
};

static bool can_go_back(const Play *play, int way) {
    return way < 0 && play_can_continue(play) && transcript_undoable(&play->transcript);
}

static Outcome invert(Play *play, int way) {
    (void)way;
    return transcribe(play, play->rules->inverse(transcript_undoable(&play->transcript)->move),
                      true);
}

const Undo undo_by_inverse = {
    .ways = 1,
    .begin = begin_afresh,
    .move = transcribed_move,
    .can = can_go_back,
    .go = invert,
};

// Takes the last move out of the transcript. The states before are remembered, so only the moves
// made since the last undo are played again.
static Outcome strike_out(Play *play) {
    play->struck_out++;
    Buffer *earlier = &play->earlier;
    size_t size = play->rules->state_size;
    int last = --play->transcript.count;
    if (earlier->size == 0) {
        begin_afresh(play);
        buffer_add(earlier, play->state, size);
    }
    int known = int_min((int)(earlier->size / size) - 1, last);
    earlier->size = (size_t)(known + 1) * size;
    memcpy(play->state, earlier->data + earlier->size - size, size);
    for (; known < last; known++) {
        play->rules->apply(play->state, play->transcript.entries[known].move, play->items);
        buffer_add(earlier, play->state, size);
    }
    return (Outcome){.changed = true};
}

static Outcome fresh_move(Play *play, Move move) {
    Outcome outcome = transcribe(play, move, false);
    if (outcome.changed)
        play->struck_out = 0;
    return outcome;
}

static bool can_go_freely(const Play *play, int way) {
    return way < 0 ? can_go_back(play, way) : play->struck_out > 0;
}

// An entry that was struck out is still in the transcript's array, just past its end.
static Outcome go_freely(Play *play, int way) {
    if (way < 0)
        return strike_out(play);
    play->struck_out--;
    return transcribe(play, play->transcript.entries[play->transcript.count].move, false);
}

const Undo undo_for_free = {
    .ways = 2,
    .begin = begin_afresh,
    .move = fresh_move,
    .can = can_go_freely,
    .go = go_freely,
};

static void *copy_state(const Play *play) {
    return memcpy(memory_new(play->rules->state_size), play->state, play->rules->state_size);
}

static void leave_step(Play *play, const void *state) {
    Buffer json = {0};
    rules_encode(play->rules, state, &json);
    history_put(&play->history, play->history.present, json.data, true);
    buffer_free(&json);
}

// Adds `before` to the history if the state now differs from it, and frees it.
static void push_if_changed(Play *play, void *before) {
    History *history = &play->history;
    if (memcmp(before, play->state, play->rules->state_size) != 0) {
        leave_step(play, before);
        history_keep(history, history->present - HISTORY_LIMIT + 1, history->present);
        history->present++;
    }
    free(before);
}

static void restart(Play *play) {
    void *before = copy_state(play);
    play->rules->restart(play->state, &play->transcript.setup, play->items, &(Error){""});
    push_if_changed(play, before);
}

static Outcome remembered_move(Play *play, Move move) {
    void *before = copy_state(play);
    Outcome outcome = play->rules->apply(play->state, move, play->items);
    push_if_changed(play, before);
    return outcome;
}

static bool has_state(const Play *play, int way) {
    return history_peek(&play->history, way) != NULL;
}

static Outcome restore(Play *play, int way) {
    History *history = &play->history;
    const char *document = history_peek(history, way);
    void *state = memory_new(play->rules->state_size);
    if (play->rules->start(state, &play->transcript.setup) &&
        play->rules->decode(state, play->items, document) == 0) {
        leave_step(play, play->state);
        memcpy(play->state, state, play->rules->state_size);
        history->present += way;
    } else { // the save was edited by hand, so the history ends here
        history_keep(history, way < 0 ? history->present : 0,
                     way < 0 ? INT64_MAX : history->present);
    }
    free(state);
    return (Outcome){.changed = true};
}

const Undo undo_by_states = {
    .ways = 2,
    .saves_steps = true,
    .begin = restart,
    .move = remembered_move,
    .can = has_state,
    .go = restore,
};
