// The rules of the Café: serve every guest in the fewest moves. After each move, the leftmost
// waiting guest whose order stands anywhere in the grid is served, and so on until there is none.
#pragma once

#include "games/cafe/order.h"
#include "model/rules.h"

enum { GUEST_LIMIT = 4 };

// The Café's options, by their places in Setup.options.
enum { CAFE_LEVEL, CAFE_GUESTS, CAFE_IDEAS, CAFE_DAY };

// The values of the option CAFE_IDEAS, which are also the chapters of the levels.
typedef enum { IDEAS_NONE, IDEAS_PORTIONS, IDEAS_JARS, IDEAS_PLATES, IDEAS_SEVERAL } CafeIdeas;

enum {
    CAFE_DRAG = 'M',  // move the whole stack in cell `from` onto cell `to`
    CAFE_BRING = 'A', // bring one apple into cell `to`
    CAFE_EAT = 'E',   // eat one from cell `from`
};

// There are this many moves in all, legal or not.
enum { CAFE_MOVE_COUNT = GRID_CELLS * GRID_CELLS + 2 * GRID_CELLS };

typedef struct {
    int recipe; // the index of the recipe that is wanted
    Order order;
    bool served;
    bool just_served; // the last move served this guest
    Order served_at;  // the placement at which it did
} Guest;

typedef struct {
    Stack cells[GRID_CELLS]; // their items are the fruit numbers of recipes.h
    bool jars[GRID_CELLS];   // a stack in a jar cannot be dragged or swapped
    Guest guests[GUEST_LIMIT];
    int guest_count;
    int moves;
    int level;   // 0 if the deal is not a level
    int par;     // 0 for a deal that was not made ahead
    int weekday; // For a deal from the week's stock, its day there, from 1 for Monday; else 0.
} Cafe;

Move cafe_move_at(int index); // `index` is under CAFE_MOVE_COUNT
Outcome cafe_apply(Cafe *cafe, Move move);

// Lists where the guest's order could stand, as order_placements does, and returns how many places
// there are.
int cafe_placements(const Guest *guest, Order *placements);

// The placement at which the guest's order comes nearest to standing.
Order cafe_nearest_placement(const Cafe *cafe, const Guest *guest);

// Where the last move served that guest, or NULL.
const Order *cafe_just_served(const Cafe *cafe, int guest);

int cafe_waiting(const Cafe *cafe);
int cafe_stars(int moves, int par); // one star if there is no par
