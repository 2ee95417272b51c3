// What the end of a game comes to: its record, its marks, its day and its harvest.
#pragma once

#include "session/contents.h"

// Loads what goes with the slot's game: the bests to beat, the match and the progress.
void results_load(Session *session, GameSlot *slot);

// Records the end of the slot's game, and pays for it. All of that goes into the same commit as the
// last move.
void results_finish(Session *session, GameSlot *slot);

// Takes back the end of a lost level that goes on after all. It no longer counts as played, and the
// player keeps its fruit.
void results_unfinish(Session *session, GameSlot *slot);

// Pays the fruit that an unfinished game has earned, when the player leaves it.
void results_pay_so_far(Session *session, GameSlot *slot);

// On a level of a game that runs by itself, the win with the fewest ticks becomes the ghost.
void results_race_best_run(Session *session, GameSlot *slot);
