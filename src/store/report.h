// What has become of the save in this run, and the words that tell the player.
#pragma once

#include "store/file_updater.h"

// Start from {0}. Each path lasts for ever, and is NULL until such a file is made.
typedef struct {
    Relocation relocation;
    bool started_anew;          // nothing could be read of a damaged save
    SalvageLosses early_losses; // what was found lost at the start, before the writer's turn
    int bad_rows;
    const char *copied_as;   // the save as it was before its bad rows were left out
    const char *replaced_as; // the save that the player has left for another
    Trouble replacing;       // why the other save could not be taken
} StoreReport;

// Adds the one thing that matters most, and returns false if there is nothing to tell. `path` is
// the file that is being saved to. `detour`, if set, is why the first move will make a file beside
// it.
bool report_word(const StoreReport *report, const char *path, Trouble detour, Buffer *text);
