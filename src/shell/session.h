// Everything in a save, loaded: the items and a Play for each game.
#pragma once

#include "shell/play.h"

// It must not be moved once it is open: the plays point into it.
typedef struct {
    Store *store;
    Items items;
    Play plays[GAME_LIMIT]; // in the order of `games`
} Session;

void session_open(Session *session, const char *path, StoreMode mode);
bool session_close(Session *session, Error *error); // as store_close

// Removes one of the player's kinds, and the undo history, which may hold it.
void session_remove_item(Session *session, int id);

// The whole save, as `orchard export` prints it.
void session_describe(Session *session, Buffer *json);
