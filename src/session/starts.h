// Starting one game and leaving another, and what that does to rank. Looking, leaving, retrying and
// a slip of the hand cost nothing: only help marks a result.
#pragma once

#include "session/contents.h"

// An unfinished game that is replaced pays what it has earned, and waits in `seat->replaced`.
void session_start(Session *session, Seat *seat, Setup setup, Ranking ranking);
void session_bring_back(Session *session, Seat *seat);

void session_start_daily(Session *session, Seat *seat, int date); // where it was left
void session_start_race(Session *session, Seat *seat, const Transcript *against);
void session_retry(Session *session, Seat *seat);

// The player has asked for another game instead. Against the clock that is a DNF, until it is
// brought back.
void session_give_up(Session *session, Seat *seat);

// The player has taken help; or did so by a slip, and has not used it.
void session_note_help(Seat *seat);
void session_forgive_help(Seat *seat);

// The player has seen the solution of a finished game, which marks later tries at a daily one.
void session_note_solution(Session *session, Seat *seat);
