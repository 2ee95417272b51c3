// Colour profiles, through Little CMS. The library is loaded when a profile is first met, so it
// costs nothing at start-up; built or installed without it, profiles are ignored.
#pragma once

#include "base/image.h"

// Converts the pixels from an ICC profile to sRGB. Without a profile it converts from Display P3 or
// BT.2020, if those are the `primaries` as H.273 numbers them. With neither it changes nothing.
void colour_convert(Image *image, Bytes profile, int primaries);
