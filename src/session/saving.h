// A slot's games as rows of the `play` table, with their undo steps and the slot's options.
//
// A state is saved as JSON. Where sql/queries has GAME.scatter and GAME.gather, they keep a part of
// it in tables of the game's own.
#pragma once

#include "session/slot.h"
#include "store/store.h"

// Loads the options, and the game that was last on the screen. It takes what is valid, and tells
// the store about the rest.
void saving_load(Store *store, GameSlot *slot);

// Loads the game with that id into `play`, which is new from slot_blank_play. A running game comes
// back paused. Returns how many things were wrong with the row, or -1 if it is no use.
int saving_read(Store *store, const Game *game, int try_id, Play *play);

// Writes the game that is on the screen.
void saving_write(Store *store, GameSlot *slot);
void saving_remove(Store *store, const GameSlot *slot, int try_id);

// These read the moves of a finished game: a record, or a day's result with its time. They return
// false if there is no such game that can be played again; a day's may have only its setup. Either
// way the caller frees the transcript.
bool saving_read_record(Store *store, const Game *game, int64_t id, Transcript *transcript);
bool saving_read_day(Store *store, const Game *game, int date, Transcript *transcript,
                     Micros *elapsed);

// The name of the setting that holds one of the slot's options.
Phrase saving_choice_key(const GameSlot *slot, int option);
