// What follows from the player's moves, and from help, in the game on the screen.
#pragma once

#include "session/contents.h"

// Call it with the outcome of every move. A game that has ended gets its record and its harvest.
void session_follow(Session *session, GameSlot *slot, Outcome outcome);

// Notes help on the board that is on the screen.
void session_note_help(Session *session, GameSlot *slot, HelpTaken help);

// Notes hints that may have been opened by a slip of the hand. The game is unranked at once, but is
// no DNF before a move or session_note_help.
void session_note_possible_slip(Session *session, GameSlot *slot);

// Takes those hints back, if nothing has been done since and the board has had no slip before.
// Otherwise they stand.
void session_forgive_slip(Session *session, GameSlot *slot);
