// Preloaded, it puts the program's clocks ahead by the microseconds in the file at CLOCK_AHEAD, so
// that a test need not wait for an animation or a time limit. With CALENDAR_STARTS, the calendar
// starts that many seconds after 1970.
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static int (*real_clock)(clockid_t, struct timespec *);
static const volatile int64_t *ahead;
static time_t calendar_shift;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!real_clock)
        *(void **)&real_clock = dlsym(RTLD_NEXT, "clock_gettime");
    int status = real_clock(clock, now);
    bool is_calendar = clock == CLOCK_REALTIME && calendar_shift;
    if (status == 0 && ahead && (clock == CLOCK_BOOTTIME || is_calendar)) {
        int64_t nanoseconds = now->tv_nsec + *ahead * 1000;
        now->tv_sec += (time_t)(nanoseconds / 1000000000) + (is_calendar ? calendar_shift : 0);
        now->tv_nsec = (long)(nanoseconds % 1000000000);
    }
    return status;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
time_t time(time_t *copy) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy)
        *copy = now.tv_sec;
    return now.tv_sec;
}

__attribute__((constructor)) static void read_environment(void) {
    const char *path = getenv("CLOCK_AHEAD");
    const char *start = getenv("CALENDAR_STARTS");
    int file = path ? open(path, O_RDONLY) : -1;
    if (start)
        calendar_shift = (time_t)strtoll(start, NULL, 10) - time(NULL);
    if (file >= 0) {
        ahead = mmap(NULL, sizeof *ahead, PROT_READ, MAP_SHARED, file, 0);
        close(file);
    }
}
