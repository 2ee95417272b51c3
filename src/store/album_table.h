// The `album` and `mark` tables, and the `picture` table with all the player's pixels. Each change
// also brings `album` up to date.
#pragma once

#include "base/buffer.h"
#include "model/album.h"
#include "store/store.h"

typedef struct {
    const char *title, *digest; // the second is of `png`
    Size size;
    Bytes png, thumbnail;
} NewPicture;

// The owner of `album`, which starts from {0}, calls album_table_free.
void album_table_load(Store *store, Album *album);
void album_table_free(Album *album);

// Returns its id, which is an old one if the album has this picture already; 0 if it is full.
int album_table_add(Store *store, Album *album, const NewPicture *picture);

// A picture that is removed is only hidden. Settling brings back all that are, or deletes them.
void album_table_hide(Store *store, Album *album, int id);
void album_table_settle(Store *store, Album *album, bool put_back);

// A `score` of 0 marks it as solved without a result.
void album_table_mark(Store *store, Album *album, const char *subject, const char *mode, int score,
                      Micros elapsed);

void album_table_describe(const Album *album, Buffer *json);

// Adds the PNG of that name to `png`, if it can be read.
void album_table_fetch_picture(Store *store, const char *name, Buffer *png);
void album_table_put_render(Store *store, const char *name, Bytes png); // a smaller copy
