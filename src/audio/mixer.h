// Adds up the sounds that are playing, so that quick bites overlap.
#pragma once

#include "media/wav.h"

enum { MIXER_VOICES = 32 };

typedef struct {
    Sound sound;
    size_t position;
    int volume; // percent
} Voice;

// Start from {0}. The sounds' bytes must outlast their playing.
typedef struct {
    Voice voices[MIXER_VOICES];
    int count;
} Mixer;

// With every voice busy, the oldest gives way.
void mixer_add(Mixer *mixer, Sound sound, int volume);

// Writes the next samples, at most `capacity`, and returns how many: 0 once all is silent.
size_t mixer_render(Mixer *mixer, int16_t *out, size_t capacity);
