// Preloaded into the program, this makes its "fresh" seeds the same in every run.
#include <stdint.h>
#include <string.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
    static _Thread_local uint64_t count;
    if (length != sizeof count || flags != GRND_NONBLOCK)
        return syscall(SYS_getrandom, buffer, length, flags);
    count++;
    memcpy(buffer, &count, length);
    return (ssize_t)length;
}
