// Every format but BMP, through gdk-pixbuf, which is loaded here and not linked. Built without that
// library, only PNG is read.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/image.h"
#include "media/container.h"

// A picture as the file has it: cut and shrunk as fit_within says, but not yet turned upright or
// converted to sRGB. The caller frees the image and the profile.
typedef struct {
    Image image;
    int orientation;
    Buffer profile;
} Photo;

// Decodes a picture. `photo` gets the orientation that the decoder finds, and its profile if it has
// none yet. `file` must be in pages of its own, from mmap: they are given back to the system as
// they are read, and their content is lost.
bool photo_decode(Bytes file, const Container *container, int longest_side, Photo *photo,
                  Cause *cause);
