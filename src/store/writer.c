#include "store/writer.h"

#include "base/thread.h"
#include "base/wake.h"

#include <stdlib.h>
#include <time.h>

struct Writer {
    FileUpdater updater; // only the writer's thread uses it
    pthread_t thread;
    bool started;

    pthread_mutex_t lock; // guards the members below
    pthread_cond_t changed;
    Snapshot snapshot;     // it has no content if none is waiting
    Statement *statements; // they are to be run after the snapshot
    Micros waiting_since;  // when the first of those was sent; 0 if nothing is waiting
    WriterStatus status;
    bool stopping;
};

// Writes all that has been sent. The caller holds the lock, which is let go during the write.
static void write_what_waits(Writer *writer) {
    Snapshot snapshot = writer->snapshot;
    Statement *statements = writer->statements;
    writer->snapshot = (Snapshot){0};
    writer->statements = NULL;
    writer->waiting_since = 0;
    pthread_mutex_unlock(&writer->lock);

    bool is_snapshot = snapshot.content != NULL;
    if (is_snapshot)
        statement_run_all(statements, snapshot.content);
    Trouble trouble = is_snapshot ? file_updater_snapshot(&writer->updater, &snapshot)
                                  : file_updater_repeat(&writer->updater, statements);
    bool failed = trouble.kind != TROUBLE_NONE;
    bool worth_retrying = !is_snapshot || trouble.kind == TROUBLE_LOCKED;
    database_close(snapshot.content);
    statement_free_all(statements);
    if (!is_snapshot && trouble.kind == TROUBLE_REPLACED) // the next snapshot will see to it
        trouble.kind = TROUBLE_NONE;

    pthread_mutex_lock(&writer->lock);
    bool behind = failed && !writer->snapshot.content;
    if (behind) {
        statement_free_all(writer->statements);
        writer->statements = NULL;
        writer->waiting_since = 0;
    }
    writer->status = (WriterStatus){.busy = writer->snapshot.content || writer->statements,
                                    .since = writer->waiting_since,
                                    .behind = behind,
                                    .worth_retrying = behind && worth_retrying,
                                    .trouble = trouble,
                                    .relocation = writer->updater.relocation};
    pthread_cond_broadcast(&writer->changed);
    wake_loop();
}

static void *run(void *argument) {
    Writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (!writer->stopping) {
        if (writer->status.busy)
            write_what_waits(writer);
        else
            pthread_cond_wait(&writer->changed, &writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

Writer *writer_new(SaveFile *file) {
    Writer *writer = memory_new(sizeof *writer);
    writer->updater.file = file;
    pthread_mutex_init(&writer->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&writer->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    return writer;
}

static void get_busy(Writer *writer) {
    if (!writer->waiting_since)
        writer->waiting_since = time_now();
    if (!writer->status.busy)
        writer->status.since = writer->waiting_since;
    writer->status.busy = true;
    if (!writer->started)
        writer->started = thread_start(&writer->thread, run, writer);
    if (!writer->started) // the system is out of threads: a slow frame beats a lost move
        write_what_waits(writer);
    pthread_cond_broadcast(&writer->changed);
}

void writer_send_statements(Writer *writer, Statement *list) {
    pthread_mutex_lock(&writer->lock);
    if (writer->status.behind) {
        statement_free_all(list);
        writer->status.worth_retrying = true;
    } else {
        statement_append(&writer->statements, list);
        get_busy(writer);
    }
    pthread_mutex_unlock(&writer->lock);
}

void writer_send_snapshot(Writer *writer, Snapshot snapshot) {
    pthread_mutex_lock(&writer->lock);
    if (!snapshot.damage) // the snapshot that this one overtakes may have had that to tell
        snapshot.damage = writer->snapshot.damage;
    database_close(writer->snapshot.content);
    statement_free_all(writer->statements);
    writer->snapshot = snapshot;
    writer->statements = NULL;
    writer->status.behind = writer->status.worth_retrying = false;
    get_busy(writer);
    pthread_mutex_unlock(&writer->lock);
}

WriterStatus writer_status(Writer *writer) {
    pthread_mutex_lock(&writer->lock);
    WriterStatus status = writer->status;
    pthread_mutex_unlock(&writer->lock);
    return status;
}

// Unlike time_now, this clock stands while the machine is asleep, as the writer does.
static Micros time_awake(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

WriterStatus writer_wait(Writer *writer, Micros *patience) {
    Micros end = time_awake() + *patience;
    struct timespec until = {(time_t)(end / SECOND), (long)(end % SECOND * 1000)};
    pthread_mutex_lock(&writer->lock);
    while (writer->status.busy && time_awake() < end)
        pthread_cond_timedwait(&writer->changed, &writer->lock, &until);
    WriterStatus status = writer->status;
    pthread_mutex_unlock(&writer->lock);
    *patience = end - time_earlier(end, time_awake());
    return status;
}

void writer_free(Writer *writer) {
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    if (writer->started)
        pthread_join(writer->thread, NULL);
    file_updater_disconnect(&writer->updater);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    free(writer);
}
