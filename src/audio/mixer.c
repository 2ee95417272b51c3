#include "audio/mixer.h"

#include <stdlib.h>
#include <string.h>

#define LATE (400 * MILLISECOND)

static void remove_voice(Mixer *mixer, int index) {
    mixer->count--;
    memmove(&mixer->voices[index], &mixer->voices[index + 1],
            (size_t)(mixer->count - index) * sizeof(Voice));
}

void mixer_add(Mixer *mixer, Sound sound, int volume, Micros now) {
    if (mixer->count == MIXER_VOICES)
        remove_voice(mixer, 0);
    if (sound.count > 0)
        mixer->voices[mixer->count++] = (Voice){sound, 0, volume, now};
}

void mixer_drop_late(Mixer *mixer, Micros now) {
    for (int i = mixer->count - 1; i >= 0; i--) {
        const Voice *voice = &mixer->voices[i];
        if (now > voice->cued + (Micros)voice->position * SECOND / WAV_RATE + LATE)
            remove_voice(mixer, i);
    }
}

// Leaves a single sound as it is, and bends a louder sum smoothly instead of clipping it.
static int16_t limited(int sum) {
    enum { KNEE = 24000, HEADROOM = 32000 - KNEE };
    int64_t over = abs(sum) - KNEE;
    if (over <= 0)
        return (int16_t)sum;
    int64_t bent = KNEE + over * HEADROOM / (over + HEADROOM);
    return (int16_t)(sum < 0 ? -bent : bent);
}

size_t mixer_render(Mixer *mixer, int16_t *out, size_t capacity) {
    size_t count = 0;
    while (count < capacity && mixer->count > 0) {
        int sum = 0;
        for (int i = mixer->count - 1; i >= 0; i--) {
            Voice *voice = &mixer->voices[i];
            sum += sound_sample(&voice->sound, voice->position++) * voice->volume / 100;
            if (voice->position == voice->sound.count)
                remove_voice(mixer, i);
        }
        out[count++] = limited(sum);
    }
    return count;
}
