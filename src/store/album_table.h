// The `album` and `mark` tables, and the `picture` table with all the player's pixels. Each change
// also brings `album` up to date.
#pragma once

#include "base/buffer.h"
#include "model/album.h"
#include "store/store.h"

typedef struct {
    const char *title, *digest; // `digest` is a hash of `png`
    Size size;
    Bytes png, thumbnail;
} NewPicture;

// The owner of `album`, which starts from {0}, calls album_table_free.
void album_table_load(Store *store, Album *album);
void album_table_free(Album *album);

// Adds a picture, and returns its id. That is an old id if the album has the picture already, and 0
// if the album is full.
int album_table_add(Store *store, Album *album, const NewPicture *picture);

// album_table_hide only hides a picture. album_table_settle then brings back as many of the hidden
// ones as there is room for, if they are to be put back. It deletes the rest, and returns how many
// that is.
void album_table_hide(Store *store, Album *album, int id);
int album_table_settle(Store *store, Album *album, bool put_back);

// Marks the picture `subject` as solved in a mode. A `score` of 0 stands for a solve without a
// ranked result.
void album_table_mark(Store *store, Album *album, const char *subject, const char *mode, int score,
                      Micros elapsed);

void album_table_describe(const Album *album, Buffer *json);

// Adds the PNG of that name to `png`, if it can be read.
void album_table_fetch_picture(Store *store, const char *name, Buffer *png);

// Keeps a smaller copy of a picture under `name`.
void album_table_put_render(Store *store, const char *name, Bytes png);
