#include "store/writer.h"

#include "base/wake.h"
#include "store/schema.h"
#include "store/tables.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct Statement {
    Statement *next;
    char name[32];
    int count;
    Value values[];
};

struct Writer {
    SaveFile *file;
    Database *connection; // the thread's own; NULL until needed, and after a failure
    pthread_t thread;
    bool started;
    Buffer set_aside_as;

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    Database *snapshot;
    Statement *statements; // to follow the snapshot
    WriterStatus status;
    bool stopping;
};

static void append(Statement **list, Statement *more) {
    while (*list)
        list = &(*list)->next;
    *list = more;
}

void statement_add(Statement **list, const char *name, Values values) {
    Statement *statement = memory_new(sizeof *statement + (size_t)values.count * sizeof(Value));
    utf8_copy(statement->name, sizeof statement->name, name);
    statement->count = values.count;
    for (int i = 0; i < values.count; i++) {
        Value value = values.values[i];
        if (value.data) {
            size_t size = value.kind == VALUE_TEXT ? strlen(value.data) + 1 : value.size;
            value.data = memcpy(memory_new(size), value.data, size);
        }
        statement->values[i] = value;
    }
    append(list, statement);
}

void statement_free_all(Statement *list) {
    while (list) {
        Statement *next = list->next;
        for (int i = 0; i < list->count; i++)
            free((void *)list->values[i].data);
        free(list);
        list = next;
    }
}

static bool run_statements(Database *database, const Statement *list) {
    for (; list; list = list->next)
        if (database_run(database, list->name, (Values){list->values, list->count}) < 0)
            return false;
    return true;
}

// A new file and one of an older format are replaced whole; any other keeps its cold tables.
static Trouble write_snapshot(const SaveFile *file, Database *snapshot) {
    FileFacts facts;
    Trouble trouble = save_file_examine(file, &facts);
    bool older = facts.ours && (int)facts.version < schema_version();
    if (!trouble.kind &&
        (facts.other_database || (facts.ours && (int)facts.version > schema_version())))
        trouble.kind = TROUBLE_REPLACED;
    if (!trouble.kind && older)
        trouble = save_file_keep_format(file, facts);
    if (trouble.kind)
        return trouble;
    Database *database = database_open(file->path, DATABASE_NORMAL);
    if (facts.empty || older)
        database_copy(snapshot, database);
    else
        tables_write(snapshot, database);
    trouble =
        database_trouble(database).kind ? database_trouble(database) : database_trouble(snapshot);
    database_close(database);
    return trouble;
}

// For damage that the start did not see. Memory has all but the cold rows, and it happens once.
static Trouble rebuild(Writer *writer, Database *snapshot) {
    Trouble trouble = save_file_set_aside(writer->file, &writer->set_aside_as);
    if (trouble.kind) {
        buffer_free(&writer->set_aside_as);
        return trouble;
    }
    trouble = write_snapshot(writer->file, snapshot);
    Database *damaged = database_open(writer->set_aside_as.data, DATABASE_UNLOCKED);
    Database *file = database_open(writer->file->path, DATABASE_NORMAL);
    tables_salvage(damaged, file);
    database_close(file);
    database_close(damaged);
    return trouble;
}

static void disconnect(Writer *writer) {
    database_close(writer->connection); // which rolls back
    writer->connection = NULL;
}

static Trouble write_out(Writer *writer, Database *snapshot, const Statement *statements) {
    if (snapshot) {
        disconnect(writer);
        run_statements(snapshot, statements);
        Trouble trouble = save_file_renew_claim(writer->file);
        if (!trouble.kind)
            trouble = write_snapshot(writer->file, snapshot);
        bool damaged = trouble.kind == TROUBLE_DAMAGED && !writer->set_aside_as.size;
        return damaged ? rebuild(writer, snapshot) : trouble;
    }
    if (!writer->connection)
        writer->connection = database_open(writer->file->path, DATABASE_NORMAL);
    if (database_script(writer->connection, "BEGIN IMMEDIATE") &&
        run_statements(writer->connection, statements))
        database_script(writer->connection, "COMMIT");
    Trouble trouble = database_trouble(writer->connection);
    if (trouble.kind)
        disconnect(writer);
    return trouble;
}

// Called with the lock held, which it lets go of while it writes.
static void write_what_waits(Writer *writer) {
    Database *snapshot = writer->snapshot;
    Statement *statements = writer->statements;
    writer->snapshot = NULL;
    writer->statements = NULL;
    pthread_mutex_unlock(&writer->lock);
    Trouble trouble = write_out(writer, snapshot, statements);
    bool worth_retrying = !snapshot || trouble.kind == TROUBLE_LOCKED;
    database_close(snapshot);
    statement_free_all(statements);
    pthread_mutex_lock(&writer->lock);

    bool behind = trouble.kind && !writer->snapshot;
    if (behind) {
        statement_free_all(writer->statements);
        writer->statements = NULL;
    }
    writer->status = (WriterStatus){writer->snapshot || writer->statements, behind,
                                    behind && worth_retrying, trouble, writer->set_aside_as.data};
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
    writer->file = file;
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    return writer;
}

static void get_busy(Writer *writer) {
    writer->status.busy = true;
    if (!writer->started)
        writer->started = pthread_create(&writer->thread, NULL, run, writer) == 0;
    if (!writer->started) // out of threads: a slow frame is better than a lost move
        write_what_waits(writer);
    pthread_cond_broadcast(&writer->changed);
}

void writer_send_statements(Writer *writer, Statement *list) {
    pthread_mutex_lock(&writer->lock);
    if (writer->status.behind) {
        statement_free_all(list);
        writer->status.worth_retrying = true;
    } else {
        append(&writer->statements, list);
        get_busy(writer);
    }
    pthread_mutex_unlock(&writer->lock);
}

void writer_send_snapshot(Writer *writer, Database *snapshot) {
    pthread_mutex_lock(&writer->lock);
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
    database_close(writer->connection);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    buffer_free(&writer->set_aside_as);
    free(writer);
}
