#include "model/document.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { LARGEST = 1000 * 1000 * 1000 };

// The query is prepared once, on an empty database of its own, and lasts until the process ends.
// Only a lack of memory can make that fail.
static sqlite3_stmt *values_query(void) {
    static const char sql[] = "SELECT type = 'integer', atom "
                              "FROM json_tree(iif(json_valid(?1), ?1, 'null'), ?2) "
                              "WHERE type NOT IN ('array', 'object')";
    static sqlite3 *connection;
    static sqlite3_stmt *query;
    if (!query && (sqlite3_open(":memory:", &connection) != SQLITE_OK ||
                   sqlite3_prepare_v2(connection, sql, -1, &query, NULL) != SQLITE_OK))
        abort();
    return query;
}

int document_numbers(const char *document, const char *path, int *numbers, int limit) {
    sqlite3_stmt *query = values_query();
    sqlite3_bind_text(query, 1, document, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, 2, path, -1, SQLITE_STATIC);
    int count = 0;
    while (count >= 0 && sqlite3_step(query) == SQLITE_ROW) {
        int64_t number = sqlite3_column_int64(query, 1);
        if (count == limit || !sqlite3_column_int(query, 0) || number < 0 || number > LARGEST)
            count = -1;
        else
            numbers[count++] = (int)number;
    }
    sqlite3_reset(query);
    return count;
}

bool document_number(const char *document, const char *path, int most, int *number) {
    return document_numbers(document, path, number, 1) == 1 && *number <= most;
}
