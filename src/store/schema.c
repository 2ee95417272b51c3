#include "store/schema.h"

#include "base/assets.h"
#include "base/utf8.h"

// Parents before children.
static const char *const tables[] = {"item", "inventory", "harvest", "eaten",
                                     "play", "result",    "tally"};
static const char *const tables_of_items[] = {"inventory", "harvest", "eaten"};

static const char *migration(int version) {
    return (const char *)asset_find(phrase("migrations/%03d.sql", version).text).data;
}

int schema_version(void) {
    int version = 0;
    while (migration(version + 1))
        version++;
    return version;
}

static bool passes_check(Database *database) {
    return database_number(database,
                           "SELECT min(integrity_check = 'ok') FROM pragma_integrity_check");
}

static bool is_sound_but_for_constraints(Database *database) {
    database_script(database, "PRAGMA ignore_check_constraints = ON");
    bool sound = passes_check(database);
    database_script(database, "PRAGMA ignore_check_constraints = OFF");
    return sound;
}

static int count_rows(Database *database, const char *table) {
    return (int)database_number(database, phrase("SELECT count(*) FROM %s", table).text);
}

// Writing a table's rows back into it lets its own constraints sort the good from the bad.
static int sift(Database *database, const char *table) {
    int before = count_rows(database, table);
    database_script(database, phrase("CREATE TABLE sifted AS SELECT * FROM %s; DELETE FROM %s;"
                                     "INSERT OR IGNORE INTO %s SELECT * FROM sifted;"
                                     "DROP TABLE sifted",
                                     table, table, table)
                                  .text);
    return before - count_rows(database, table);
}

static int drop_unknown_items(Database *database, const char *table) {
    database_script(database,
                    phrase("DELETE FROM %s WHERE item NOT IN (SELECT name FROM item)", table).text);
    return (int)database_number(database, "SELECT changes()");
}

static int repair(Database *database, bool constraints_hold) {
    int repaired = 0;
    if (!constraints_hold) {
        database_script(database, "PRAGMA foreign_keys = OFF");
        for (int i = 0; i < COUNT(tables); i++)
            repaired += sift(database, tables[i]);
        database_script(database, "PRAGMA foreign_keys = ON");
    }
    repaired += int_max(0, database_run(database, "item.restore", NO_VALUES));
    for (int i = 0; i < COUNT(tables_of_items); i++)
        repaired += drop_unknown_items(database, tables_of_items[i]);
    return repaired;
}

Trouble schema_prepare(Database *database, SchemaReport *report) {
    const Trouble damaged = {TROUBLE_DAMAGED, 0};
    int64_t version = database_number(database, "PRAGMA user_version");
    if (version > schema_version())
        return (Trouble){TROUBLE_NEWER, 0};
    bool constraints_hold = version == 0 || passes_check(database);
    if (version < 0 || (!constraints_hold && !is_sound_but_for_constraints(database)))
        return damaged;

    *report = (SchemaReport){.migrated = version < schema_version()};
    for (int next = (int)version + 1; next <= schema_version(); next++)
        if (!database_script(database, migration(next)) ||
            !database_script(database, phrase("PRAGMA user_version = %d", next).text))
            return damaged;
    if (version > 0 && database_queries_compile(database))
        report->rows_repaired = repair(database, constraints_hold);
    return database_trouble(database);
}
