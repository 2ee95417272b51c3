// The save as a file: finding out whose it is without touching it, being its only writer, and
// putting it or a copy of it safely aside.
#pragma once

#include "base/buffer.h"
#include "store/trouble.h"

typedef struct {
    bool empty; // or missing
    bool ours;
    bool other_database;
    bool truncated; // in the middle of a page; SQLite notices whole pages that are missing
    uint32_t version;
    uint32_t change_counter; // SQLite adds one for each transaction
} FileFacts;

typedef struct {
    char *path; // owned
    bool is_default;
    int claim;        // a descriptor that holds the writer's lock, or -1
    int vanished;     // the claim on a file that has been deleted, or -1
    FileFacts loaded; // the file as it was when it was read
} SaveFile;

// A NULL `path` means the default one.
Trouble save_file_locate(SaveFile *file, const char *path);
void save_file_free(SaveFile *file);

// Reads the header with plain file calls: SQLite might write to a file merely to open it.
Trouble save_file_examine(const SaveFile *file, FileFacts *facts);

// Takes the writer's lock, making the file and its folder if need be.
Trouble save_file_claim(SaveFile *file);

// Makes sure of the lock before a write. If it has to be taken anew, the file must be empty or
// still as it was loaded, so that nobody else's moves are overwritten.
Trouble save_file_renew_claim(SaveFile *file);

// Both choose a name that is not in use, and put it in `name`.
Trouble save_file_set_aside(SaveFile *file, Buffer *name);
Trouble save_file_keep_copy(const SaveFile *file, Buffer *name);

// Before a migration: keeps the file, which has these facts, as NAME.format-N.
Trouble save_file_keep_format(const SaveFile *file, FileFacts facts);
