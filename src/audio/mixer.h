// Adds up the sounds that are playing, so that quick bites overlap.
#pragma once

#include "media/wav.h"

enum { MIXER_VOICES = 32 };

typedef struct {
    Sound sound;
    size_t position;
    int volume; // percent
    Micros cued;
} Voice;

// Start a mixer from {0}. The sounds' bytes must outlast their playing.
typedef struct {
    Voice voices[MIXER_VOICES];
    int count;
} Mixer;

// Starts a sound. If every voice is busy, the oldest sound gives way.
void mixer_add(Mixer *mixer, Sound sound, int volume, Micros now);

// Drops the sounds that a stalled device has held up for so long that they would mislead.
void mixer_drop_late(Mixer *mixer, Micros now);

// Writes the next samples, at most `capacity`, and returns how many: 0 once all is silent.
size_t mixer_render(Mixer *mixer, int16_t *out, size_t capacity);
