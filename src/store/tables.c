#include "store/tables.h"

#include "base/utf8.h"

#include <string.h>

static const char *const cold_tables[] = {"picture", "finished"};

static const char own_tables[] =
    "SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";

static bool is_cold(const char *table) {
    for (int i = 0; i < COUNT(cold_tables); i++)
        if (strcmp(table, cold_tables[i]) == 0)
            return true;
    return false;
}

int tables_load(Database *file, Database *memory, bool with_cold) {
    int refused = 0;
    database_script(memory, "PRAGMA foreign_keys = OFF; BEGIN");
    for (Rows rows = database_query(file, own_tables); rows_next(&rows);)
        if (database_script(memory, rows_text(&rows, 1)) &&
            (with_cold || !is_cold(rows_text(&rows, 0))))
            refused += database_copy_rows(file, memory, rows_text(&rows, 0), "ABORT");
    // Triggers come after the rows, which must not set them off.
    for (Rows rows = database_query(file, "SELECT sql FROM sqlite_schema "
                                          "WHERE type <> 'table' AND sql IS NOT NULL");
         rows_next(&rows);)
        database_script(memory, rows_text(&rows, 0));
    database_script(memory, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;"
                                   "PRAGMA foreign_keys = ON",
                                   (int)database_number(file, "PRAGMA application_id"),
                                   (int)database_number(file, "PRAGMA user_version"))
                                .text);
    return refused;
}

void tables_write(Database *memory, Database *file) {
    database_disable_triggers(file);
    if (!database_script(file, "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE"))
        return;
    for (Rows rows = database_query(memory, own_tables); rows_next(&rows);) {
        const char *table = rows_text(&rows, 0);
        // After a failure SQLite may have ended the transaction, so nothing more is sent.
        if (!database_trouble(file).kind && !is_cold(table))
            database_clear(file, table);
        if (!database_trouble(file).kind)
            database_copy_rows(memory, file, table, "REPLACE");
    }
    if (!database_trouble(file).kind && !database_trouble(memory).kind &&
        database_run(file, "picture.remove_unused", NO_VALUES) >= 0)
        database_script(file, "COMMIT");
}

void tables_salvage(Database *damaged, Database *file) {
    database_script(file, "BEGIN IMMEDIATE");
    for (int i = 0; i < COUNT(cold_tables); i++)
        database_copy_rows(damaged, file, cold_tables[i], "IGNORE");
    database_script(file, "COMMIT");
}

void tables_forget_cold(Database *memory) {
    for (int i = 0; i < COUNT(cold_tables); i++)
        database_clear(memory, cold_tables[i]);
}
