// The kinds of undo that a game can choose from.
#pragma once

#include "play/play.h"

extern const Undo undo_never;

// Undo plays the rules' `inverse` of a move, which counts as one more.
extern const Undo undo_by_inverse;

// Undo strikes the last move from the transcript, as if it had never been made. Redo makes it
// again, until another move is made or the game is left.
extern const Undo undo_for_free;

// Undo and Redo restore whole states, and New game is the rules' `restart`. Such a game never ends,
// so its transcript is left without entries.
extern const Undo undo_by_states;
