// What the files of the puzzle's view share: its commands, and its state.
#pragma once

#include "games/puzzle/advisor.h"
#include "games/puzzle/review.h"
#include "games/puzzle/tutor.h"
#include "games/scene.h"

// The rows of puzzle_commands.
enum {
    PUZZLE_KEY_SLIDE,
    PUZZLE_KEY_PUSH,
    PUZZLE_KEY_LETTERS,
    PUZZLE_KEY_GAP,
    PUZZLE_KEY_COACH,
    PUZZLE_KEY_HINT,
    PUZZLE_KEY_SOLVE,
    PUZZLE_KEY_NUMBERS,
    PUZZLE_KEY_PEEK,
    PUZZLE_KEY_ALBUM,
    PUZZLE_COMMAND_COUNT
};

extern const Command puzzle_commands[PUZZLE_COMMAND_COUNT];

// A tile's way to its cell. Offsets are in cells, so that a resize does not disturb it.
typedef struct {
    double dx, dy;
    Micros start;
} Glide;

typedef struct {
    int cell;    // where the button went down
    char verb;   // the way that tile can go; 0 when nothing is held
    double part; // how far it has been pulled, from 0 to 1
    double farthest;
} Pull;

// The `from` of a move that followed the coach's arrow, and of one that Solve made.
enum { PUZZLE_LED = 1, PUZZLE_BY_SOLVER };

typedef enum { HINT_OFF, HINT_ONCE, HINT_KEPT } Hinting;

typedef struct {
    int serial; // the rest is about this game
    Board seen, first;
    Glide glides[BOARD_CELL_LIMIT]; // by tile
    int glide_ms;
    Pull pull;
    bool leads_gap, hovers; // tiles follow the pointer: while the button is held, and always
    Micros moved_at, solved_at, refused_at;
    Hinting hinting;
    bool solving, coaching, peeking, removing;
    Tutor tutor;
    Micros slip_ends; // until then, and before a move, closing the lesson gives the rank back
    int entries_before_lesson;
    Micros next_solving_move;
} PuzzleRound;

typedef struct {
    PuzzleRound round;
    Advisor advisor;
    Review *review; // in a replay, once it has been asked for
} PuzzleView;

// The tile that the coach, a hint or the review points at, or 0.
int round_marked_tile(const Scene *scene);
int round_hinted_tile(const PuzzleView *view); // or 0

// In a review, the tile to move instead if the player's own move lost ground there; else 0.
int round_better_tile(const Scene *scene, int position);

// The coach's lesson, or NULL.
const Lesson *round_lesson(PuzzleView *view);
