// Brings a database to the current format and checks it. This is done on the copy in memory, so a
// failure costs the file nothing.
#pragma once

#include "store/database.h"

#define SCHEMA_APPLICATION_ID 0x4f524348U

// The number of files in sql/migrations.
int schema_version(void);

typedef struct {
    bool migrated;
    int rows_repaired; // dropped because they break a constraint, or built-in items put back
} SchemaReport;

// Returns TROUBLE_DAMAGED or TROUBLE_NEWER if the database cannot be used.
Trouble schema_prepare(Database *database, SchemaReport *report);
