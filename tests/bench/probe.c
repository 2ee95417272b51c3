// Measures another program from outside: XTest sends the input, and XDamage sees pixels arrive.
// Times are printed in milliseconds.
//
//   probe start COMMAND...   its pid, the time to its last drawing before the screen goes quiet,
//                            and the bytes of its pixmaps in the X server; it is left running
//   probe key KEYSYM X Y W H the time to the first pixel drawn in that rectangle, or -1
//   probe drag X Y FRAMES    for each step of the pointer: the time to its frame, and its area
//   probe frames MS          the number of frames drawn in that time
//
// Over a slow link, PROBE_QUIET_MS makes it wait longer for more drawing.
#include "base/rect.h"

#include <X11/Xlib.h>
#include <X11/extensions/XRes.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 8, LONGEST_START_MS = 120000 };

static Display *display;
static int damage_event;
static Window mapped;
static int quiet_ms = 400; // after which no more drawing is expected

// Waits for the next drawing anywhere on the screen. The result is empty if none comes in time.
static Rect next_damage(int patience_ms) {
    while (XPending(display) ||
           poll(&(struct pollfd){.fd = ConnectionNumber(display), .events = POLLIN}, 1,
                patience_ms) > 0) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == MapNotify)
            mapped = event.xmap.window;
        if (event.type == damage_event + XDamageNotify) {
            XRectangle area = ((XDamageNotifyEvent *)&event)->area;
            return (Rect){area.x, area.y, area.width, area.height};
        }
    }
    return (Rect){0};
}

static double milliseconds(Micros time) {
    return (double)time / MILLISECOND;
}

static int start(char **command) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t pid = 0;
    Micros began = time_now();
    if (posix_spawnp(&pid, command[0], &actions, NULL, command, environ) != 0)
        return 1;
    Micros drawn = began;
    while (!rect_is_empty(next_damage(mapped ? quiet_ms : LONGEST_START_MS)) &&
           drawn < began + LONGEST_START_MS * MILLISECOND)
        drawn = time_now();
    unsigned long pixmaps = 0;
    XResQueryClientPixmapBytes(display, mapped, &pixmaps);
    printf("%d %f %lu\n", pid, milliseconds(drawn - began), pixmaps);
    return 0;
}

static int key(const char *name, Rect watched) {
    KeyCode code = XKeysymToKeycode(display, XStringToKeysym(name));
    XSync(display, True);
    Micros began = time_now();
    XTestFakeKeyEvent(display, code, True, CurrentTime);
    XTestFakeKeyEvent(display, code, False, CurrentTime);
    Rect drawn = next_damage(quiet_ms);
    while (!rect_is_empty(drawn) && rect_is_empty(rect_intersection(drawn, watched)))
        drawn = next_damage(quiet_ms);
    printf("%f\n", rect_is_empty(drawn) ? -1 : milliseconds(time_now() - began));
    return 0;
}

static int drag(Point from, int frames) {
    for (int frame = 1; frame <= frames; frame++) {
        Micros began = time_now();
        Micros drawn = began;
        long area = 0;
        XTestFakeMotionEvent(display, 0, from.x + 3 * frame, from.y + 2 * frame, CurrentTime);
        for (Rect rect = next_damage(quiet_ms); !rect_is_empty(rect); rect = next_damage(16)) {
            drawn = time_now();
            area += (long)rect.width * rect.height;
        }
        printf("%f %ld\n", milliseconds(drawn - began), area);
    }
    return 0;
}

// Drawing that follows other drawing within 4 ms belongs to the same frame.
static int frames(int duration_ms) {
    int count = 0;
    for (Micros last = 0, end = time_now() + duration_ms * MILLISECOND;
         !rect_is_empty(next_damage(duration_ms)) && time_now() < end; last = time_now())
        count += time_now() - last > 4 * MILLISECOND;
    printf("%d\n", count);
    return 0;
}

int main(int argc, char **argv) {
    int first_error = 0;
    display = XOpenDisplay(NULL);
    if (argc < 3 || !display || !XDamageQueryExtension(display, &damage_event, &first_error))
        return 2;
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    XSync(display, True);
    const char *quiet = getenv("PROBE_QUIET_MS");
    if (quiet)
        quiet_ms = (int)strtol(quiet, NULL, 10);
    int numbers[MOST_WORDS] = {0};
    for (int i = 2; i < argc && i < MOST_WORDS; i++)
        numbers[i] = (int)strtol(argv[i], NULL, 10);
    if (strcmp(argv[1], "start") == 0)
        return start(argv + 2);
    if (strcmp(argv[1], "key") == 0)
        return key(argv[2], (Rect){numbers[3], numbers[4], numbers[5], numbers[6]});
    if (strcmp(argv[1], "drag") == 0)
        return drag((Point){numbers[2], numbers[3]}, numbers[4]);
    return frames(numbers[2]);
}
