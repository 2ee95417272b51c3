// Putting a game on the screen. Starting one never destroys another: a game that is left with a
// move in it stays in the save, until the first move of another try at the same board.
#pragma once

#include "session/contents.h"
#include "session/rank.h"

// Starts a game afresh. Where Orchard chooses, it passes over boards that have been played, and
// those that a day will soon deal.
void session_start(Session *session, GameSlot *slot, Setup setup, Chooser chooser);

// Starts another try at the level, the day or the free board that is on the screen.
void session_retry(Session *session, GameSlot *slot);

// Starts a game with the options of the one on the screen, whatever the player has chosen.
void session_next_round(Session *session, GameSlot *slot);

// Deals the board of `against` again, with that game beside it as a ghost.
void session_start_race(Session *session, GameSlot *slot, const Transcript *against);

// Does what New game does. It starts a game as session_start would, but opens a level that is not
// on the screen where it was left, unless that is wanted `afresh`. The game that it puts aside is
// offered back.
void session_new_game(Session *session, GameSlot *slot, Setup setup, Chooser chooser, bool afresh);

// These open a level or a day where it was left, or else start it afresh.
void session_open_level(Session *session, GameSlot *slot, Setup setup);
void session_open_day(Session *session, GameSlot *slot, int date);

// Opens the free board that `setup` deals where it was left, or else starts it as a chosen one.
void session_open_board(Session *session, GameSlot *slot, Setup setup);

// Sets a friend's result for the game on the screen to beat. It stays with the game and its
// retries.
void session_set_challenge(Session *session, GameSlot *slot, int result);

// Goes on with a kept game. False if its row turns out to be no use.
bool session_take_up(Session *session, GameSlot *slot, int try_id);

// Gives the lost level on the screen a second chance; see play_rewind. If that would go back as far
// as the start, a fresh try takes its place.
void session_rewind(Session *session, GameSlot *slot);
