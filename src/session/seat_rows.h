// A seat in the save: its rows of `play` and `day`, its undo steps and its options.
//
// A state is saved as JSON. Where sql/queries has GAME.scatter and GAME.gather, they keep a part of
// it in tables of the game's own.
#pragma once

#include "session/seat.h"
#include "store/store.h"

// Takes what is valid, and tells the store about the rest. A running game comes back paused.
void seat_rows_read(Store *store, Seat *seat);
void seat_rows_write(Store *store, Seat *seat);

// A daily game is also kept under its date, so that it can be left and taken up again.
void seat_rows_write_day(Store *store, const Seat *seat);
void seat_rows_resume_day(Store *store, Seat *seat); // for one that has just been started
void seat_rows_finish_day(Store *store, const Seat *seat, bool is_best);

Phrase seat_rows_choice_key(const Seat *seat, int option);

// False if the record cannot be played again. Either way the caller frees the transcript.
bool seat_rows_read_record(Store *store, const Game *game, int64_t id, Transcript *transcript);
