// JPEG, GIF, WebP and PNG through gdk-pixbuf. Built without that library, only PNG is read.
#pragma once

#include "base/error.h"
#include "base/image.h"

#include <stdatomic.h>

// `format` is "png", "jpeg", "gif" or "webp". The result is upright, and cut and shrunk as
// fit_within says; the caller frees it. `file` must be mapped from a file: pages that have been
// read are given back to the system.
bool photo_decode(Bytes file, const char *format, int longest_side, const atomic_bool *cancelled,
                  Image *image, Error *cause);
