// Pictures by name. They come from the program; the toolkit has only the few icons of its own
// controls: "icons/left.png", right, up, down, close, check and picture.
#pragma once

#include "base/image.h"

// Gives the picture as image_fitted would, for the caller to free; without pixels if there is none.
typedef Image LoadPicture(void *context, const char *name, Size size);

typedef struct {
    LoadPicture *load; // or NULL
    void *context;
    int edition; // counts the refreshes, so that copies are known to be out of date
} Pictures;

Image pictures_image(const Pictures *pictures, const char *name, Size size);

// To be called when a name has come to stand for other pixels.
void pictures_refresh(Pictures *pictures);
