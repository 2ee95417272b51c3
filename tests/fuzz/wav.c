#include "audio/mixer.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Sound sound;
    if (!wav_read((Bytes){data, size}, &sound))
        return 0;
    Mixer mixer = {0};
    int16_t out[256];
    size_t total = 0;
    mixer_add(&mixer, sound, 100, 0);
    while (mixer.count > 0)
        total += mixer_render(&mixer, out, COUNT(out));
    assert(total == sound.count);
    return 0;
}
