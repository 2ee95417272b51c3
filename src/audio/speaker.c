#include "audio/speaker.h"

#include "audio/mixer.h"
#include "base/language.h"
#include "base/phrase.h"
#include "base/thread.h"
#include "base/wake.h"
#include "model/assets.h"

#include <alsa/asoundlib.h>
#include <stdatomic.h>

// The mixer is asked for this many samples at a time.
enum { CHUNK = WAV_RATE / 100 };

#define LEAST_LEAD (50 * MILLISECOND)
#define STALL_LIMIT SECOND
#define STAYS_OPEN (3 * SECOND)

// The sound device, which belongs to the sound thread.
typedef struct {
    snd_pcm_t *pcm; // NULL while it is closed
    // How far the samples written run ahead of the clock. A card would limit that by itself, but
    // files and the null device take everything at once, and then sounds could not overlap.
    Micros lead;
} Device;

struct Speaker {
    pthread_t thread;
    bool started;
    atomic_int error; // a negative errno value, or 0
    atomic_bool stopping;

    pthread_mutex_t lock; // guards the members below
    pthread_cond_t changed;
    Mixer mixer;
    bool check_wanted, has_stopped;
};

static void keep_quiet(const char *file, int line, const char *function, int error,
                       const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void sleep_for(Micros time) {
    if (time > 0)
        nanosleep(&(struct timespec){(time_t)(time / SECOND), (long)(time % SECOND * 1000)}, NULL);
}

static void report(Speaker *speaker, int error) {
    if (atomic_exchange(&speaker->error, error) != error)
        wake_loop();
}

static Micros duration_of(size_t samples) {
    return (Micros)samples * SECOND / WAV_RATE;
}

// Returns a time on the clock that the speaker's condition variable uses.
static struct timespec time_from_now(Micros wait) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    Micros micros = time.tv_nsec / 1000 + wait;
    return (struct timespec){time.tv_sec + (time_t)(micros / SECOND),
                             (long)(micros % SECOND * 1000)};
}

static int write_samples(snd_pcm_t *device, const int16_t *samples, size_t count) {
    Micros give_up = time_now() + STALL_LIMIT;
    while (count > 0) {
        snd_pcm_sframes_t written = snd_pcm_writei(device, samples, count);
        if (written > 0) {
            samples += written;
            count -= (size_t)written;
        } else if (time_now() > give_up) {
            return -EIO;
        } else if (written == 0 || written == -EAGAIN) {
            sleep_for(5 * MILLISECOND);
        } else if (snd_pcm_recover(device, (int)written, 1) < 0) {
            return (int)written;
        }
    }
    return 0;
}

// Plays until the mixer falls silent, and leaves the device ready for the next sound.
static int stream(Speaker *speaker, const Device *device) {
    Micros written_until = time_now();
    for (;;) {
        int16_t samples[CHUNK];
        pthread_mutex_lock(&speaker->lock);
        mixer_drop_late(&speaker->mixer, time_now());
        size_t count = mixer_render(&speaker->mixer, samples, CHUNK);
        pthread_mutex_unlock(&speaker->lock);
        if (count == 0)
            break;
        int error = write_samples(device->pcm, samples, count);
        if (error)
            return error;
        written_until += duration_of(count);
        Micros ahead = written_until - time_now();
        // Left alone, the device would wait for a full buffer before it starts.
        if (ahead >= device->lead && snd_pcm_state(device->pcm) == SND_PCM_STATE_PREPARED)
            snd_pcm_start(device->pcm);
        sleep_for(ahead - device->lead);
    }
    snd_pcm_nonblock(device->pcm, 0);
    snd_pcm_drain(device->pcm);
    snd_pcm_nonblock(device->pcm, 1);
    return snd_pcm_prepare(device->pcm);
}

// Opens the default device behind a `plug`, which converts for a card that takes no mono or not our
// rate.
static int open_device(snd_pcm_t **device) {
    static const char definition[] = "pcm.orchard { type plug slave.pcm default }";
    snd_input_t *input = NULL;
    int error = snd_config_update();
    if (error >= 0)
        error = snd_input_buffer_open(&input, definition, -1);
    if (error < 0)
        return error;
    error = snd_config_load(snd_config, input);
    snd_input_close(input);
    if (error < 0)
        return error;
    // A blocking open would wait for as long as the device is busy.
    return snd_pcm_open_lconf(device, "orchard", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK,
                              snd_config);
}

static void close_device(Device *device) {
    if (device->pcm)
        snd_pcm_close(device->pcm);
    device->pcm = NULL;
    // Reading the configuration anew each time finds a device that was added since.
    snd_config_update_free_global();
}

// Samples may reach the card only in whole periods, so one must be playing while the next is
// filled. The period is the card's choice, whatever was asked for.
static int configure_device(Device *device) {
    snd_pcm_uframes_t buffer = 0;
    snd_pcm_uframes_t period = 0;
    int error = snd_pcm_set_params(device->pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                   1, WAV_RATE, 1, (unsigned)(2 * LEAST_LEAD));
    if (error == 0)
        error = snd_pcm_get_params(device->pcm, &buffer, &period);
    device->lead = duration_of(2 * period) > LEAST_LEAD ? duration_of(2 * period) : LEAST_LEAD;
    return error;
}

static int check_device(Device *device) {
    if (device->pcm)
        return 0;
    int error = open_device(&device->pcm);
    close_device(device);
    return error;
}

static int play_sounds(Speaker *speaker, Device *device) {
    // A device that was left open may have gone since. Then the default device is opened anew.
    if (device->pcm && stream(speaker, device) == 0)
        return 0;
    close_device(device);
    int error = open_device(&device->pcm);
    if (error == 0)
        error = configure_device(device);
    if (error == 0)
        error = stream(speaker, device);
    if (error)
        close_device(device);
    return error;
}

// Waits for the next sound, and closes the device if none comes soon. The caller holds the lock.
static void wait_for_request(Speaker *speaker, Device *device) {
    struct timespec limit = time_from_now(STAYS_OPEN);
    if (!device->pcm) {
        pthread_cond_wait(&speaker->changed, &speaker->lock);
    } else if (pthread_cond_timedwait(&speaker->changed, &speaker->lock, &limit) != 0) {
        pthread_mutex_unlock(&speaker->lock);
        close_device(device);
        pthread_mutex_lock(&speaker->lock);
    }
}

static void *run(void *argument) {
    Speaker *speaker = argument;
    Device device = {0};
    snd_lib_error_set_handler(keep_quiet);
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->stopping || speaker->mixer.count > 0) {
        bool silent = speaker->mixer.count == 0;
        if (silent && !speaker->check_wanted) {
            wait_for_request(speaker, &device);
            continue;
        }
        speaker->check_wanted = false;
        pthread_mutex_unlock(&speaker->lock);
        int error = silent ? check_device(&device) : play_sounds(speaker, &device);
        pthread_mutex_lock(&speaker->lock);
        if (error && !silent)
            speaker->mixer.count = 0;
        report(speaker, error);
    }
    pthread_mutex_unlock(&speaker->lock);
    close_device(&device);
    pthread_mutex_lock(&speaker->lock);
    speaker->has_stopped = true;
    pthread_cond_signal(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
    return NULL;
}

Speaker *speaker_new(void) {
    Speaker *speaker = memory_new(sizeof *speaker);
    pthread_mutex_init(&speaker->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&speaker->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    return speaker;
}

// Hands a sound to the thread. One without samples only has the device checked.
static void request(Speaker *speaker, Sound sound, int volume) {
    if (!speaker->started)
        speaker->started = thread_start(&speaker->thread, run, speaker);
    pthread_mutex_lock(&speaker->lock);
    speaker->check_wanted = true;
    mixer_add(&speaker->mixer, sound, volume, time_now());
    pthread_cond_signal(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_play(Speaker *speaker, const char *name, int volume) {
    Sound sound;
    if (wav_read(asset_find(phrase("sounds/%s.wav", name).text), &sound))
        request(speaker, sound, volume);
}

void speaker_check(Speaker *speaker) {
    request(speaker, (Sound){0}, 0);
}

const char *speaker_trouble(const Speaker *speaker) {
    switch (-speaker->error) {
    case 0:
        return NULL;
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return tr("No sound: no sound device was found");
    case EBUSY:
    case EAGAIN:
        return tr("No sound: the sound device is busy");
    case EACCES:
        return tr("No sound: no permission to use the sound device");
    default:
        return tr("No sound: the sound device failed");
    }
}

static bool stops_soon(Speaker *speaker) {
    struct timespec limit = time_from_now(2 * SECOND);
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->has_stopped &&
           pthread_cond_timedwait(&speaker->changed, &speaker->lock, &limit) == 0)
        continue;
    bool stopped = speaker->has_stopped;
    pthread_mutex_unlock(&speaker->lock);
    return stopped;
}

void speaker_free(Speaker *speaker) {
    if (speaker->started) {
        speaker->stopping = true;
        speaker_check(speaker);
        // A thread stuck in a dead device must not keep the program from exiting.
        if (!stops_soon(speaker))
            return;
        pthread_join(speaker->thread, NULL);
    }
    pthread_cond_destroy(&speaker->changed);
    pthread_mutex_destroy(&speaker->lock);
    free(speaker);
}
