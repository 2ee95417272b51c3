// The headers and palette of a BMP file, checked and brought to one form.
#pragma once

#include "base/error.h"

typedef struct {
    int shift, bits; // no bits: the file lacks this channel
} BmpChannel;

typedef struct {
    int width, height, bits;
    bool top_down, run_length;
    BmpChannel red, green, blue, alpha;
    uint32_t palette[256];
    Bytes pixels; // points into the file's bytes
} BmpHeader;

bool bmp_header_read(Bytes file, BmpHeader *header, Cause *cause);
