// The listing of a folder.
#pragma once

#include "base/buffer.h"

typedef struct {
    char *name; // the bytes on disk, which need not be UTF-8
    char *key;  // for sorting
    bool is_folder, chosen;
} FolderEntry;

// Start from {0}; the owner calls folder_free.
typedef struct {
    char *path;           // absolute
    FolderEntry *entries; // folders first, then IMG_2 before img_10; hidden ones are left out
    int count, capacity;
} Folder;

// Lists the folder at `path`. On failure the listing stays as it was, and errno says why.
bool folder_go(Folder *folder, const char *path, bool only_pictures);

// Each of these replaces the content of `path`. `typed` may be relative to the folder or absolute,
// start with "~/", or be a file:// address.
void folder_entry_path(const Folder *folder, int index, Buffer *path);
void folder_resolve(const Folder *folder, const char *typed, Buffer *path);

// Returns the first entry from `first` on, going round, whose name begins with `start` in any
// letter case, or -1.
int folder_find(const Folder *folder, int first, const char *start);

// The user's Pictures folder, or NULL if there is none. It lasts for ever.
const char *folder_of_pictures(void);

void folder_free(Folder *folder);
