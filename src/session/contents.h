// Everything in a save, loaded.
#pragma once

#include "session/seat.h"
#include "store/album_table.h"
#include "store/records.h"

// It must not be moved once it is open: the seats point into it.
typedef struct {
    Store *store;
    Items items;
    Album album;
    AlbumEntry removed;     // the picture that can still be put back; its id is 0 if none
    Seat seats[GAME_LIMIT]; // in the order of `games`
} Session;
