// What the writer thread does to the file: repeating statements on it, or bringing it up to date
// with a snapshot. It never overwrites what another program has put there, or what is damaged.
#pragma once

#include "store/salvage.h"
#include "store/save_file.h"
#include "store/statement.h"

// Where the save has gone in this run. Each path lasts for ever, and is NULL until that happens.
typedef struct {
    const char *set_aside_as; // where a damaged save was moved, before it was written anew
    SalvageLosses losses;
    const char *diverted_to; // the file that this run goes on in, leaving the save alone
    Trouble diverted_for;    // why the save is being left alone
} Relocation;

typedef enum {
    DAMAGE_NONE,
    DAMAGE_PARTIAL, // the file's cold rows are worth salvaging
    DAMAGE_TOTAL,
} KnownDamage;

// The whole database in memory, and what the writer must know to put it in a file.
typedef struct {
    Database *content;
    bool has_cold_rows; // it lacks nothing that the file held
    KnownDamage damage;
    Trouble detour; // if set, why it must go beside the save
} Snapshot;

// Fill in `file`, and leave the rest zero. The owner calls file_updater_disconnect.
typedef struct {
    SaveFile *file;
    Database *connection; // NULL until needed, and after a failure
    KnownDamage damage;
    Relocation relocation;
} FileUpdater;

// Each of these two writes one transaction. After file_updater_repeat has failed, only
// file_updater_snapshot can bring the file up to date.
Trouble file_updater_repeat(FileUpdater *updater, const Statement *statements);
Trouble file_updater_snapshot(FileUpdater *updater, const Snapshot *snapshot);

void file_updater_disconnect(FileUpdater *updater);
