// The player's own pictures, out of the save and at the size that is wanted.
#pragma once

#include "base/image.h"
#include "base/worker.h"
#include "session/session.h"

// Start from {0}; the owner calls gallery_free.
typedef struct {
    Worker *worker;
    bool is_busy;    // with a picture that is blurred meanwhile
    bool met_damage; // whoever reports that clears it
} Gallery;

// As LoadPicture.
Image gallery_image(Gallery *gallery, Store *store, const char *name, Size size);

bool gallery_collect(Gallery *gallery, Session *session); // true if a picture has become sharper
void gallery_free(Gallery *gallery);
