// Preloaded into the program, this makes its "fresh" seeds the same in every run of a test: their
// entropy counts up from SEEDS_START.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

int getentropy(void *buffer, size_t length) {
    static _Thread_local uint64_t count;
    const char *start = getenv("SEEDS_START");
    if (!start || length != sizeof count)
        return getrandom(buffer, length, 0) == (ssize_t)length ? 0 : -1;
    count++;
    uint64_t entropy = strtoull(start, NULL, 10) + count;
    memcpy(buffer, &entropy, length);
    return 0;
}
