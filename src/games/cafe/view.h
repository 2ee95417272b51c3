// The Café's screen: the guests, and under them the grid with the apple on its right.
// This header is shared by all the files that draw it or take its input.
#pragma once

#include "games/cafe/advisor.h"
#include "games/cafe/cafe.h"
#include "games/game.h"
#include "games/grip.h"
#include "games/levels.h"
#include "games/scene.h"
#include "games/speech.h"
#include "games/stage.h"

// ---- view_state.c ----
// The view's commands, its state, and what it knows beyond the rules.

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

// The places of a drag are the cells, and then the source of the apples.
enum { CAFE_SOURCE = GRID_CELLS, CAFE_PLACES };

typedef struct {
    int serial;
    Cafe seen; // the state at the last pass
    Grip grip;
    bool has_chosen_guest; // the player has chosen a guest, to see why that one is not served
    int chosen_guest;
    bool is_chosen_in_passing; // only the focus has chosen that guest, by arriving there
    WidgetId focus;            // the focused widget at the last pass
    bool tried_jar;            // the player has tried to lift a jar since the last move
    Micros moved;              // when the last move was made, which its serves are animated from
    CafeAdvisor hint;

    // Solves from the start: for a deal that was not made ahead, or one ended above par.
    CafeAdvisor par;

    Transcript solution; // the way that `par` has found
} CafeView;

// Starts the animations of whatever has changed, and takes in what the advisors have found.
void cafe_follow(Scene *scene);

// Returns the par, or 0 while it is not known. Here and in the next two functions `scene->view` may
// be NULL.
int cafe_known_par(const Scene *scene);

int cafe_earned_stars(const Scene *scene);
Phrase cafe_par_text(const Scene *scene);
Move cafe_hinted_move(const Scene *scene); // it has no verb if there is no hint

Move cafe_move_between(int from_place, int to_place);

// The café as it would be if the stack in hand were let go now; NULL if that is no move.
const Cafe *cafe_foreseen(const Scene *scene, Cafe *room);

Cafe cafe_first_position(const Scene *scene);

// ---- bubble.c ----
// A guest's order, as it is shown and as it is said.

// Draws a guest's order in a speech bubble that comes from the left, and is no larger than `room`.
void draw_bubble(Ui *ui, Rect room, const Guest *guest, bool lit);

Passage spoken_order(const Items *items, const Guest *guest);

// The plate fills `cell`, and the portion's badge fills `badge`.
void draw_plate(Ui *ui, Rect cell);
void draw_portion(Ui *ui, Rect badge, int portion);

// ---- guests.c ----
// The guests at the counter, each with the pattern that is wanted or the dish that came of it.

typedef struct {
    Rect awning;
    Rect counters[2]; // only a tall window has a second counter
    Rect animals[GUEST_LIMIT], cards[GUEST_LIMIT];
} GuestLayout;

// Lays out the guests, and cuts their room off the top of `*area`.
GuestLayout guests_lay_out(const Scene *scene, Rect *area);
void guests_view(Scene *scene, const GuestLayout *layout);

// Draws the fruit on its way from the grid into the dishes. Call it last, since that lies over
// everything.
void guests_draw_serving(Scene *scene, const GuestLayout *layout, const Grid *grid);

// ---- why_not.c ----
// Why the guest whom the player has chosen is not served: marks in the grid, and a sentence.
// Looking is neither help nor a move.

// Returns the chosen guest's order where it comes nearest to fitting, or an empty one if no guest
// is chosen.
Order why_not_placement(const Scene *scene);

// Draws over one cell what that placement wants there.
void why_not_draw(Scene *scene, const Order *order, Rect rect, int cell);

// Says the first thing that is wrong; empty if no guest is chosen.
Guidance why_not_in_words(const Scene *scene);

// ---- lessons.c ----
// The Café's chapters and the days of its week, and the sentences with which they teach.

extern const Levels cafe_levels;
extern const Week cafe_week;

// The one sentence that a level or a day teaches, translated; empty for a deal that has none.
// `cafe` is the deal as it began.
Guidance cafe_lesson(const Cafe *cafe);

// ---- panel.c ----
// The Café's panel under the apple.

enum { CAFE_BUTTON = 34 };

void cafe_panel(Scene *scene, Column *rows);
void cafe_buttons(Scene *scene, Rect row);

// ---- list.c ----
// The Café's list: the last seven days, the chapters of levels, and other deals.

extern const GameOverlay cafe_list;

// ---- view.c ----

void cafe_view(Scene *scene);
int cafe_first_pictures(Scene *scene, NamedPicture *pictures);
