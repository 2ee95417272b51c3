// Sound saves that lie beside the current one, and hold play that it lacks. They are
// NAME.conflict-N, where a run's play went when the save had to be left alone, and NAME.damaged-N:
// Orchard 1.0 set its save aside at every start under SQLite 3.46 and later, although nothing was
// wrong with it.
#pragma once

#include "base/worker.h"
#include "store/store.h"

typedef struct {
    const char *path; // lasts for ever; NULL if there is no such save
    bool is_conflict;
    int64_t modified; // in seconds since 1970

    // Games ended, games with moves, items in the grid, pictures.
    int finished, played, items, pictures;
} FoundSave;

// Start from {0}; the owner calls rescue_free.
typedef struct {
    Worker worker;
    FoundSave found;
} Rescue;

// Starts a search among the saves that the player has not answered for. It finds the newest
// conflict file or, if there is none, the save with the most play in it. Each is checked whole, on
// another thread.
void rescue_start(Rescue *rescue, Store *store);
bool rescue_collect(Rescue *rescue); // true if the search has just ended
void rescue_free(Rescue *rescue);

// Restores the save that was found, or declines it; either way it is not offered again. True if the
// store's content has been replaced, as by store_replace.
bool rescue_answer(Rescue *rescue, Store *store, bool restores);
