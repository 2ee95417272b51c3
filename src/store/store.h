// The save. The program always works on a database in memory, which is filled from the file at the
// start. The writer thread then keeps the file up to date with it. So play never waits for a disk,
// and when the file cannot be used the game simply goes on, with a notice.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "store/database.h"
#include "store/mode.h"

typedef struct Store Store;

// Opens the save at `path`, or the default one if that is NULL. It always gives a working store.
Store *store_open(const char *path, StoreMode mode);

// Waits up to 20 seconds for the last writes. False, with a message, if they failed or had to go to
// another file.
bool store_close(Store *store, Error *error);

// Returns the database in memory, which the caller may only read. It belongs to the store.
Database *store_database(Store *store);

// Reads a cold table (see tables.h): the rows in memory, which are the newest, and then those in
// the file, which may repeat them. It never waits, and returns false if the file was locked.
bool store_read_cold(Store *store, const char *name, Values values, TakeRow *take, void *context);

// Whether store_read_cold has met a lock that is still there.
bool store_is_unreadable(const Store *store);

// Returns true once when such a lock has gone. The loop is woken for it.
bool store_is_readable_again(Store *store);

// Whether the lock that a read has met is that of our own write, which will end. Another program
// may keep a lock for good.
bool store_is_readable_soon(Store *store);

// Notes that the player has done something worth keeping. Where the save must be left alone, this
// is what makes a file beside it; until then nothing is written.
void store_note_play(Store *store);

// When that last happened in this save, in seconds since 1970; 0 if it never has.
int64_t store_last_played(Store *store);

// Whether this run is the writer of the file at store_path.
bool store_holds_file(const Store *store);

// Whether another Orchard held the save at the start, and nothing has been played here since.
bool store_is_second_copy(const Store *store);

// Whether that Orchard holds it still.
bool store_is_held_by_another(Store *store);

// Whether this run leaves the save alone, and plays or will play in a file beside it.
bool store_plays_beside(const Store *store);

// Runs a named query now, and remembers it for the file.
void store_write(Store *store, const char *name, Values values);

// Sends all that was written since the last commit to the file as one transaction. Call it after
// every event and wake-up: it is also what retries a failed write.
void store_commit(Store *store);

// Whether the file holds everything.
bool store_is_saved(Store *store);

// Why the file is not being read or written, or TROUBLE_NONE.
Trouble store_trouble(Store *store);

// When a write that is under way will count as trouble, or NEVER.
Micros store_deadline(Store *store);

// These return the file that is being saved to, and the save itself. Each is "" if there is none.
const char *store_path(const Store *store);
const char *store_save_path(const Store *store);

// Notes rows that make no sense. Call it while loading, before writing anything in their place,
// because it first keeps a copy of the file.
void store_note_bad_rows(Store *store, int count);

// Adds what the player should know, if anything: what became of the file, or of rows left out.
bool store_report(Store *store, Buffer *text);

// Returns true once for each thing that the writer has added to store_report.
bool store_has_news(Store *store);

// Returns the name of the setting which says that the file at `path` is not to be offered. The name
// changes when another file takes that path.
Phrase store_answer_key(const char *path);
bool store_is_missing(const Store *store);

// Keeps a copy of the save, and replaces its content with that of another; or, if this run plays
// beside the save, goes on in that other file. If that works, all that was loaded from the store
// must be loaded again.
bool store_replace(Store *store, const char *path);
