#include "store/database.h"

#include "base/assets.h"
#include "base/buffer.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { PATIENCE_MS = 1000 };

static const char name_marker[] = "-- name: ";

typedef struct {
    const char *name;
    sqlite3_stmt *statement;
} Prepared;

struct Database {
    sqlite3 *connection;
    Trouble trouble;
    Prepared *prepared;
    int count, capacity;
};

static bool file_size_is_limited(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

static Trouble trouble_of(int code) {
    switch (code & 0xff) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return (Trouble){TROUBLE_LOCKED, 0};
    case SQLITE_FULL:
        return (Trouble){TROUBLE_SYSTEM, ENOSPC};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return (Trouble){TROUBLE_SYSTEM, errno == ENOSPC || errno == EROFS ? errno : EACCES};
    case SQLITE_IOERR:
        return (Trouble){TROUBLE_SYSTEM, file_size_is_limited() ? EFBIG : EIO};
    case SQLITE_NOMEM:
        return (Trouble){TROUBLE_SYSTEM, ENOMEM};
    default: // not a database, corrupt, or a schema that our queries do not fit
        return (Trouble){TROUBLE_DAMAGED, 0};
    }
}

static bool check(Database *database, int code) {
    bool fine = code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
    if (!fine && !database->trouble.kind)
        database->trouble = trouble_of(code);
    return fine;
}

static Database *connect(const char *uri, int flags) {
    Database *database = memory_new(sizeof *database);
    if (check(database, sqlite3_open_v2(uri, &database->connection,
                                        flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL))) {
        sqlite3_busy_timeout(database->connection, PATIENCE_MS);
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    }
    return database;
}

Database *database_open(const char *path, DatabaseAccess access) {
    // As a URI with everything escaped, no file name can mean something special to SQLite.
    Buffer uri = {0};
    buffer_add_text(&uri, path[0] == '/' ? "file:" : "file:./");
    for (const char *byte = path; *byte; byte++)
        buffer_print(&uri, "%%%02x", (uint8_t)*byte);
    bool unlocked = access == DATABASE_UNLOCKED;
    buffer_add_text(&uri, unlocked ? "?immutable=1" : "");
    Database *database = connect(uri.data, unlocked ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    buffer_free(&uri);
    return database;
}

Database *database_open_memory(void) {
    return connect(":memory:", SQLITE_OPEN_READWRITE);
}

void database_close(Database *database) {
    if (!database)
        return;
    for (int i = 0; i < database->count; i++)
        sqlite3_finalize(database->prepared[i].statement);
    sqlite3_close(database->connection);
    free(database->prepared);
    free(database);
}

Trouble database_trouble(const Database *database) {
    return database->trouble;
}

bool database_copy(Database *from, Database *to) {
    if (from->trouble.kind && !to->trouble.kind)
        to->trouble = from->trouble;
    if (to->trouble.kind)
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(to->connection, "main", from->connection, "main");
    if (!backup)
        return check(to, SQLITE_ERROR);
    bool copied = check(to, sqlite3_backup_step(backup, -1));
    return check(to, sqlite3_backup_finish(backup)) && copied;
}

bool database_script(Database *database, const char *sql) {
    return check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

int64_t database_number(Database *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    int64_t number = 0;
    if (check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL)) &&
        check(database, sqlite3_step(statement)))
        number = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return number;
}

// Steps through the queries of every file. Each result points at a name, and its SQL follows.
typedef struct {
    const Asset *asset;
    const char *query;
} QueryCursor;

static const char *next_query(QueryCursor *cursor) {
    for (; cursor->asset->path; cursor->asset++) {
        if (strncmp(cursor->asset->path, "queries/", 8) != 0)
            continue;
        const char *rest = cursor->query ? cursor->query : (const char *)cursor->asset->start;
        cursor->query = strstr(rest, name_marker);
        if (cursor->query)
            return cursor->query += strlen(name_marker);
    }
    return NULL;
}

static sqlite3_stmt *compile(Database *database, const char *query) {
    sqlite3_stmt *statement = NULL;
    check(database, sqlite3_prepare_v2(database->connection, query + strcspn(query, "\n"), -1,
                                       &statement, NULL));
    return statement;
}

bool database_queries_compile(Database *database) {
    QueryCursor cursor = {asset_table, NULL};
    while (next_query(&cursor) && !database->trouble.kind)
        sqlite3_finalize(compile(database, cursor.query));
    return !database->trouble.kind;
}

static sqlite3_stmt *find_statement(Database *database, const char *name) {
    for (int i = 0; i < database->count; i++)
        if (strcmp(database->prepared[i].name, name) == 0)
            return database->prepared[i].statement;
    QueryCursor cursor = {asset_table, NULL};
    size_t length = strlen(name);
    while (next_query(&cursor))
        if (strncmp(cursor.query, name, length) == 0 && cursor.query[length] == '\n')
            break;
    assert(cursor.query && "there is no query of this name");
    sqlite3_stmt *statement = compile(database, cursor.query);
    database->prepared =
        memory_grow(database->prepared, database->count, &database->capacity, sizeof(Prepared));
    database->prepared[database->count++] = (Prepared){name, statement};
    return statement;
}

static int bind(sqlite3_stmt *statement, int index, Value value) {
    if (value.kind == VALUE_NUMBER)
        return sqlite3_bind_int64(statement, index, value.number);
    if (value.kind == VALUE_TEXT)
        return sqlite3_bind_text(statement, index, value.data, -1, SQLITE_STATIC);
    return sqlite3_bind_blob64(statement, index, value.data, value.size, SQLITE_STATIC);
}

Rows database_select(Database *database, const char *name, Values values) {
    sqlite3_stmt *statement = find_statement(database, name);
    for (int i = 0; i < values.count && statement; i++)
        check(database, bind(statement, i + 1, values.values[i]));
    return (Rows){database, statement};
}

int database_run(Database *database, const char *name, Values values) {
    Rows rows = database_select(database, name, values);
    bool done = rows.statement && check(database, sqlite3_step(rows.statement));
    rows_finish(&rows);
    return done ? sqlite3_changes(database->connection) : -1;
}

bool rows_next(Rows *rows) {
    if (!rows->statement)
        return false;
    int code = sqlite3_step(rows->statement);
    if (code == SQLITE_ROW)
        return true;
    check(rows->database, code);
    rows_finish(rows);
    return false;
}

void rows_finish(Rows *rows) {
    sqlite3_reset(rows->statement);
    rows->statement = NULL;
}

int64_t rows_number(const Rows *rows, int column) {
    return sqlite3_column_int64(rows->statement, column);
}

int rows_int(const Rows *rows, int column) {
    int64_t number = rows_number(rows, column);
    if (number > INT_MAX)
        return INT_MAX;
    return number < -INT_MAX ? -INT_MAX : (int)number;
}

const char *rows_text(const Rows *rows, int column) {
    const char *text = (const char *)sqlite3_column_text(rows->statement, column);
    return text ? text : "";
}

Bytes rows_blob(const Rows *rows, int column) {
    const uint8_t *data = sqlite3_column_blob(rows->statement, column);
    return (Bytes){data, (size_t)sqlite3_column_bytes(rows->statement, column)};
}
