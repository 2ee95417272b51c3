// A Session is everything in a save, loaded into memory.
#pragma once

#include "session/slot.h"
#include "store/album_table.h"
#include "store/records.h"

// What has been removed and can still be put back.
typedef struct {
    int count;
    Phrase last_title;
    bool has_items, has_games;
    Play plays[GAME_LIMIT]; // The games that held the removed items, as they were before.
} Removals;

// A session must not be moved once it is open, because its slots point into it.
typedef struct {
    Store *store;
    Items items;
    Album album;
    Removals removals;
    GameSlot slots[GAME_LIMIT]; // in the order of `games`
    int last_played;            // the index of the game in which the last move was made
} Session;
