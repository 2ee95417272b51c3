// What the writer thread does to the file: repeating statements on it, or bringing it up to date
// with a snapshot. It never overwrites what another program has put there, or what is damaged.
#pragma once

#include "store/salvage.h"
#include "store/save_file.h"
#include "store/statement.h"

// What has become of the file. The paths last for ever, and are NULL until it happens.
typedef struct {
    const char *set_aside_as; // it was damaged, and has been written anew
    SalvageLosses losses;
    const char *diverted_to; // the save had to be left alone, so this run goes on in that file
    Trouble diverted_for;    // and why
} Relocation;

typedef enum {
    DAMAGE_NONE,
    DAMAGE_PARTIAL, // its cold rows are worth salvaging
    DAMAGE_TOTAL,
} KnownDamage;

// Fill in `file`, and leave the rest zero. The owner calls mirror_disconnect.
typedef struct {
    SaveFile *file;
    Database *connection; // NULL until needed, and after a failure
    KnownDamage damage;
    Trouble detour; // if there is one, it is why the next snapshot must go beside the save
    Relocation relocation;
} FileUpdater;

// Each is one transaction. After the first has failed, only the second will do.
Trouble file_updater_repeat(FileUpdater *updater, const Statement *statements);
Trouble file_updater_snapshot(FileUpdater *updater, Database *snapshot);

void file_updater_disconnect(FileUpdater *updater);
