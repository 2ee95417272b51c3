// Tells picture formats apart by their content, and checks that a file runs to its proper end:
// gdk-pixbuf accepts half a JPEG or GIF without complaint.
#pragma once

#include "base/basics.h"

typedef struct {
    const char *format; // "bmp", "png", "jpeg", "gif", "webp", or NULL
    bool complete;
} Container;

Container container_examine(Bytes file);
