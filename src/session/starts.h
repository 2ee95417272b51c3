// Putting a game on the screen. Starting one never destroys another: a game that is left with a
// move in it stays in the save, as the try at its level or day, or as one of the free games.
#pragma once

#include "session/contents.h"
#include "session/rank.h"

// So many unfinished free games are kept for each slot, the one on the screen among them.
enum { FREE_GAMES_KEPT = 5 };

// Starts a game afresh. Where Orchard chooses, it passes over boards that have been played.
void session_start(Session *session, GameSlot *slot, Setup setup, Chooser chooser);
void session_retry(Session *session, GameSlot *slot);
void session_start_race(Session *session, GameSlot *slot, const Transcript *against);

// These open a level or a day where it was left, or else start it afresh.
void session_open_level(Session *session, GameSlot *slot, Setup setup);
void session_open_day(Session *session, GameSlot *slot, int date);

// Goes on with a kept game. False if its row turns out to be no use.
bool session_take_up(Session *session, GameSlot *slot, int turn);

// Gives the lost level on the screen a second chance; see play_rewind.
void session_rewind(Session *session, GameSlot *slot);

// Notes that the player has asked for another game instead of this one. Against the clock that is a
// DNF, which taking the game up again undoes until another has been begun.
void session_give_up(Session *session, GameSlot *slot);

// Call it with the outcome of every move. A game that has ended gets its record and its harvest.
void session_follow(Session *session, GameSlot *slot, Outcome outcome);

// Notes help on the board that is on the screen. HELP_NONE takes back help that was a slip.
void session_note_help(Session *session, GameSlot *slot, HelpTaken help);
