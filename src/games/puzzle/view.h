// The puzzle's screen: the board, and the panel with its help or, in a replay, its review.
// This header is shared by all the files that draw it or take its input.
#pragma once

#include "games/game.h"
#include "games/puzzle/advisor.h"
#include "games/puzzle/review.h"
#include "games/puzzle/tutor.h"
#include "games/scene.h"
#include "games/stage.h"

// ---- view_state.c ----
// The view's commands and its state.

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
    int cell;    // the cell where the button went down
    char verb;   // the way that tile can go; 0 when nothing is held
    double part; // how far it has been pulled, from 0 to 1
    double farthest;
} Pull;

// A move's `from` is PUZZLE_LED if it followed the coach's arrow, and PUZZLE_BY_SOLVER if Solve
// made it.
enum { PUZZLE_LED = 1, PUZZLE_BY_SOLVER };

typedef enum { HINT_OFF, HINT_ONCE, HINT_KEPT } Hinting;

typedef struct {
    int serial; // Scene.serial of the game that this struct is about
    Board seen, first;
    Glide glides[BOARD_CELL_LIMIT]; // by tile
    int glide_ms;
    Pull pull;
    bool leads_gap, hovers; // tiles follow the pointer while the button is held, or always
    Micros moved_at, solved_at, refused_at;
    Hinting hinting;
    bool solving, coaching, peeking, removing;
    Tutor tutor;
    Micros slip_ends; // until then, closing the lesson may give the rank back; else 0
    Micros next_solving_move;
} PuzzleRound;

typedef struct {
    PuzzleRound round;
    Advisor advisor;
    Review *review; // in a replay, once it has been asked for
} PuzzleView;

// The tile that the coach, a hint or the review points at, or 0.
int round_marked_tile(const Scene *scene);
int round_hinted_tile(const PuzzleView *view); // 0 if there is no hint

// In a review, the tile to move instead if the player's own move lost ground there; else 0.
int round_better_tile(const Scene *scene, int position);

// The coach's lesson, or NULL.
const Lesson *round_lesson(PuzzleView *view);

// ---- album.c ----
// The pictures to play with: choosing one, and the album that shows them all.

// The values of the picture option. The built-in pictures follow the first two, and after those
// comes PICTURE_COUNT - 1 plus the id of one in the album.
enum { PICTURE_ANY, PICTURE_OWN, PICTURE_FIRST_BUILT_IN, PICTURE_COUNT = 6 };

extern const char *const puzzle_pictures[PICTURE_COUNT]; // NULL for PICTURE_OWN

typedef struct {
    int value; // the value of the picture option that chooses it
    Phrase name, title;
    Size size;
} Picture;

// The picture of the scene's game, or a built-in one if it has been removed.
Picture album_picture_of(const Scene *scene);

// Whether the board shows the picture that it was dealt with, and no stand-in for a removed one.
bool album_shows_own_picture(const Scene *scene);

// The option's value for the next picture that has not been solved, or else simply the next.
int album_next_value(const Scene *scene);

extern const PictureUse puzzle_picture_use;
extern const GameOverlay puzzle_album;
void album_options_view(Scene *scene, Column *rows);

// ---- tiles.c ----
// The board: sliding its tiles by hand and by key (tiles.c), and drawing them (drawing.c).

// Starts the glides of the tiles that have moved since the last pass.
void puzzle_tiles_follow(Scene *scene);

// Names the cells and makes the player's moves. Returns the cell under the pointer, or -1.
int puzzle_tiles_take_input(Scene *scene, const Grid *grid);

// Returns where the tile in `cell` of `board` is drawn now, relative to that cell.
Glide puzzle_tile_offset(Scene *scene, const Board *board, int cell);

// Draws the board. If `picture` is NULL, the tiles are plain numbers.
void puzzle_draw_board(Scene *scene, const Grid *grid, const char *picture, int hovered);
void puzzle_draw_solved(Scene *scene, const Grid *grid, const char *picture);

// ---- study.c ----
// The review's plot, in the panel of a replay.

void puzzle_study(Scene *scene, Column *rows);

// ---- panel.c ----
// The panel beside the puzzle's board: the picture, the figures, and the help or the review.

void puzzle_panel(Scene *scene, Rect rect, const Picture *picture);

// ---- view.c ----

void puzzle_view(Scene *scene);
int puzzle_first_pictures(Scene *scene, NamedPicture *pictures);

// week.c
extern const Week puzzle_week;
