// Moving tables between the file and memory, row by row.
//
// Three tables can grow large: `picture`, `finished` and `day`. They are cold: they stay in the
// file, and memory has only those of their rows that the file may not have yet, and those that play
// needs at hand.
#pragma once

#include "store/database.h"

// Fills the empty `memory`. Returns how many rows were left out because they break a constraint.
int tables_load(Database *file, Database *memory, bool with_cold);

// Copies the cold rows that play needs: each mode's latest dozen ranked games, and each game's
// latest days.
void tables_load_recent(Database *file, Database *memory);

// Brings a file of the same format up to date with `memory`, inside the caller's transaction, which
// has foreign keys off.
void tables_write(Database *memory, Database *file);

bool tables_is_cold(const char *table);
void tables_forget_cold(Database *memory);
