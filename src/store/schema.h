// Reads a save into memory, checks it, repairs it and brings it to the current format. The file is
// only read, so a failure costs it nothing.
#pragma once

#include "store/salvage.h"

#define SCHEMA_APPLICATION_ID 0x4f524348U

// Returns the current format, which is the number of files in sql/migrations.
int schema_version(void);

typedef struct {
    bool migrated;

    // Counts the rows dropped for breaking a constraint, and the built-in items put back.
    int rows_repaired;
} SchemaReport;

// Makes a new save in the empty database `memory`.
Trouble schema_create(Database *memory);

// Loads a save into a new database in memory, `*loaded`, which the caller closes whatever the
// result. TROUBLE_DAMAGED is returned only on evidence about the file: SQLite finds it corrupt, or
// one of our tables is missing or changed. The cold rows are loaded too with `whole`, and from an
// older format.
Trouble schema_load(Database *file, Database **loaded, bool whole, SchemaReport *report);

// Loads what can still be read of a damaged file, as schema_load would.
Trouble schema_salvage(Database *file, Database **loaded, bool whole, SchemaReport *report,
                       SalvageLosses *losses);

// Whether every page and table of the file is as it should be. It reads all of it.
bool schema_is_sound(Database *file);
