// An ALSA plug-in that plays in real time, as a card does: 48 kHz, with a period of CARD_PERIOD
// frames. It writes a line to the file CARD_LOG for each "open", "underrun" and "close", and
// "played N" with the frames that it has played, whenever it stops.
#define PIC // ALSA's macros then export the plug-in as a shared object must
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <stdbool.h>
#include <sys/timerfd.h>

enum { RATE = 48000, FRAME_BYTES = 2 };

typedef struct {
    snd_pcm_ioplug_t io;
    FILE *log;
    double started; // in seconds; 0 while it stands
    long written;
    bool is_used;
} Card;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static long frames_due(const Card *card) {
    return card->started > 0 ? (long)((seconds_now() - card->started) * RATE) : 0;
}

static int start(snd_pcm_ioplug_t *io) {
    ((Card *)io->private_data)->started = seconds_now();
    return 0;
}

static int stop(snd_pcm_ioplug_t *io) {
    Card *card = io->private_data;
    long due = frames_due(card);
    if (card->written > 0)
        fprintf(card->log, "played %ld\n", due < card->written ? due : card->written);
    card->started = 0;
    card->written = 0;
    return 0;
}

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    Card *card = io->private_data;
    long due = frames_due(card);
    if (due <= card->written || io->state == SND_PCM_STATE_DRAINING)
        return due < card->written ? due : card->written;
    if (io->state == SND_PCM_STATE_RUNNING)
        fputs("underrun\n", card->log);
    return -EPIPE;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t size) {
    (void)areas, (void)offset;
    Card *card = io->private_data;
    if (!card->is_used)
        fputs("open\n", card->log);
    card->is_used = true;
    card->written += (long)size;
    return (snd_pcm_sframes_t)size;
}

static int take_tick(snd_pcm_ioplug_t *io, struct pollfd *sources, unsigned count,
                     unsigned short *events) {
    (void)sources, (void)count;
    *events = read(io->poll_fd, &(uint64_t){0}, sizeof(uint64_t)) > 0 ? POLLOUT : 0;
    return 0;
}

static int close_card(snd_pcm_ioplug_t *io) {
    Card *card = io->private_data;
    if (card->is_used)
        fputs("close\n", card->log);
    fclose(card->log);
    close(io->poll_fd);
    free(card);
    return 0;
}

static void limit(snd_pcm_ioplug_t *io, unsigned period_bytes) {
    const unsigned ways[] = {SND_PCM_ACCESS_RW_INTERLEAVED, SND_PCM_ACCESS_MMAP_INTERLEAVED};
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 2, ways);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, &(unsigned){SND_PCM_FORMAT_S16});
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, 1, 1);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, RATE, RATE);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, period_bytes, period_bytes);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 2, 32);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): ALSA's name for it
SND_PCM_PLUGIN_DEFINE_FUNC(timed) {
    (void)root, (void)conf;
    static const snd_pcm_ioplug_callback_t calls = {
        start, stop, pointer, transfer, close_card, .prepare = stop, .poll_revents = take_tick};
    const struct timespec tick = {0, 2000000};
    const char *period = getenv("CARD_PERIOD");
    const char *log = getenv("CARD_LOG");
    if (!period || !log)
        return -EINVAL;
    Card *card = calloc(1, sizeof *card);
    card->log = fopen(log, "a");
    setlinebuf(card->log);
    card->io = (snd_pcm_ioplug_t){SND_PCM_IOPLUG_VERSION,
                                  "timed",
                                  SND_PCM_IOPLUG_FLAG_BOUNDARY_WA,
                                  timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC),
                                  POLLIN,
                                  .callback = &calls,
                                  .private_data = card};
    timerfd_settime(card->io.poll_fd, 0, &(struct itimerspec){tick, tick}, NULL);
    int error = snd_pcm_ioplug_create(&card->io, name, stream, mode);
    if (error == 0)
        limit(&card->io, (unsigned)strtoul(period, NULL, 10) * FRAME_BYTES);
    *pcmp = card->io.pcm;
    return error; // NOLINT(clang-analyzer-unix.Malloc): ALSA keeps the card until close_card
}

SND_PCM_PLUGIN_SYMBOL(timed) // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
