// One SQLite connection, and the named queries of sql/queries run on it. Values are always bound,
// never pasted into SQL. A connection is used by one thread at a time.
#pragma once

#include "store/trouble.h"

typedef struct Database Database;

typedef enum { VALUE_NUMBER, VALUE_TEXT, VALUE_BLOB } ValueKind;

// A value to bind to a query. It borrows its text or bytes, and a NULL text is SQL's NULL.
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
    DATABASE_READ_ONLY, // does not even roll a journal back
    DATABASE_UNLOCKED,  // ignores locks and journals: only for a file that nobody is writing
} DatabaseAccess;

// No way of opening returns NULL: a failure shows in database_trouble. A file is never created.
Database *database_open(const char *path, DatabaseAccess access);
Database *database_open_memory(void);

// Opens bytes in memory for reading, and takes them over.
Database *database_open_bytes(uint8_t *content, size_t size);

void database_close(Database *database);

// Returns the first failure on this connection.
Trouble database_trouble(const Database *database);

// Returns the failure and forgets it, so that reading can go on.
Trouble database_take_trouble(Database *database);

// Replaces all of `to` in one transaction. A failure is noted on `to`.
bool database_copy(Database *from, Database *to);

// These run SQL that takes no values: migrations, pragmas and transactions.
bool database_script(Database *database, const char *sql);
int64_t database_number(Database *database, const char *sql);

// Sets how long the connection waits for another's lock.
void database_set_patience(Database *database, int milliseconds);

void database_use_triggers(Database *database, bool used);

// Returns the size of the database's file. PRAGMA page_count would first parse the whole schema.
int64_t database_bytes(const Database *database);

int64_t database_count(Database *database, const char *table);
void database_clear(Database *database, const char *table);

// Copies a table's rows. `on_conflict` is "ABORT", "IGNORE" or "REPLACE". Returns how many rows
// broke a constraint.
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

// Whether the named query gives any row.
bool database_has_rows(Database *database, const char *name, Values values);

Rows database_query(Database *database, const char *sql);

typedef struct {
    int read, refused;
} InsertCounts;

// Inserts `rows` into `table`, up to their end or their first failure. `on_conflict` is as in
// database_copy_rows.
InsertCounts database_insert_rows(Rows rows, Database *to, const char *table,
                                  const char *on_conflict);

bool rows_next(Rows *rows);
void rows_finish(Rows *rows);
int64_t rows_number(const Rows *rows, int column);
int rows_int(const Rows *rows, int column);          // clamped to what an int holds
const char *rows_text(const Rows *rows, int column); // "" for NULL
Bytes rows_blob(const Rows *rows, int column);

// database_read hands each row of a named query to a TakeRow, which returns whether it wants more.
// It returns what the last call returned.
typedef bool TakeRow(const Rows *rows, void *context);
bool database_read(Database *database, const char *name, Values values, TakeRow *take,
                   void *context);
