// The other saves that lie beside this one, and changing to one of them. They are of three kinds:
// - NAME.conflict-N is where a run's play went when the save had to be left alone.
// - NAME.copy-N is a save that the player has left for another, or one from before a repair.
// - NAME.damaged-N counts only if it is sound. Orchard 1.0 set its save aside at every start under
//   SQLite 3.46 and later, although nothing was wrong with it.
#pragma once

#include "base/worker.h"
#include "store/store.h"

typedef enum { OTHER_CONFLICT, OTHER_COPY, OTHER_DAMAGED, OTHER_KIND_COUNT } OtherKind;

typedef struct {
    const char *path; // lasts for ever
    OtherKind kind;
    int64_t modified; // in nanoseconds
    bool is_answered; // the player has chosen this save over it
} OtherSave;

typedef struct {
    OtherSave *saves; // the one most recently played or left comes first
    int count, capacity;
    const char *offered; // the path of the one that the player should be told of, or NULL
} OtherSaves;

// Start from {0}; the owner calls rescue_free.
typedef struct {
    Worker worker;
    OtherSaves found;
    bool offers_nothing; // the player has answered in this run, or it is not the save's holder
} Rescue;

// Starts a search, which checks the files on another thread. Of those that the player has not
// answered for, it offers the newest conflict file or else the set-aside save with the most play.
void rescue_start(Rescue *rescue, Store *store);
bool rescue_collect(Rescue *rescue); // true if the search has just ended
void rescue_free(Rescue *rescue);

// Changes to the save at `path`, or keeps this one; either way that is not offered again, and no
// file is deleted. True if the store's content has been replaced, as by store_replace.
bool rescue_answer(Rescue *rescue, Store *store, const char *path, bool takes_it);
