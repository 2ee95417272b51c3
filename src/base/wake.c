#include "base/wake.h"

#include <errno.h>
#include <sys/eventfd.h>

static int descriptor = -1;

int wake_open(void) {
    descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

void wake_loop(void) {
    int interrupted_errno = errno;
    eventfd_write(descriptor, 1);
    errno = interrupted_errno;
}

void wake_clear(void) {
    eventfd_t count = 0;
    eventfd_read(descriptor, &count);
}
