// Everything in a save, loaded.
#pragma once

#include "session/slot.h"
#include "store/album_table.h"
#include "store/records.h"

// What has been removed and can still be put back.
typedef struct {
    int count;
    Phrase last_title;
    bool has_items;
    Play plays[GAME_LIMIT]; // of the games that held those items, as they were before
} Removals;

// It must not be moved once it is open: the slots point into it.
typedef struct {
    Store *store;
    Items items;
    Album album;
    Removals removals;
    GameSlot slots[GAME_LIMIT]; // in the order of `games`
} Session;
