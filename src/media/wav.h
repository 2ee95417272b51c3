// Reads the one kind of WAV that Orchard's sounds are: 16-bit mono PCM at WAV_RATE.
#pragma once

#include "base/basics.h"

enum { WAV_RATE = 44100 };

typedef struct {
    const uint8_t *samples; // little-endian; it points into the file's bytes
    size_t count;
} Sound;

bool wav_read(Bytes file, Sound *sound);
int sound_sample(const Sound *sound, size_t index);
