// Pictures by name. They come from the program; the toolkit has only the few icons of its own
// controls: "icons/left.png", right, up, down, close, check and picture.
#pragma once

#include "base/image.h"
#include "base/phrase.h"

// A program's way to load a picture. It returns the picture at `size`, as image_fitted would make
// it, for the caller to free. The image has no pixels if there is no such picture.
typedef Image LoadPicture(void *context, const char *name, Size size);

typedef struct {
    LoadPicture *load; // may be NULL
    void *context;
    int edition; // counts the refreshes, so that copies are known to be out of date
} Pictures;

// A picture, and the size in pixels at which it will be drawn.
typedef struct {
    Phrase name;
    Size size;
} NamedPicture;

Image pictures_image(const Pictures *pictures, const char *name, Size size);

// Has every picture loaded again. Call it when a name has come to stand for other pixels.
void pictures_refresh(Pictures *pictures);
