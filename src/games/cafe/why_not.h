// Why the guest whom the player has chosen is not served: marks in the grid, and a sentence.
// Looking is neither help nor a move.
#pragma once

#include "games/cafe/table.h"

// Draws the chosen guest's order over one cell, where it comes nearest to fitting.
void why_not_draw(Scene *scene, Rect rect, int cell);

// Says the first thing that is wrong; empty if no guest is chosen.
Phrase why_not_in_words(const Scene *scene);
