// Preloaded into the program, this kills it at the write whose number is ORCHARD_FATAL_WRITE, and
// holds each commit up for as long as the named pipe ORCHARD_BRAKE is open at its other end.
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset) {
    static long writes;
    ssize_t (*real_write)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
    const char *fatal = getenv("ORCHARD_FATAL_WRITE");
    if (fatal && ++writes == strtol(fatal, NULL, 10))
        raise(SIGKILL);
    return real_write(fd, buf, n, offset);
}

int fsync(int fd) {
    int (*real_sync)(int) = dlsym(RTLD_NEXT, "fsync");
    const char *brake = getenv("ORCHARD_BRAKE");
    int pipe = brake ? open(brake, O_RDONLY) : -1;
    if (pipe >= 0) {
        while (read(pipe, &(char){0}, 1) > 0)
            continue;
        close(pipe);
    }
    return real_sync(fd);
}

int fdatasync(int fildes) {
    return fsync(fildes);
}
