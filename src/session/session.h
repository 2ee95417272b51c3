// This folder is the one place that writes to the save. Screens only call these, and starts.h.
#pragma once

#include "session/starts.h"
#include "store/rescue.h"

void session_open(Session *session, const char *path, StoreMode mode);
bool session_close(Session *session, Error *error); // as store_close

// Writes the games that are due, and hands all that has been written to the file.
void session_commit(Session *session);

void session_choose(Session *session, GameSlot *slot, int option, int value);
void session_set_number(Session *session, const char *setting, int number);
bool session_is_first_time(Session *session, const char *setting); // which it then is no longer
void session_set_text(Session *session, const char *setting, const char *text);

// As saving_read_record.
bool session_read_record(Session *session, const Game *game, int64_t id, Transcript *transcript);
void session_rename_record(Session *session, int64_t id, const char *name);

// Keeps a picture as an item or in the album. Returns its id, or 0 if there is no room.
int session_add_picture(Session *session, bool as_item, const NewPicture *picture);
void session_keep_render(Session *session, const char *name, Bytes png); // a smaller copy of one
void session_rename_item(Session *session, int id, const char *title);

// Answers the offer of a save that lies beside this one. Restoring it loads everything anew.
void session_rescue(Session *session, Rescue *rescue, bool restores);
