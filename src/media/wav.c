#include "media/wav.h"

#include <string.h>

static bool is_our_format(const uint8_t *chunk, size_t size) {
    enum { PCM = 1 };
    return size >= 16 && bytes_little_endian(chunk, 2) == PCM &&
           bytes_little_endian(chunk + 2, 2) == 1 &&
           bytes_little_endian(chunk + 4, 4) == WAV_RATE &&
           bytes_little_endian(chunk + 14, 2) == 16;
}

bool wav_read(Bytes file, Sound *sound) {
    if (file.size < 12 || memcmp(file.data, "RIFF", 4) != 0 ||
        memcmp(file.data + 8, "WAVE", 4) != 0)
        return false;
    bool format_known = false;
    for (size_t at = 12; at + 8 <= file.size;) {
        const uint8_t *chunk = file.data + at;
        size_t size = bytes_little_endian(chunk + 4, 4);
        if (size > file.size - at - 8)
            return false;
        if (memcmp(chunk, "fmt ", 4) == 0)
            format_known = is_our_format(chunk + 8, size);
        if (memcmp(chunk, "data", 4) == 0) {
            *sound = (Sound){chunk + 8, size / 2};
            return format_known;
        }
        at += 8 + size + size % 2; // chunks start on even bytes
    }
    return false;
}

int sound_sample(const Sound *sound, size_t index) {
    return (int16_t)bytes_little_endian(sound->samples + 2 * index, 2);
}
