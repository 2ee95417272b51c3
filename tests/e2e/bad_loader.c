// Put in the place of gdk-pixbuf, this aborts, eats memory or spins as soon as it is loaded.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

// One piece of memory, mapped many times, counts as that many without costing them.
static void seem_to_hold_over_2_gigabytes(void) {
    enum { PIECE = 32 << 20, PIECES = 66 };
    int piece = memfd_create("piece", 0);
    if (piece < 0 || ftruncate(piece, PIECE) != 0)
        abort();
    for (int i = 0; i < PIECES; i++)
        if (mmap(NULL, PIECE, PROT_READ, MAP_SHARED | MAP_POPULATE, piece, 0) == MAP_FAILED)
            abort();
}

__attribute__((constructor)) static void misbehave(void) {
    const char *way = getenv("BAD_LOADER");
    if (way && strcmp(way, "abort") == 0)
        abort();
    if (way && strcmp(way, "eat in a child") == 0 && fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        seem_to_hold_over_2_gigabytes();
    }
    if (way && strcmp(way, "eat") == 0)
        seem_to_hold_over_2_gigabytes();
    for (volatile unsigned turns = 0;; turns++)
        continue;
}
