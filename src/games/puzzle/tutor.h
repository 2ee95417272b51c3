// The coach as the player meets it: a lesson in words, and Let me try.
#pragma once

#include "base/phrase.h"
#include "games/puzzle/solver/coach.h"

// Start from {0}.
typedef struct {
    Lesson lesson; // the lesson for `board`; its length is 0 until there is one
    Board board;
    bool trying;     // the arrows are hidden
    int most_done;   // the most tiles that have been finished at once
    int most_rows;   // the most whole rows that have been finished at once
    int strays;      // the moves that have not helped since `most_done` rose
    int praise_left; // for how many more moves the praise is shown
} Tutor;

// Brings the lesson up to date with a board that is not solved.
void tutor_follow(Tutor *tutor, const Board *board);

void tutor_set_trying(Tutor *tutor, bool trying);
bool tutor_offers_arrows(const Tutor *tutor);

// What is marked on the board. It is always what the words speak of.
typedef struct {
    int tile;        // the tile that has a ring
    int destination; // the cell that it is to go to, or -1
    int fixed[2];    // tiles that must not move meanwhile; 0 for none
} Marks;

Marks tutor_marks(const Tutor *tutor);

// Words the aim, and then the next step or, with the arrows hidden, how it is going.
Passage tutor_text(const Tutor *tutor);
