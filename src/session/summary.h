// The few figures by which a player can tell one save from another.
#pragma once

#include "session/contents.h"

typedef struct {
    int64_t last_played; // in seconds since 1970; 0 if it never was
    int finished, stars, unfinished;
    int pictures; // those in the album, and the player's own items
} SaveSummary;

SaveSummary session_summary(Session *session);
