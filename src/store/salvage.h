// Reading what can still be read of a damaged save, so that a bad row costs only itself.
#pragma once

#include "base/buffer.h"
#include "store/database.h"

// What could not be read. Start from {0}.
typedef struct {
    unsigned parts; // a bit for each part of the save that salvage.c lists
    int pictures;
    Phrase first_picture; // the title of the first picture that was lost
} SalvageLosses;

// Adds the readable rows of `damaged` to those that `to` has: the rows of the cold tables, or of
// all the others. Trouble is returned only if it is not the damage itself.
Trouble salvage_tables(Database *damaged, Database *to, bool cold, SalvageLosses *losses);

// Notes the pictures that the rest of the save names, and that it lacks.
void salvage_count_pictures(Database *save, SalvageLosses *losses);

// Adds a sentence about the losses.
void salvage_word(const SalvageLosses *losses, Buffer *text);
