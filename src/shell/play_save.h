// A Play in the save: its row, its undo history and its result.
#pragma once

#include "shell/play.h"

// Takes what is valid, and tells the store about the rest. A running game comes back paused.
void play_load(Play *play);

// Also brings `can_undo` and `can_redo` up to date.
void play_save(Play *play);

void play_load_best(Play *play);

// Returns the place in the records table, or 0.
int play_save_result(Play *play, Record *record);

// Starts `play` as a recorded game began, and gives its moves. False if the record is not valid.
bool play_load_record(Play *play, Store *store, int64_t id, MoveLog *moves);

// The history holds every step but the present one; a step is written when it is left.
void play_history_push(Play *play, const char *left_state);
bool play_history_go(Play *play, int steps);
void play_history_clear(Play *play);

void play_encode(const Play *play, Buffer *json);

// The public `state` object. Hints and the like are in it only `with_view`.
void play_describe(const Play *play, bool with_view, const char *name, Buffer *json);

Phrase play_choice_key(const Play *play, int option);
