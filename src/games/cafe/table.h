// What the files of the Café's view share: its commands, its state, and what it knows beyond the
// rules.
#pragma once

#include "games/cafe/advisor.h"
#include "games/grip.h"
#include "games/levels.h"
#include "games/stage.h"

// The rows of cafe_commands.
enum {
    CAFE_KEY_MOVE,
    CAFE_KEY_EAT,
    CAFE_KEY_CELL,
    CAFE_KEY_HINT,
    CAFE_KEY_LEVELS,
    CAFE_COMMAND_COUNT
};
extern const Command cafe_commands[CAFE_COMMAND_COUNT];

// The places of a drag are the cells, and then this.
enum { CAFE_SOURCE = GRID_CELLS, CAFE_PLACES };

typedef struct {
    int serial;
    Cafe seen; // at the last pass
    Grip grip;
    bool has_chosen_guest; // to see why that one is not served
    int chosen_guest;
    WidgetId focus; // at the last pass
    bool tried_jar; // to lift one, since the last move
    Micros moved;   // when the last move was made, which its serves are animated from
    CafeAdvisor hint;
    CafeAdvisor par; // from the start: for a deal that was not made ahead, or one ended above par
    Transcript solution; // what that has found
} CafeView;

// Starts the animations of whatever has changed, and takes in what the advisors have found.
void cafe_follow(Scene *scene);

int cafe_known_par(const Scene *scene); // or 0. `scene->view` may be NULL, as in these three
int cafe_earned_stars(const Scene *scene);
Phrase cafe_par_text(const Scene *scene);
Move cafe_hinted_move(const Scene *scene); // without a verb if there is none

Move cafe_move_between(int from_place, int to_place);

// The café as it would be if the stack in hand were let go now; NULL if that is no move.
const Cafe *cafe_foreseen(const Scene *scene, Cafe *room);

Cafe cafe_first_position(const Scene *scene);
