#include "store/tables.h"

#include "base/phrase.h"

#include <string.h>

enum { FREE_PAGES_KEPT = 64 };

bool tables_is_cold(const char *table) {
    return strcmp(table, "picture") == 0 || strcmp(table, "finished") == 0 ||
           strcmp(table, "day") == 0;
}

void tables_load_recent(Database *file, Database *memory) {
    database_insert_rows(database_select(file, "finished.recent", NO_VALUES), memory, "finished",
                         "IGNORE");
    database_insert_rows(database_select(file, "day.recent", NO_VALUES), memory, "day", "IGNORE");
}

int tables_load(Database *file, Database *memory, bool with_cold) {
    int refused = 0;
    database_script(memory, "PRAGMA foreign_keys = OFF; BEGIN");
    // The schema comes first and the cold rows last, since a file is cut short from its end.
    database_use_triggers(memory, false);
    for (Rows rows = database_query(file, "SELECT sql FROM sqlite_schema WHERE name NOT GLOB "
                                          "'sqlite_*' ORDER BY type <> 'table'");
         rows_next(&rows);)
        database_script(memory, rows_text(&rows, 0));
    for (int cold = false; cold <= with_cold; cold++)
        for (Rows rows = database_select(file, "table.all", NO_VALUES); rows_next(&rows);)
            if (tables_is_cold(rows_text(&rows, 0)) == cold && !database_trouble(memory).kind)
                refused += database_copy_rows(file, memory, rows_text(&rows, 0), "ABORT");
    if (!with_cold)
        tables_load_recent(file, memory);
    database_use_triggers(memory, true);
    database_script(memory, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;"
                                   "PRAGMA foreign_keys = ON",
                                   (int)database_number(file, "PRAGMA application_id"),
                                   (int)database_number(file, "PRAGMA user_version"))
                                .text);
    return refused;
}

void tables_write(Database *memory, Database *file) {
    database_use_triggers(file, false);
    for (Rows rows = database_select(memory, "table.all", NO_VALUES); rows_next(&rows);) {
        const char *table = rows_text(&rows, 0);
        // After a failure SQLite may have ended the transaction, so nothing more is sent.
        if (!database_trouble(file).kind && !tables_is_cold(table))
            database_clear(file, table);
        if (!database_trouble(file).kind)
            database_copy_rows(memory, file, table, "REPLACE");
    }
    database_run(file, "picture.remove_unused", NO_VALUES);
}

void tables_forget_cold(Database *memory) {
    database_clear(memory, "picture");
    database_run(memory, "finished.forget", NO_VALUES);
    if (database_number(memory, "PRAGMA freelist_count") > FREE_PAGES_KEPT) { // a picture has left
        database_script(memory, "PRAGMA temp_store = MEMORY; VACUUM");
        memory_give_back();
    }
}
