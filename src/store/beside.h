// The files that lie beside a save: copies of it, and SQLite's journals. Where the save is a link,
// they lie beside its target. Every path that is returned lasts for ever.
#pragma once

#include "store/trouble.h"

// Returns the path of the file that `path` stands for, with `ending` added.
const char *beside(const char *path, const char *ending);

// Returns PATH.KIND-N, for the first N that is free.
const char *beside_numbered(const char *path, const char *kind);

// Whether SQLite is in the middle of a write to the file, or was when it was killed.
bool beside_has_journal(const char *path);

// Copies the open file `from` to `name`. The copy gets that name only once it is whole.
Trouble beside_copy(int from, const char *name);

// Puts the file `fresh` in the place of the one at `path`, which gets the name `aside`.
Trouble beside_swap(const char *path, const char *fresh, const char *aside);
