// Colour profiles, through Little CMS. The library is loaded when a profile is first met, so it
// costs nothing at start-up; built or installed without it, profiles are ignored.
#pragma once

#include "base/image.h"

// Converts the pixels from an ICC profile to sRGB. An empty or broken profile changes nothing.
void colour_convert(Image *image, Bytes profile);
