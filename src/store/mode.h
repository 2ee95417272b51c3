// What a save is opened for.
#pragma once

typedef enum {
    STORE_PLAY,
    STORE_WAIT, // as STORE_PLAY, but a save that another Orchard holds is only to be looked at
    STORE_READ, // never creates, claims or repairs the file
} StoreMode;
