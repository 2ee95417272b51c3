// The save as a file: finding out whose it is without touching it, being its only writer, and
// noticing when another program has replaced it.
//
// Closing any descriptor of a file drops all the POSIX locks that the process has on it, SQLite's
// included. So the descriptors here stay open for as long as their file is the save.
#pragma once

#include "store/database.h"

typedef struct {
    bool empty; // the file is empty or missing
    bool ours;
    bool other_database;
    bool truncated;     // the file is shorter than its header says
    int64_t whole_size; // the size that its header says
    uint32_t version;
    uint32_t change_counter; // SQLite adds one for each transaction
    bool counts_changes;     // false in WAL mode, where the counter stands still
    int64_t modified;        // in nanoseconds
} FileFacts;

typedef struct {
    const char *path; // lasts for ever; NULL if there is none
    bool is_default;
    int reading, writing; // descriptors, or -1
    bool claimed;         // `writing` holds the writer's lock
    int former;           // the file that was ours until it was deleted or replaced, or -1
    FileFacts known;      // the file as we last read or wrote it
} SaveFile;

// Finds where the save lies. A NULL `path` means the default one.
Trouble save_file_locate(SaveFile *file, const char *path);

// Call it after every connection to the file has been closed.
void save_file_free(SaveFile *file);

// Reads the header with plain file calls: SQLite might write to a file merely to open it.
Trouble save_file_examine(SaveFile *file, FileFacts *facts);
FileFacts save_file_facts_of(const char *other_path);

// Opens a damaged file, to read what is left of it. One that was cut short is read from a copy in
// memory, with zeros for what it lacks.
Database *save_file_open_damaged(const SaveFile *file, bool despite_lock);

// Takes the writer's lock, making the file and its folder if need be.
Trouble save_file_claim(SaveFile *file);
void save_file_unclaim(SaveFile *file);

// Whether another Orchard holds the writer's lock. It is for a file that we have not claimed.
bool save_file_is_held_by_another(SaveFile *file);

// Asks the same of the file at `path`, which this process must not have open.
bool save_file_in_use(const char *path);

// Whether the file at the path is the one that we have claimed.
bool save_file_is_held(const SaveFile *file);

// Whether the file that we have claimed has been deleted or replaced since.
bool save_file_has_gone(const SaveFile *file);

// If it has, this makes it the `former` one, from which the cold rows can still be read.
void save_file_keep_former(SaveFile *file);

// Whether the header shows no transaction but those that we know of.
bool save_file_is_as_left(SaveFile *file);

// Makes sure of the lock before a write. A deleted file is brought back, and a copy that has taken
// its place is adopted. One that differs gives TROUBLE_REPLACED, and is left alone.
Trouble save_file_renew_claim(SaveFile *file);

// Goes on in the file at `path`, which nobody else knows of yet.
Trouble save_file_move_to(SaveFile *file, const char *path);

// Copies the claimed file to NAME.copy-N, and puts the copy's path in `name`.
Trouble save_file_keep_copy(const SaveFile *file, const char **name);

// Keeps a copy of the file, which has these facts, as NAME.format-N. It is called before a
// migration.
Trouble save_file_keep_format(const SaveFile *file, FileFacts facts);
