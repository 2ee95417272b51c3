// Reads a save into memory, checks it, repairs it and brings it to the current format. The file is
// only read, so a failure costs it nothing.
#pragma once

#include "store/salvage.h"

#define SCHEMA_APPLICATION_ID 0x4f524348U

// The number of files in sql/migrations.
int schema_version(void);

typedef struct {
    bool migrated;
    int rows_repaired; // dropped because they break a constraint, or built-in items put back
} SchemaReport;

// Fills the empty `memory`.
Trouble schema_create(Database *memory);

// Always gives a new `*loaded` in memory, which the caller closes. TROUBLE_DAMAGED is returned only
// on evidence about the file: SQLite finds it corrupt, or it lacks one of our tables. With `whole`,
// cold rows are loaded too.
Trouble schema_load(Database *file, Database **loaded, bool whole, SchemaReport *report);

// The same for a damaged file, with what can still be read of it. Of an older format, the cold rows
// are loaded too.
Trouble schema_salvage(Database *file, Database **loaded, SchemaReport *report,
                       SalvageLosses *losses);

// Whether every page and table of the file is as it should be. It reads all of it.
bool schema_is_sound(Database *file);
