#include "store/schema.h"

#include "base/phrase.h"
#include "base/utf8.h"
#include "model/assets.h"
#include "store/tables.h"

#include <glib.h>
#include <string.h>

// Checking every page of a larger file would slow the start. Its tables are checked as they are
// read, and the writer notices the rest.
enum { CHECKED_BYTES = 1 << 20 };

enum { FIRST_WITH_RESULT_DETAIL = 2 };

static const char *migration(int version) {
    return (const char *)asset_find(phrase("migrations/%03d.sql", version).text).data;
}

int schema_version(void) {
    int version = 0;
    while (migration(version + 1))
        version++;
    return version;
}

static bool fails(Database *file, const char *check) {
    Rows rows = database_query(file, check);
    bool flawed = rows_next(&rows) && strcmp(rows_text(&rows, 0), "ok") != 0;
    rows_finish(&rows);
    return flawed;
}

// Runs SQLite's checks. The check of the whole file skips the free pages when SQLite happens to
// list a view before the tables, while the check of `sqlite_schema` always takes them in.
static bool fails_checks(Database *file) {
    return fails(file, "PRAGMA integrity_check(1)") ||
           fails(file, "PRAGMA integrity_check(sqlite_schema)");
}

// A row that breaks a constraint is no damage: it is left out when the tables are loaded.
static bool is_corrupt(Database *file) {
    database_script(file, "PRAGMA ignore_check_constraints = ON");
    return fails_checks(file);
}

// Whether one of the format's tables, indexes, views or triggers is missing, or is defined
// otherwise than we wrote it. sql/shapes has a line for each. Whatever else the file holds does not
// matter.
static bool is_misshapen(Database *file, int version) {
    const char *shape = (const char *)asset_find(phrase("shapes/%03d.txt", version).text).data;
    int missing = 0;
    for (const char *letter = shape; *letter; letter++)
        missing += *letter == '\n';
    for (Rows rows = database_select(file, "table.definitions", NO_VALUES); rows_next(&rows);) {
        char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, rows_text(&rows, 1), -1);
        missing -= strstr(shape, phrase("%s %s", digest, rows_text(&rows, 0)).text) != NULL;
        g_free(digest);
    }
    return missing > 0 && !database_trouble(file).kind;
}

static bool is_damaged(Database *file, int version, bool every_page) {
    return !database_trouble(file).kind &&
           (version < 1 || (every_page && is_corrupt(file)) || is_misshapen(file, version));
}

static int repair(Database *memory) {
    return int_max(0, database_run(memory, "item.restore", NO_VALUES)) +
           int_max(0, database_run(memory, "item.drop_strays", NO_VALUES));
}

// Compares the tables that were there before; a migration may add rows, but must lose none. Some
// rows of `setting`, `mark` and `day` move to other tables.
static Trouble check_migration(Database *before, Database *after) {
    Trouble trouble = {0};
    if (database_number(after, "SELECT count(*) FROM pragma_foreign_key_check") > 0)
        trouble = (Trouble){TROUBLE_MIGRATION, .words = "foreign keys"};
    for (Rows rows = database_query(before, "SELECT name FROM sqlite_schema WHERE type = 'table' "
                                            "AND name NOT IN ('setting', 'mark', 'day')");
         rows_next(&rows);) {
        if (database_count(after, rows_text(&rows, 0)) >=
            database_count(before, rows_text(&rows, 0)))
            continue;
        trouble.kind = TROUBLE_MIGRATION;
        utf8_copy(trouble.words, sizeof trouble.words, rows_text(&rows, 0));
    }
    return trouble;
}

static void run_migrations(Database *memory, int version, int last) {
    database_script(memory, "PRAGMA foreign_keys = OFF");
    while (++version <= last && database_script(memory, migration(version)))
        database_script(memory, phrase("PRAGMA user_version = %d", version).text);
    database_script(memory, "PRAGMA foreign_keys = ON");
}

static Trouble migrate(Database *memory, int version) {
    Database *before = database_open_memory();
    database_copy(memory, before);
    run_migrations(memory, version, schema_version());
    database_run(memory, "item.restore", NO_VALUES);
    Trouble trouble = check_migration(before, memory);
    database_close(before);
    return database_trouble(memory).kind ? database_trouble(memory) : trouble;
}

Trouble schema_create(Database *memory) {
    return migrate(memory, 0);
}

static Trouble bring_up_to_date(Database *memory, int version, SchemaReport *report) {
    // Repair comes first, so that one bad row cannot block a migration.
    report->rows_repaired += repair(memory);
    if (report->migrated && version >= FIRST_WITH_RESULT_DETAIL) // these mean nothing by themselves
        database_run(memory, "result.drop_stray_details", NO_VALUES);
    Trouble trouble = report->migrated ? migrate(memory, version) : database_trouble(memory);
    if (trouble.kind == TROUBLE_DAMAGED) // a failure in memory is no evidence about the file
        trouble.kind = TROUBLE_STATEMENT;
    return trouble;
}

// A migration leaves its new tables after the pictures, where a cut would take them first.
static Trouble repack(Database **memory) {
    Database *packed = database_open_memory();
    tables_load(*memory, packed, true);
    Trouble trouble = database_trouble(*memory);
    database_close(*memory);
    *memory = packed;
    return trouble.kind ? trouble : database_trouble(packed);
}

// Copying a small save's pages is much quicker than making its tables anew. Returns the copy, or
// NULL if it has any fault, even a row that breaks a constraint.
static Database *flawless_copy(Database *file, int version) {
    Database *copy = database_open_memory();
    if (database_copy(file, copy) && !fails_checks(copy) && !is_misshapen(copy, version)) {
        tables_forget_cold(copy);
        if (!database_trouble(copy).kind)
            return copy;
    }
    database_close(copy);
    return NULL;
}

Trouble schema_load(Database *file, Database **loaded, bool whole, SchemaReport *report) {
    database_script(file, "BEGIN");
    int version = (int)database_number(file, "PRAGMA user_version");
    report->migrated = version < schema_version();
    whole |= report->migrated;
    bool is_small = database_bytes(file) <= CHECKED_BYTES;
    bool may_copy = is_small && !whole && version == schema_version();
    Database *copy = may_copy ? flawless_copy(file, version) : NULL;
    Database *memory = *loaded = copy ? copy : database_open_memory();
    if (version > schema_version())
        return (Trouble){.kind = TROUBLE_NEWER};
    if (!copy && is_damaged(file, version, whole || is_small))
        return (Trouble){.kind = TROUBLE_DAMAGED};
    if (!copy && !database_trouble(file).kind)
        report->rows_repaired = tables_load(file, memory, whole);
    database_script(file, "COMMIT");
    if (database_trouble(file).kind)
        return database_trouble(file);
    Trouble trouble = bring_up_to_date(memory, version, report);
    return trouble.kind || !report->migrated ? trouble : repack(loaded);
}

Trouble schema_salvage(Database *file, Database **loaded, bool whole, SchemaReport *report,
                       SalvageLosses *losses) {
    Database *memory = *loaded = database_open_memory();
    int version = (int)database_number(file, "PRAGMA user_version");
    // Without its list of tables, nothing can be found in the file.
    if (version < 1 || version > schema_version() || database_count(file, "sqlite_schema") == 0)
        return (Trouble){.kind = TROUBLE_DAMAGED};
    *report = (SchemaReport){.migrated = version < schema_version()};
    whole |= report->migrated;
    run_migrations(memory, 0, version);
    Trouble trouble = salvage_tables(file, memory, false, losses);
    if (!trouble.kind && whole)
        trouble = salvage_tables(file, memory, true, losses);
    if (!trouble.kind && !whole)
        tables_load_recent(file, memory);
    return trouble.kind ? trouble : bring_up_to_date(memory, version, report);
}

bool schema_is_sound(Database *file) {
    int version = (int)database_number(file, "PRAGMA user_version");
    return version <= schema_version() && !is_damaged(file, version, true) &&
           !database_trouble(file).kind;
}
