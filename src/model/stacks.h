// Stacks in a grid of 3×3, as the inventory and the Café both have them.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { GRID_SIDE = 3, GRID_CELLS = GRID_SIDE * GRID_SIDE, STACK_LIMIT = 999999 };

typedef struct {
    int item, count; // both 0 in an empty cell
} Stack;

static inline bool is_grid_cell(int cell) {
    return cell >= 0 && cell < GRID_CELLS;
}

int stack_add(Stack *stack, int item, int amount); // returns how many went in
void stack_take(Stack *stack, int amount);

// Moves `amount` items from one stack to another. What does not fit stays where it was, and a whole
// stack swaps with one of another kind.
void stack_move(Stack *from, Stack *to, int amount);

// A cell as --cells gives it.
typedef struct {
    Phrase item; // in lower case; empty for an empty cell
    int count;
    bool jar;
} NamedStack;

// Reads "apple:3,,pear:2:jar" into all GRID_CELLS of `stacks`.
bool stacks_read(const char *text, NamedStack *stacks, Error *error);

// Cuts the next entry off a list with commas or semicolons, trimmed and in lower case.
Phrase list_next_entry(const char **list);

// Writes one member of the array `cells`, which scripts read. `item` is the name of the stack's
// item.
void stack_describe(Buffer *json, Stack stack, const char *item, bool jar);
