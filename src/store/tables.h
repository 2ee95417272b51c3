// Moving tables between the file and memory, row by row.
//
// Two tables can grow large: `picture` and `finished`. They are cold: they stay in the file, and
// memory has only those of their rows that the file may not have yet.
#pragma once

#include "store/database.h"

// Fills the empty `memory`. Returns how many rows were left out because they break a constraint.
int tables_load(Database *file, Database *memory, bool with_cold);

// Brings a file of the same format up to date with `memory`, in one transaction.
void tables_write(Database *memory, Database *file);

// Adds what can still be read of a damaged file's cold rows.
void tables_salvage(Database *damaged, Database *file);

void tables_forget_cold(Database *memory);
