// One SQLite connection, and the named queries of sql/queries run on it. Values are always bound,
// never pasted into SQL. A connection is used by one thread at a time.
#pragma once

#include "store/trouble.h"

typedef struct Database Database;

typedef enum { VALUE_NUMBER, VALUE_TEXT, VALUE_BLOB } ValueKind;

// Borrows its text or bytes. A NULL text is SQL's NULL.
typedef struct {
    ValueKind kind;
    int64_t number;
    const void *data;
    size_t size; // of a blob
} Value;

typedef struct {
    const Value *values;
    int count;
} Values;

#define NUMBER(value) ((Value){VALUE_NUMBER, .number = (int64_t)(value)})
#define TEXT(value) ((Value){VALUE_TEXT, .data = (value)})
#define BLOB(bytes) ((Value){VALUE_BLOB, .data = (bytes).data, .size = (bytes).size})
#define VALUES(...) ((Values){(Value[]){__VA_ARGS__}, COUNT(((Value[]){__VA_ARGS__}))})
#define NO_VALUES ((Values){0})

typedef enum {
    DATABASE_NORMAL,
    DATABASE_READ_ONLY, // so it never rolls a journal back either
    DATABASE_UNLOCKED,  // ignores locks and journals: only for a file that nobody is writing
} DatabaseAccess;

// None returns NULL: a failure shows in database_trouble. A file is never created.
Database *database_open(const char *path, DatabaseAccess access);
Database *database_open_memory(void);
Database *database_open_bytes(uint8_t *content, size_t size); // read-only; it frees them
void database_close(Database *database);

// The first failure on this connection.
Trouble database_trouble(const Database *database);
Trouble database_take_trouble(Database *database); // and forgets it, to go on reading

// Replaces all of `to` in one transaction. A failure is noted on `to`.
bool database_copy(Database *from, Database *to);

// For SQL that takes no values: migrations, pragmas and transactions.
bool database_script(Database *database, const char *sql);
int64_t database_number(Database *database, const char *sql);

void database_set_patience(Database *database, int milliseconds); // with a lock
void database_use_triggers(Database *database, bool used);

// Of the file. PRAGMA page_count would first parse the whole schema.
int64_t database_bytes(const Database *database);

int64_t database_count(Database *database, const char *table);
void database_clear(Database *database, const char *table);

// `on_conflict` is "ABORT", "IGNORE" or "REPLACE". Returns how many rows broke a constraint.
int database_copy_rows(Database *from, Database *to, const char *table, const char *on_conflict);

// Runs a named query, which may have several statements. Returns the number of rows changed, or -1.
int database_run(Database *database, const char *name, Values values);
bool database_has_query(const char *name);

// A query's results. The values, and what the accessors return, must not be used after the next
// rows_next. Either read to the end or call rows_finish.
typedef struct {
    Database *database;
    void *statement;
    bool once; // the statement is not kept
} Rows;

Rows database_select(Database *database, const char *name, Values values);
bool database_has_rows(Database *database, const char *name, Values values); // that query gives any
Rows database_query(Database *database, const char *sql);

typedef struct {
    int read, refused;
} InsertCounts;

// Reads `rows` to their end, or to their first failure, into `table`; as database_copy_rows.
InsertCounts database_insert_rows(Rows rows, Database *to, const char *table,
                                  const char *on_conflict);

bool rows_next(Rows *rows);
void rows_finish(Rows *rows);
int64_t rows_number(const Rows *rows, int column);
int rows_int(const Rows *rows, int column);          // clamped
const char *rows_text(const Rows *rows, int column); // "" for NULL
Bytes rows_blob(const Rows *rows, int column);

// Hands each row of a named query to `take`, which returns whether it wants more; and so does this.
typedef bool TakeRow(const Rows *rows, void *context);
bool database_read(Database *database, const char *name, Values values, TakeRow *take,
                   void *context);
