#include "store/database.h"

#include "base/buffer.h"
#include "base/utf8.h"
#include "model/assets.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

enum { PATIENCE_MS = 1000, STATEMENT_LIMIT = 5, OLDEST_SQLITE = 3037000 };

static const char name_marker[] = "-- name: ";

typedef struct {
    const char *query; // the query's name, with its SQL from the next line on
    sqlite3_stmt *statements[STATEMENT_LIMIT + 1]; // up to a NULL
} PreparedQuery;

struct Database {
    sqlite3 *connection;
    uint8_t *content; // the bytes that the database was opened on, or NULL
    Trouble trouble;
    PreparedQuery *prepared;
    int count, capacity;
};

static bool file_size_is_limited(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

static Trouble trouble_of(const Database *database, int code) {
    Trouble unknown = {.kind = TROUBLE_STATEMENT};
    switch (code & 0xff) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return (Trouble){.kind = TROUBLE_LOCKED};
    case SQLITE_FULL:
        return (Trouble){TROUBLE_SYSTEM, .number = ENOSPC};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return (Trouble){TROUBLE_SYSTEM,
                         .number = errno == ENOSPC || errno == EROFS ? errno : EACCES};
    case SQLITE_IOERR:
        return (Trouble){TROUBLE_SYSTEM, .number = file_size_is_limited() ? EFBIG : EIO};
    case SQLITE_NOMEM:
        return (Trouble){TROUBLE_SYSTEM, .number = ENOMEM};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        // An older SQLite calls a schema corrupt merely for its STRICT tables.
        unknown.kind = sqlite3_libversion_number() < OLDEST_SQLITE ? unknown.kind : TROUBLE_DAMAGED;
        __attribute__((fallthrough));
    default:
        utf8_copy(unknown.words, sizeof unknown.words, sqlite3_errmsg(database->connection));
        return unknown;
    }
}

static bool check(Database *database, int code) {
    bool fine = code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
    if (!fine && !database->trouble.kind)
        database->trouble = trouble_of(database, code);
    return fine;
}

// SQLite's count of its own memory takes a lock at each allocation, which is felt at start-up.
static void configure(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static Database *connect(const char *uri, int flags) {
    Database *database = memory_new(sizeof *database);
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, configure);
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
    if (access == DATABASE_UNLOCKED)
        buffer_add_text(&uri, "?immutable=1");
    Database *database =
        connect(uri.data, access == DATABASE_NORMAL ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    buffer_free(&uri);
    return database;
}

Database *database_open_memory(void) {
    return connect(":memory:", SQLITE_OPEN_READWRITE);
}

Database *database_open_bytes(uint8_t *content, size_t size) {
    Database *database = database_open_memory();
    database->content = content;
    if (!database->trouble.kind)
        check(database, sqlite3_deserialize(database->connection, "main", content, (int64_t)size,
                                            (int64_t)size, SQLITE_DESERIALIZE_READONLY));
    return database;
}

static void finalize(PreparedQuery *prepared) {
    for (sqlite3_stmt **statement = prepared->statements; *statement; statement++)
        sqlite3_finalize(*statement);
}

void database_close(Database *database) {
    if (!database)
        return;
    for (int i = 0; i < database->count; i++)
        finalize(&database->prepared[i]);
    sqlite3_close(database->connection);
    free(database->content);
    free(database->prepared);
    free(database);
}

Trouble database_trouble(const Database *database) {
    return database->trouble;
}

Trouble database_take_trouble(Database *database) {
    Trouble trouble = database->trouble;
    database->trouble = (Trouble){0};
    return trouble;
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

void database_set_patience(Database *database, int milliseconds) {
    sqlite3_busy_timeout(database->connection, milliseconds);
}

void database_use_triggers(Database *database, bool used) {
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, used, NULL);
}

Rows database_query(Database *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    return (Rows){database, statement, true};
}

static int64_t first_number(Rows rows) {
    int64_t number = rows_next(&rows) ? rows_number(&rows, 0) : 0;
    rows_finish(&rows);
    return number;
}

int64_t database_number(Database *database, const char *sql) {
    return first_number(database_query(database, sql));
}

int64_t database_bytes(const Database *database) {
    struct stat status;
    const char *path =
        database->trouble.kind ? NULL : sqlite3_db_filename(database->connection, "main");
    return path && stat(path, &status) == 0 ? status.st_size : INT64_MAX;
}

static Rows query_on_table(Database *database, const char *before, const char *table,
                           const char *after) {
    char *sql = sqlite3_mprintf("%s \"%w\" %s", before, table, after);
    Rows rows = database_query(database, sql);
    sqlite3_free(sql);
    return rows;
}

int64_t database_count(Database *database, const char *table) {
    return first_number(query_on_table(database, "SELECT count(*) FROM", table, ""));
}

void database_clear(Database *database, const char *table) {
    first_number(query_on_table(database, "DELETE FROM", table, ""));
}

InsertCounts database_insert_rows(Rows rows, Database *to, const char *table,
                                  const char *on_conflict) {
    InsertCounts inserted = {0};
    if (!rows_next(&rows))
        return inserted;
    int columns = sqlite3_column_count(rows.statement);
    Buffer places = {0};
    for (int i = 0; i < columns; i++)
        buffer_print(&places, "%s?%s", i ? ", " : "VALUES (", i + 1 < columns ? "" : ")");
    Rows insert =
        query_on_table(to, phrase("INSERT OR %s INTO", on_conflict).text, table, places.data);
    for (bool more = insert.statement; more; more = !to->trouble.kind && rows_next(&rows)) {
        for (int i = 0; i < columns; i++)
            sqlite3_bind_value(insert.statement, i + 1, sqlite3_column_value(rows.statement, i));
        int code = sqlite3_step(insert.statement);
        inserted.read++;
        if ((code & 0xff) == SQLITE_CONSTRAINT)
            inserted.refused++;
        else
            check(to, code);
        sqlite3_reset(insert.statement);
    }
    rows_finish(&insert);
    rows_finish(&rows);
    buffer_free(&places);
    return inserted;
}

int database_copy_rows(Database *from, Database *to, const char *table, const char *on_conflict) {
    Rows all = query_on_table(from, "SELECT * FROM", table, "");
    return database_insert_rows(all, to, table, on_conflict).refused;
}

static bool is_named(const char *query, const char *name) {
    return strncmp(query, name, strlen(name)) == 0 && query[strlen(name)] == '\n';
}

static const char *find_query(const char *name) {
    for (const Asset *asset = asset_table; asset->path; asset++) {
        const char *query = strncmp(asset->path, "queries/", 8) ? NULL : (const char *)asset->start;
        while (query && (query = strstr(query, name_marker)))
            if (is_named(query += strlen(name_marker), name))
                return query;
    }
    return NULL;
}

bool database_has_query(const char *name) {
    return find_query(name) != NULL;
}

// Finds and prepares a named query. Its statements stand together in the file, and an empty line
// ends them.
static sqlite3_stmt *const *find_statements(Database *database, const char *name) {
    for (int i = 0; i < database->count; i++)
        if (is_named(database->prepared[i].query, name))
            return database->prepared[i].statements;
    PreparedQuery prepared = {.query = find_query(name)};
    assert(prepared.query && "there is no query of this name");
    const char *sql = prepared.query + strlen(name);
    for (int i = 0; sql[0] && sql[1] && sql[1] != '\n'; i++) {
        assert(i < STATEMENT_LIMIT);
        if (!check(database, sqlite3_prepare_v2(database->connection, sql, -1,
                                                &prepared.statements[i], &sql))) {
            static sqlite3_stmt *const none[1];
            finalize(&prepared);
            return none;
        }
    }
    database->prepared =
        memory_grow(database->prepared, database->count, &database->capacity, sizeof prepared);
    database->prepared[database->count] = prepared;
    return database->prepared[database->count++].statements;
}

static int bind(sqlite3_stmt *statement, int index, Value value) {
    if (value.kind == VALUE_NUMBER)
        return sqlite3_bind_int64(statement, index, value.number);
    if (value.kind == VALUE_TEXT)
        return sqlite3_bind_text(statement, index, value.data, -1, SQLITE_STATIC);
    return sqlite3_bind_blob64(statement, index, value.data, value.size, SQLITE_STATIC);
}

static Rows with_values(Database *database, sqlite3_stmt *statement, Values values) {
    for (int i = 0; i < values.count && i < sqlite3_bind_parameter_count(statement); i++)
        check(database, bind(statement, i + 1, values.values[i]));
    return (Rows){database, statement, false};
}

Rows database_select(Database *database, const char *name, Values values) {
    sqlite3_stmt *statement = *find_statements(database, name);
    return with_values(database, statement, statement ? values : NO_VALUES);
}

bool database_has_rows(Database *database, const char *name, Values values) {
    Rows rows = database_select(database, name, values);
    bool has_rows = rows_next(&rows);
    rows_finish(&rows);
    return has_rows;
}

int database_run(Database *database, const char *name, Values values) {
    int changed = 0;
    for (sqlite3_stmt *const *statement = find_statements(database, name);
         *statement && !database->trouble.kind; statement++) {
        first_number(with_values(database, *statement, values));
        changed += sqlite3_changes(database->connection);
    }
    return database->trouble.kind ? -1 : changed;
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
    if (rows->once)
        sqlite3_finalize(rows->statement);
    else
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

bool database_read(Database *database, const char *name, Values values, TakeRow *take,
                   void *context) {
    bool wants_more = true;
    Rows rows = database_select(database, name, values);
    while (wants_more && rows_next(&rows))
        wants_more = take(&rows, context);
    rows_finish(&rows);
    return wants_more;
}
