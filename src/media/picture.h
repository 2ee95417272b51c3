// Reads the player's picture files. Safe to call from any thread.
#pragma once

#include "base/error.h"
#include "base/image.h"

// Names the save, which picture_can_load must never open under whatever name: closing it would drop
// the locks that SQLite holds on it. The path must last for ever.
void picture_keep_off(const char *path);

// Whether the file begins like a picture in a format that Orchard knows.
bool picture_can_load(const char *path);

// Reads a picture file. The image is upright, in sRGB, between 1:2 and 2:1, and no larger than
// `longest_side`; the caller frees it. The game calls this only in its child process: see
// decoder.h.
bool picture_load(const char *path, int longest_side, Image *image, Cause *cause);

// The sentence that names the file and the cause.
Error picture_error(const char *path, Cause cause);
