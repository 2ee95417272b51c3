#include "model/playback.h"

#include <stdlib.h>

Playback playback_new(const Rules *rules, const Transcript *transcript, const Items *items) {
    Playback playback = {rules, transcript, items, memory_new(rules->state_size), 0};
    rules->start(playback.state, &transcript->setup);
    return playback;
}

void playback_free(Playback *playback) {
    free(playback->state);
    *playback = (Playback){0};
}

bool playback_is_over(const Playback *playback) {
    return playback->made == playback->transcript->count;
}

static Outcome make_entry(Playback *playback) {
    Move move = playback->transcript->entries[playback->made++].move;
    return playback->rules->apply(playback->state, move, playback->items);
}

void playback_seek(Playback *playback, int made) {
    if (made < playback->made) {
        playback->rules->start(playback->state, &playback->transcript->setup);
        playback->made = 0;
    }
    while (playback->made < made && !playback_is_over(playback))
        make_entry(playback);
}

static bool ends_step(const Playback *playback, int index) {
    char tick = playback->rules->tick_verb;
    return !tick || playback->transcript->entries[index].move.verb == tick ||
           index == playback->transcript->count - 1;
}

Outcome playback_step(Playback *playback) {
    Outcome outcome = {0};
    for (bool done = false; !done && !playback_is_over(playback);) {
        done = ends_step(playback, playback->made);
        outcome = make_entry(playback);
    }
    return outcome;
}

void playback_step_back(Playback *playback) {
    int made = int_max(0, playback->made - 1);
    while (made > 0 && !ends_step(playback, made - 1))
        made--;
    playback_seek(playback, made);
}

int playback_last_ms(const Playback *playback) {
    return playback->made ? playback->transcript->entries[playback->made - 1].ms : -1;
}

int playback_next_ms(const Playback *playback) {
    for (int i = playback->made; i < playback->transcript->count; i++)
        if (ends_step(playback, i))
            return playback->transcript->entries[i].ms;
    return -1;
}

Standing transcript_standing(const Transcript *transcript, const Rules *rules, const Items *items) {
    Playback playback = playback_new(rules, transcript, items);
    playback_seek(&playback, transcript->count);
    Standing standing = rules_standing(rules, playback.state);
    playback_free(&playback);
    return standing;
}

void transcript_pace(Transcript *transcript, const Rules *rules) {
    enum { MOVE_PACE_MS = 300 };
    Playback start = playback_new(rules, transcript, NULL);
    int tick = (int)(rules_standing(rules, start.state).tick / MILLISECOND);
    playback_free(&start);
    for (int i = 0, clock = 0; i < transcript->count && transcript->untimed; i++) {
        Entry *entry = &transcript->entries[i];
        int pace = tick ? tick * (entry->move.verb == rules->tick_verb) : MOVE_PACE_MS;
        entry->ms = clock = int_min(clock, INT32_MAX - pace) + pace;
    }
}
