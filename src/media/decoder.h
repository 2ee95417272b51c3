// Other people's files are decoded in a child process: this same program, started again. A loader
// that crashes, spins or eats memory then costs one file, and its memory goes with the process.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdatomic.h>

typedef enum {
    FOR_ALBUM,   // the picture is laid over white, and gets a thumbnail
    FOR_ITEM,    // the picture is padded to a small transparent square
    FOR_PREVIEW, // the picture is for the Open dialog
} PicturePurpose;

// Start from {0}; the owner frees both buffers, which are empty after a failure.
typedef struct {
    Buffer png, thumbnail;
    Cause cause;
} Decoded;

// Decodes the file at `path` or, if there is any, `data`. It waits for the child, so call it on a
// worker's thread. Cancelling ends the child.
bool decoder_run(const char *path, Bytes data, PicturePurpose purpose, const atomic_bool *cancelled,
                 Decoded *result);

// main asks decoder_is_child whether this process is such a child, and then calls decoder_serve,
// which does the work and ends the process.
bool decoder_is_child(int argc, char **argv);
_Noreturn void decoder_serve(char **argv);

// The child's arguments are this word, the purpose, its parent's id and the path. Its answer is
// five parts, each after its length: the three texts of the cause, the PNG and the thumbnail.
#define DECODER_WORD "--decode-picture"

// The answer goes to this descriptor, since a loader may print to any standard one.
enum { DECODER_ANSWER = 3 };
