// The player's own puzzle pictures, without their pixels, and what has been solved.
#pragma once

#include "base/phrase.h"
#include "base/rect.h"

enum { ALBUM_LIMIT = 100, ALBUM_TITLE_LIMIT = 40 };

// Each picture of the album has a copy of this size in the save, named NAME.small.
enum { THUMBNAIL_SIDE = 256 };

typedef struct {
    int id; // never used twice, so an old game cannot get another's picture
    char title[4 * ALBUM_TITLE_LIMIT + 1];
    Size size;
} AlbumEntry;

// A picture that has been solved in one mode, with its best ranked result. The score is 0 if there
// has been no ranked one.
typedef struct {
    char subject[32], mode[12];
    int score;
    Micros elapsed;
} Solved;

typedef struct {
    AlbumEntry *entries; // oldest first
    int count, capacity;
    Solved *marks;
    int mark_count, mark_capacity;
} Album;

static inline bool album_has(const Album *album, int id) {
    for (int i = 0; i < album->count; i++)
        if (album->entries[i].id == id)
            return true;
    return false;
}

// The name under which a picture of the album is drawn.
static inline Phrase album_picture(int id) {
    return phrase("album-%d", id);
}
