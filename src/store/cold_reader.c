#include "store/cold_reader.h"

enum { WATCH_PATIENCE_MS = 100 };

void cold_reader_open(ColdReader *reader, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || (reader->connection && status.st_ino == reader->file))
        return;
    database_close(reader->connection);
    reader->connection = database_open(path, DATABASE_READ_ONLY);
    reader->file = status.st_ino;
}

void cold_reader_free(ColdReader *reader) {
    worker_free(&reader->watch);
    database_close(reader->connection);
    *reader = (ColdReader){0};
}

static void wait_for_lock(void *connection, const atomic_bool *cancelled) {
    database_set_patience(connection, WATCH_PATIENCE_MS);
    do
        database_number(connection, "PRAGMA user_version");
    while (database_take_trouble(connection).kind == TROUBLE_LOCKED && !*cancelled);
}

static void close_connection(void *connection) {
    database_close(connection);
}

Trouble cold_reader_read(ColdReader *reader, const char *path, const char *query, Values values,
                         TakeRow *take, void *context) {
    cold_reader_open(reader, path);
    if (!reader->connection)
        return (Trouble){0};
    database_set_patience(reader->connection, reader->patience_ms);
    database_read(reader->connection, query, values, take, context);
    database_script(reader->connection, "PRAGMA shrink_memory");
    Trouble trouble = database_take_trouble(reader->connection);
    if (trouble.kind == TROUBLE_LOCKED && !reader->watch.is_busy)
        worker_start(&reader->watch, (JobKind){wait_for_lock, close_connection},
                     database_open(path, DATABASE_READ_ONLY));
    return trouble;
}

bool cold_reader_is_free_again(ColdReader *reader) {
    Database *connection = worker_collect(&reader->watch);
    bool is_free = connection != NULL;
    database_close(connection);
    return is_free;
}
