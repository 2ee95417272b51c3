#include "base/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static int ends[2] = {-1, -1}; // the two ends of a pipe

int wake_open(void) {
    return pipe2(ends, O_CLOEXEC | O_NONBLOCK) == 0 ? ends[0] : -1;
}

void wake_loop(void) {
    int interrupted_errno = errno;
    ssize_t written = write(ends[1], "", 1);
    (void)written; // a full pipe is readable already
    errno = interrupted_errno;
}

void wake_clear(void) {
    char bytes[256];
    while (read(ends[0], bytes, sizeof bytes) == sizeof bytes)
        continue;
}
