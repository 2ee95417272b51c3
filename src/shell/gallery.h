// The player's own pictures, out of the save and at the size that is wanted.
#pragma once

#include "base/image.h"
#include "base/worker.h"
#include "session/session.h"

// Start from {0}; the owner calls gallery_free.
typedef struct {
    Worker worker;   // shrinks a picture, which is blurred meanwhile
    bool met_damage; // a picture could not be decoded; whoever reports that clears it
    Phrase held_name;
    Buffer held; // the thumbnail of the picture `held_name`
} Gallery;

// Returns one of the player's pictures at `size`, or an image with no pixels. The caller frees it.
Image gallery_image(Gallery *gallery, Store *store, const char *name, Size size);

// Starts on the medium copy of a picture that has just been added and is about to be shown, so
// that it need not be read back from the save.
void gallery_expect(Gallery *gallery, const char *name, Bytes png);

// Keeps one picture's thumbnail in memory. Every commit locks the save for a moment, and this
// picture can be drawn meanwhile, if blurred.
void gallery_hold(Gallery *gallery, Store *store, const char *name);

bool gallery_collect(Gallery *gallery, Session *session); // true if a picture has become sharper
void gallery_free(Gallery *gallery);                      // it is then as new
