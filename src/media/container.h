// Tells picture formats apart by their content, and reads what gdk-pixbuf cannot be relied on for:
// the size before anything is decoded, whether the file runs to its proper end (it accepts half a
// JPEG or GIF without complaint), and the orientation and colour profile of some formats.
#pragma once

#include "base/basics.h"

typedef struct {
    const char *name;    // "JPEG"
    const char *type;    // "image/jpeg"
    const char *package; // Debian's package of the loader; NULL for BMP, which we read
} Format;

typedef struct {
    const Format *format; // NULL if it is no picture
    bool complete;
    int64_t width, height; // 0 where only the decoder can tell
    int orientation;       // as in EXIF, from 1 to 8; or 0
    Bytes profile;         // points into the file's bytes
    int primaries;         // of an SDR picture, by their number in ITU-T H.273; or 0
    bool is_animation;
    bool in_blocks; // the profile is in GIF's blocks, each after its length
} Container;

enum { CONTAINER_SIGNATURE = 1024 }; // the bytes that are enough to tell the format

const Format *container_format(Bytes start);
Container container_examine(Bytes file);
