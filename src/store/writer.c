#include "store/writer.h"

#include "base/thread.h"
#include "base/wake.h"

#include <stdlib.h>

struct Writer {
    FileUpdater updater; // only the writer's thread uses it
    pthread_t thread;
    bool started;

    pthread_mutex_t lock; // guards the members below
    pthread_cond_t changed;
    Database *snapshot;
    Statement *statements; // they are to be run after the snapshot
    KnownDamage damage;
    Trouble detour;
    WriterStatus status;
    bool stopping;
};

// Writes all that has been sent. The caller holds the lock, which is let go during the write.
static void write_what_waits(Writer *writer) {
    Database *snapshot = writer->snapshot;
    Statement *statements = writer->statements;
    writer->snapshot = NULL;
    writer->statements = NULL;
    if (writer->damage && !writer->updater.damage && !writer->updater.relocation.set_aside_as)
        writer->updater.damage = writer->damage;
    writer->damage = DAMAGE_NONE;
    writer->updater.detour = writer->detour;
    pthread_mutex_unlock(&writer->lock);

    if (snapshot)
        statement_run_all(statements, snapshot);
    Trouble trouble = snapshot ? file_updater_snapshot(&writer->updater, snapshot)
                               : file_updater_repeat(&writer->updater, statements);
    bool failed = trouble.kind != TROUBLE_NONE;
    bool worth_retrying = !snapshot || trouble.kind == TROUBLE_LOCKED;
    database_close(snapshot);
    statement_free_all(statements);
    if (!snapshot && trouble.kind == TROUBLE_REPLACED) // the snapshot that follows will see to it
        trouble.kind = TROUBLE_NONE;

    pthread_mutex_lock(&writer->lock);
    bool behind = failed && !writer->snapshot;
    if (behind) {
        statement_free_all(writer->statements);
        writer->statements = NULL;
    }
    writer->status = (WriterStatus){.busy = writer->snapshot || writer->statements,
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
    pthread_cond_init(&writer->changed, NULL);
    return writer;
}

static void get_busy(Writer *writer) {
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

void writer_send_snapshot(Writer *writer, Database *snapshot, KnownDamage damage, Trouble detour) {
    pthread_mutex_lock(&writer->lock);
    writer->detour = detour;
    if (damage)
        writer->damage = damage;
    database_close(writer->snapshot);
    statement_free_all(writer->statements);
    writer->snapshot = snapshot;
    writer->statements = NULL;
    writer->status.behind = writer->status.worth_retrying = false;
    get_busy(writer);
    pthread_mutex_unlock(&writer->lock);
}

static WriterStatus status_of(Writer *writer, bool wait) {
    pthread_mutex_lock(&writer->lock);
    while (wait && writer->status.busy)
        pthread_cond_wait(&writer->changed, &writer->lock);
    WriterStatus status = writer->status;
    pthread_mutex_unlock(&writer->lock);
    return status;
}

WriterStatus writer_status(Writer *writer) {
    return status_of(writer, false);
}

WriterStatus writer_wait(Writer *writer) {
    return status_of(writer, true);
}

void writer_free(Writer *writer) {
    writer_wait(writer);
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
