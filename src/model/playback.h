// Makes a transcript's moves again through the rules, up to any point. The owner calls
// playback_free; all that it is given must outlive it.
#pragma once

#include "model/transcript.h"

typedef struct {
    const Rules *rules;
    const Transcript *transcript;
    const Items *items;
    void *state;
    int made; // how many entries have been made
} Playback;

// Makes a playback that stands at the start of the game. The transcript's setup must be a valid
// one.
Playback playback_new(const Rules *rules, const Transcript *transcript, const Items *items);
void playback_free(Playback *playback);

bool playback_is_over(const Playback *playback);
void playback_seek(Playback *playback, int made);

// Goes on by one step as a watcher sees it: a move or, in a game that runs by itself, a tick with
// the turns before it. Returns the last move's outcome.
Outcome playback_step(Playback *playback);
void playback_step_back(Playback *playback);

// These return the time of the last step that was made, and of the next one, or -1 if there is
// none.
int playback_last_ms(const Playback *playback);
int playback_next_ms(const Playback *playback);

// How the game stands at the end of the transcript, whose setup must be a valid one.
Standing transcript_standing(const Transcript *transcript, const Rules *rules, const Items *items);

// Gives an untimed transcript an even pace: that of its ticks, or else three moves a second.
void transcript_pace(Transcript *transcript, const Rules *rules);
