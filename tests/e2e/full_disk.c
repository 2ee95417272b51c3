// Preloaded into the program, this leaves no room for SQLite's writes for as long as the file named
// by ORCHARD_FILLER exists. It serves where a test may not mount a small disk.
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset) {
    ssize_t (*real_write)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
    const char *filler = getenv("ORCHARD_FILLER");
    if (!filler || access(filler, F_OK) != 0)
        return real_write(fd, buf, n, offset);
    errno = ENOSPC;
    return -1;
}
