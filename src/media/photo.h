// JPEG, GIF, WebP and PNG through gdk-pixbuf. Built without that library, only PNG is read.
#pragma once

#include "base/error.h"
#include "base/image.h"

#include <stdatomic.h>

// `format` is "png", "jpeg", "gif" or "webp". The result is upright, and cut and shrunk as
// fit_within says; the caller frees it. `file` must be in pages of its own, from mmap. They are
// given back to the system as they are read, and their content is lost.
bool photo_decode(Bytes file, const char *format, int longest_side, const atomic_bool *cancelled,
                  Image *image, Error *cause);
