// How large a decoded picture may be, and which part of it is kept.
#pragma once

#include "base/error.h"
#include "base/rect.h"

typedef struct {
    Rect crop; // the middle of the picture, no longer than 2:1 either way
    Size size; // what the crop is shrunk to
} Fit;

// Returns false, and sets the cause, for a picture that is empty or over 200 megapixels.
bool fit_allows(int64_t width, int64_t height, Cause *cause);

Fit fit_within(Size size, int longest_side);
