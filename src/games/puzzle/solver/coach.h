// The solution that cannot fail, the way a person finds it: a row at a time, a row's last two tiles
// together, and then the last two rows a column at a time.
//
// A lesson depends on the board alone, and is a shortest way to its own small aim. So it does not
// matter how the board came about, and following only the first move of each lesson also ends.
#pragma once

#include "games/puzzle/solver/plan.h"

typedef enum {
    LESSON_BRING,     // bring `tile` to its home
    LESSON_PARK,      // park `tile` in the home of `partner`, the last of their line
    LESSON_FREE,      // make ready to park `tile`, which has trapped `partner` or would
    LESSON_CLEAR,     // move `tile` out of the way, so that `partner` can be parked
    LESSON_JOIN,      // bring `tile` next to the parked `partner`
    LESSON_TURN,      // turn both tiles into place
    LESSON_LAST_THREE // circle the last three tiles round the last four cells
} LessonKind;

enum { LESSON_MOVE_LIMIT = 128 };

typedef struct {
    LessonKind kind;
    bool by_columns;
    bool trapped; // `tile` has trapped `partner` already
    int tile, partner;
    int cell;          // where `tile` is to go now
    uint64_t finished; // a bit for each cell that is to be left alone
    int length;
    uint8_t tiles[LESSON_MOVE_LIMIT]; // the tiles to move, in order; at least one

    // The present step is about the tile `mover`: it slides now, or the gap is led beside it.
    // `route` has the cells that the gap passes meanwhile.
    int mover;
    int route_length;
    uint8_t route[LESSON_MOVE_LIMIT];
} Lesson;

// Returns the next lesson. The board must be solvable, and not solved.
Lesson coach_lesson(const Board *board);

// Adds every lesson's moves to `plan` and makes them on `board`, which ends solved.
void coach_solve(Board *board, Plan *plan);
