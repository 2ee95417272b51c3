// Reads BMP: every header version from OS/2 to V5, 1 to 32 bits, RLE, bit fields and top-down.
// gdk-pixbuf misreads several valid kinds, and newer builds leave BMP out altogether.
#pragma once

#include "base/error.h"
#include "base/image.h"

// Decodes a row at a time into the part and size that fit_within gives. The caller frees `image`.
// On failure `cause` names what is wrong, or the feature that is not supported.
bool bmp_decode(Bytes file, int longest_side, Image *image, Cause *cause);
