// The listing behind the Open dialog.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <limits.h>

typedef struct {
    char *name; // the bytes on disk, which need not be UTF-8
    bool is_folder;
} FolderEntry;

// Start from {0}; the owner calls folder_free.
typedef struct {
    char *path;           // absolute
    FolderEntry *entries; // folders first, then by name; hidden ones are left out
    int count, capacity;
    char typed[PATH_MAX]; // the text of the path field
    Error error;          // about the last folder that could not be read
} Folder;

// On failure the listing stays as it was, and `error` is set.
bool folder_go(Folder *folder, const char *path);

// Replaces `path` with where `name` leads from this folder. It may be absolute, or start with "~/".
void folder_resolve(const Folder *folder, const char *name, Buffer *path);

void folder_free(Folder *folder);
