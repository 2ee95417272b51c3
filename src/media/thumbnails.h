// Small copies of picture files, made off the drawing thread, one at a time, for whatever is on
// the screen. The desktop's shared thumbnails are used where they are current, but never written.
#pragma once

#include "base/buffer.h"
#include "base/image.h"
#include "base/phrase.h"
#include "base/worker.h"

typedef struct Thumbnail Thumbnail;

// Start from {0}; the owner calls thumbnails_free.
typedef struct {
    Worker worker;
    Thumbnail *kept; // the most recently used first
} Thumbnails;

// Returns the name by which to draw a file's thumbnail. That is empty until the thumbnail has been
// made, which this starts if the worker is free. So call it for the files that are shown, in order,
// at every pass.
Phrase thumbnails_name(Thumbnails *thumbnails, const char *path);

// Returns the thumbnail of that name at `size`, or an image with no pixels.
Image thumbnails_image(const Thumbnails *thumbnails, const char *name, Size size);
void thumbnails_free(Thumbnails *thumbnails);
