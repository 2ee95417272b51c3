// Opening a save, and changing it. Only this folder writes to the save: the screens call it through
// this header, starts.h, moves.h and removals.h. They read records, settings and pictures from the
// store directly.
#pragma once

#include "session/moves.h"
#include "session/starts.h"
#include "store/rescue.h"

void session_open(Session *session, const char *path, StoreMode mode);

// Loads a store that has been opened, as on another thread, and takes it over.
void session_load(Session *session, Store *store);

// Saves everything and frees the session. Returns false, with a message, if the last writes failed.
bool session_close(Session *session, Error *error);

// Adds the finished days that a lock or damage kept from being read when the save was loaded.
void session_find_more_days(Session *session);

// Writes the games that are due, and hands all that has been written to the file.
void session_commit(Session *session);

void session_choose(Session *session, GameSlot *slot, int option, int value);
void session_set_number(Session *session, const char *setting, int number);

// Returns true the first time that it is called with this setting, and false ever after.
bool session_is_first_time(Session *session, const char *setting);

void session_set_text(Session *session, const char *setting, const char *text);

// Reads the moves of a record. Returns false if there are none that can be played again. Either way
// the caller frees the transcript.
bool session_read_record(Session *session, const Game *game, int64_t id, Transcript *transcript);
void session_rename_record(Session *session, int64_t id, const char *name);

// Keeps a picture as an item or in the album. Returns its id, or 0 if there is no room.
int session_add_picture(Session *session, bool as_item, const NewPicture *picture);

// Keeps a smaller copy of one of the player's pictures under `name`.
void session_keep_render(Session *session, const char *name, Bytes png);

void session_rename_item(Session *session, int id, const char *title);

// Changes to the save at `path`, which lies beside this one, or keeps this one. Returns true if it
// has changed, and so has loaded everything anew.
bool session_choose_save(Session *session, Rescue *rescue, const char *path, bool takes_it);
