// The puzzle's view: the tiles (tiles.c), and the panel with its hints (view.c).
#pragma once

#include "games/puzzle/advisor.h"
#include "games/scene.h"

// The values of the picture option. Built-in pictures follow these two.
enum { PICTURE_ANY, PICTURE_OWN, PICTURE_FIRST_BUILT_IN, PICTURE_COUNT = 6 };

extern const char *const puzzle_pictures[PICTURE_COUNT];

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

typedef struct {
    int serial; // the rest is about this game
    Board seen, first;
    Glide glides[BOARD_CELL_LIMIT]; // by tile
    Pull pull;
    Micros solved_at;
    bool hinting, solving;
    Micros next_solving_move;
} PuzzleRound;

typedef struct {
    PuzzleRound round;
    Advisor advisor;
} PuzzleView;

// The board that a setup starts with. False if its position is not valid.
bool puzzle_first_board(const Setup *setup, Board *board);

int puzzle_hinted_tile(const PuzzleView *view); // or 0

// Starts the glides of the tiles that have moved since the last pass.
void puzzle_tiles_follow(Scene *scene);
void puzzle_tiles(Scene *scene, const Grid *grid, const char *picture);

void puzzle_view(Scene *scene);
