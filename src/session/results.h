// What the end of a game comes to: its record, its marks, its day and its harvest.
#pragma once

#include "session/contents.h"

// Brings what there is to beat up to date with the slot's game.
void results_load(Session *session, GameSlot *slot);

// All of it goes into the same commit as the last move.
void results_finish(Session *session, GameSlot *slot);

// For a lost level that goes on after all. It no longer counts as played, and keeps its fruit.
void results_unfinish(Session *session, GameSlot *slot);

// For an unfinished game that is left.
void results_pay_so_far(Session *session, GameSlot *slot);

// Enters the game on the screen as a DNF, and takes that back if it still can be.
void results_give_up(Session *session, GameSlot *slot);
void results_take_back(Session *session, GameSlot *slot);

// Makes the DNF of any kept game final. Such a game goes on unranked if it is taken up.
void results_confirm_given_up(Session *session, const GameSlot *slot);

// On a level of a game that runs by itself, the win with the fewest ticks becomes the ghost.
void results_race_best_run(Session *session, GameSlot *slot);
