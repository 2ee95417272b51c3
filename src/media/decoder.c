// The game's side of decoder.h: it starts the child, watches it and reads its answer.
#include "media/decoder.h"

#include "base/language.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GLANCE_MS = 20, MEMORY_LIMIT_MB = 2048, ANSWER_LIMIT = 64 * 1024 * 1024 };
#define TIME_LIMIT (20 * SECOND)
#define PREVIEW_TIME_LIMIT (5 * SECOND)

// Returns the descriptor of a file in memory that holds `data`, or -1.
static int file_of(Bytes data) {
    int descriptor = memfd_create("picture", MFD_CLOEXEC);
    if (descriptor < 0 || write(descriptor, data.data, data.size) == (ssize_t)data.size)
        return descriptor;
    close(descriptor);
    return -1;
}

// Starts the child, and returns 0 or an errno value. The child leads a process group, so that
// whatever a loader starts ends with it.
static int spawn(pid_t *child, const char *path, PicturePurpose purpose, int input, int answer) {
    Phrase purpose_word = phrase("%d", (int)purpose);
    Phrase parent_word = phrase("%ld", (long)getpid());
    char *const arguments[] = {"orchard",        DECODER_WORD, purpose_word.text,
                               parent_word.text, (char *)path, NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (input >= 0)
        posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, answer, DECODER_ANSWER);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int error = posix_spawn(child, "/proc/self/exe", &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

// Returns the memory of a process and of all that it has started: glycin, behind a new gdk-pixbuf,
// has a process for each loader.
static int64_t megabytes_held(long process) {
    char *sizes = NULL; // in pages: all that is mapped, and then what is resident
    int64_t held = 0;
    if (g_file_get_contents(phrase("/proc/%ld/statm", process).text, &sizes, NULL, NULL))
        held = strtoll(sizes + strcspn(sizes, " "), NULL, 10) * sysconf(_SC_PAGESIZE) >> 20;
    g_free(sizes);

    GDir *threads = g_dir_open(phrase("/proc/%ld/task", process).text, 0, NULL);
    for (const char *thread = NULL; threads && (thread = g_dir_read_name(threads));) {
        char *children = NULL;
        g_file_get_contents(phrase("/proc/%ld/task/%s/children", process, thread).text, &children,
                            NULL, NULL);
        for (char *rest = children; rest && g_ascii_isdigit(*rest); rest += *rest == ' ')
            held += megabytes_held(strtol(rest, &rest, 10));
        g_free(children);
    }
    if (threads)
        g_dir_close(threads);
    return held;
}

// Reads until the child has closed the pipe. Returns why it gave up instead, or NULL.
static const char *listen_to(pid_t child, int pipe, Micros deadline, const atomic_bool *cancelled,
                             Buffer *answer) {
    for (;;) {
        if (*cancelled)
            return error_cause(ECANCELED);
        if (time_now() > deadline)
            return TRANSLATABLE("its loader took too long");
        if (answer->size > ANSWER_LIMIT)
            return TRANSLATABLE("its loader crashed");
        if (poll(&(struct pollfd){.fd = pipe, .events = POLLIN}, 1, GLANCE_MS) <= 0) {
            if (megabytes_held(child) > MEMORY_LIMIT_MB)
                return TRANSLATABLE("its loader needs more than 2 GB of memory");
            continue;
        }
        char chunk[16 * 1024];
        ssize_t count = read(pipe, chunk, sizeof chunk);
        if (count <= 0)
            return NULL;
        buffer_add(answer, chunk, (size_t)count);
    }
}

static bool cut_part(Bytes *rest, Bytes *part) {
    if (rest->size < sizeof part->size)
        return false;
    memcpy(&part->size, rest->data, sizeof part->size);
    part->data = rest->data + sizeof part->size;
    if (part->size > rest->size - sizeof part->size)
        return false;
    *rest = (Bytes){part->data + part->size, rest->size - sizeof part->size - part->size};
    return true;
}

static const char *lasting_text(Bytes part) {
    return g_intern_string(phrase("%.*s", (int)part.size, (const char *)part.data).text);
}

static bool take_answer(Bytes answer, Decoded *result) {
    Bytes parts[5];
    for (int i = 0; i < COUNT(parts); i++)
        if (!cut_part(&answer, &parts[i]))
            return cause_set(&result->cause, TRANSLATABLE("its loader crashed"));
    if (parts[3].size == 0)
        return cause_set_with(&result->cause, lasting_text(parts[0]), lasting_text(parts[1]),
                              lasting_text(parts[2]));
    buffer_add(&result->png, parts[3].data, parts[3].size);
    buffer_add(&result->thumbnail, parts[4].data, parts[4].size);
    return true;
}

bool decoder_run(const char *path, Bytes data, PicturePurpose purpose, const atomic_bool *cancelled,
                 Decoded *result) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return cause_set(&result->cause, error_cause(errno));
    pid_t child = 0;
    int input = data.size ? file_of(data) : -1;
    int error = ENOMEM;
    if (input >= 0 || !data.size)
        error = spawn(&child, data.size ? "/proc/self/fd/0" : path, purpose, input, ends[1]);
    if (input >= 0)
        close(input);
    close(ends[1]);

    Buffer answer = {0};
    const char *failure = error ? error_cause(error) : NULL;
    if (!error) {
        Micros limit = purpose == FOR_PREVIEW ? PREVIEW_TIME_LIMIT : TIME_LIMIT;
        failure = listen_to(child, ends[0], time_now() + limit, cancelled, &answer);
        kill(-child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    close(ends[0]);
    bool decoded =
        failure ? cause_set(&result->cause, failure) : take_answer(buffer_bytes(&answer), result);
    buffer_free(&answer);
    return decoded;
}
