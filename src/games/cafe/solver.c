// The search asks of each position whether it could still be finished in the moves that are left.
//
// Think of a "sighting" as one kind of fruit in one cell. Whatever the order, each guest will be
// served at one placement, so all the sightings of those placements must come about at some time.
// A move brings at most two new ones, by a swap, and bringing an apple only one. If no choice of
// placements fits in the moves left, the position is hopeless. So is one that has been refuted
// before.
//
// Some of the moves must be chores (see chores.h), and those bring no sighting but an apple's.
//
// Portions and plates can come about for nothing, when another guest is served. So they count only
// towards the next serving, which has no such help.
#include "games/cafe/solver.h"

#include "games/cafe/chores.h"
#include "games/cafe/stuck.h"

#include <stdlib.h>

// Sightings have a bit for each fruit in each cell, and Cells a bit for each cell.
typedef uint64_t Sightings;
typedef unsigned Cells;

enum { ALL_CELLS = (1 << GRID_CELLS) - 1, COUNT_BITS = 20, COUNT_MASK = (1 << COUNT_BITS) - 1 };
enum { DEPTH_MASK = 0x1f, UNCOUNTED = -1 };

#define APPLE_SIGHTINGS ((Sightings)ALL_CELLS)

_Static_assert(FRUIT_APPLE == 1, "the sightings of apples are the lowest bits");
_Static_assert((int)CHORES_HOPELESS > CAFE_PLAN_LIMIT, "no plan has room for so many chores");
_Static_assert((int)STACK_LIMIT <= COUNT_MASK, "a count must fit under its fruit");

typedef struct {
    // Each has the fruit in its high bits, and the count in its low ones.
    uint32_t cells[GRID_CELLS];
    Cells jars;
    Sightings seen;
    unsigned waiting; // a bit for each guest
    int chores;       // the fewest that are still needed; UNCOUNTED after a chore or a serving
} Position;

// A placement, in the form that the search works with.
typedef struct {
    Order order;
    Sightings sightings;
    Cells filled, portions, plates;
} Target;

// For each guest, a bit for each target that can still be reached in time.
typedef struct {
    unsigned targets[GUEST_LIMIT];
} Choices;

// What a group of guests could take from the jars, which never move.
typedef struct {
    int most[GRID_CELLS];
    Cells useful; // the jars that they could take anything from
} JarUse;

typedef struct {
    Target targets[GUEST_LIMIT][PLACEMENT_LIMIT];
    JarUse jar_uses[1 << GUEST_LIMIT]; // for each group, which has a bit for each guest
    Chores *chores;
    bool has_ideas;    // any portion, plate or jar
    uint64_t *refuted; // a position's hash, and in its low bits the moves that were too few
    int refuted_bits;
    CafeLimits limits;
    bool stopped;
    CafePlan *plan;
} Search;

#define EACH_BIT(index, bits) \
    for (uint64_t index##s = (bits), index; \
         index##s && ((index) = (uint64_t)__builtin_ctzll(index##s), true); \
         index##s &= index##s - 1)

static int fruit_in(const Position *position, uint64_t cell) {
    return (int)(position->cells[cell] >> COUNT_BITS);
}

static int count_in(const Position *position, uint64_t cell) {
    return (int)(position->cells[cell] & COUNT_MASK);
}

static Sightings sighting(int fruit, uint64_t cell) {
    return fruit ? (Sightings)1 << (fruit - 1) * GRID_CELLS << cell : 0;
}

static int count_up_to(Sightings sightings, int most) {
    int count = 0;
    for (; sightings && count <= most; sightings &= sightings - 1)
        count++;
    return count;
}

static void put(Position *position, uint64_t cell, int fruit, int count) {
    if (count == 0) {
        fruit = 0;
        position->jars &= ~(1U << cell);
    }
    position->seen &= ~sighting(fruit_in(position, cell), cell);
    position->seen |= sighting(fruit, cell);
    position->cells[cell] = (uint32_t)(fruit << COUNT_BITS | count);
}

// Adds fruit to a cell, or with a negative `change` takes some away.
static void change_count(Position *position, uint64_t cell, int fruit, int change) {
    put(position, cell, fruit, count_in(position, cell) + change);
    position->chores = UNCOUNTED;
}

static bool stands(const Position *position, const Target *target) {
    if (target->sightings & ~position->seen)
        return false;
    EACH_BIT (cell, target->portions | target->plates)
        if (count_in(position, cell) != target->order.portions[cell])
            return false;
    return true;
}

static bool serve_leftmost(const Search *search, Choices choices, Position *position) {
    EACH_BIT (guest, position->waiting) {
        EACH_BIT (index, choices.targets[guest]) {
            const Target *target = &search->targets[guest][index];
            if (!stands(position, target))
                continue;
            EACH_BIT (cell, target->filled)
                change_count(position, cell, fruit_in(position, cell),
                             -order_takes(&target->order, (int)cell));
            position->waiting &= ~(1U << guest);
            return true;
        }
    }
    return false;
}

// The fewest moves that bring about the missing sightings, and set so many `others` cells right.
// Each takes a move, but a swap that puts two right saves one, and so does a longer ring of cells
// that hold each other's fruit.
static int moves_to_set(const Position *position, Sightings missing, int others) {
    int count = others;
    int swaps = 0;
    EACH_BIT (bit, missing) {
        int held = fruit_in(position, bit % GRID_CELLS);
        Sightings wanting_it = held ? missing >> (held - 1) * GRID_CELLS : 0;
        Sightings holding_ours = position->seen >> bit / GRID_CELLS * GRID_CELLS;
        swaps += (wanting_it & holding_ours & ALL_CELLS) != 0;
        count++;
    }
    return count - swaps / 2 - (count - swaps / 2 * 2) / 3;
}

// Each of these jars that is in the way must be eaten up, but for what the other guests may take
// from it.
static int bites_to_clear(const Position *position, const Target *target, Cells jars,
                          const JarUse *others) {
    int bites = 0;
    EACH_BIT (cell, jars & (target->filled | target->plates))
        if (fruit_in(position, cell) != target->order.fruits[cell])
            bites += int_max(0, count_in(position, cell) - others->most[cell]);
    return bites;
}

static bool can_set(const Position *position, Sightings missing, int moves) {
    int count = count_up_to(missing, 2 * moves);
    if (count <= moves || count > 2 * moves)
        return count <= moves;
    return moves_to_set(position, missing, 0) <= moves;
}

// The bites from a useful jar may be among the position's chores. Those from another come on top.
static bool can_reach(const Position *position, const Target *target, Cells useful_jars,
                      const JarUse *others, int moves) {
    Sightings missing = target->sightings & ~position->seen;
    int bites = bites_to_clear(position, target, position->jars & useful_jars, others);
    moves -= bites_to_clear(position, target, position->jars & ~useful_jars, others);
    return can_set(position, missing & ~APPLE_SIGHTINGS,
                   moves - int_max(bites, position->chores)) &&
           can_set(position, missing, moves - bites);
}

// Whether the target can be reached in so many moves, with no help from another serving. A move
// empties one cell at most.
static bool can_reach_next(const Position *position, const Target *target, int moves) {
    int wrong_portions = 0;
    int full_plates = 0;
    EACH_BIT (cell, target->portions)
        wrong_portions += fruit_in(position, cell) == target->order.fruits[cell] &&
                          count_in(position, cell) != target->order.portions[cell];
    EACH_BIT (cell, target->plates & ~position->jars)
        full_plates += position->cells[cell] != 0;
    int setting = moves_to_set(position, target->sightings & ~position->seen, wrong_portions);
    return bites_to_clear(position, target, position->jars, &(JarUse){0}) +
               int_max(setting, full_plates) <=
           moves;
}

static bool narrow(const Search *search, const Position *position, int moves, Choices *choices) {
    Cells useful_jars = search->jar_uses[position->waiting].useful;
    EACH_BIT (guest, position->waiting) {
        const JarUse *others = &search->jar_uses[position->waiting & ~(1U << guest)];
        EACH_BIT (index, choices->targets[guest])
            if (!can_reach(position, &search->targets[guest][index], useful_jars, others, moves))
                choices->targets[guest] &= ~(1U << index);
        if (!choices->targets[guest])
            return false;
    }
    return true;
}

static bool someone_can_be_next(const Search *search, const Position *position, Choices choices,
                                int moves) {
    EACH_BIT (guest, position->waiting)
        EACH_BIT (index, choices.targets[guest])
            if (can_reach_next(position, &search->targets[guest][index], moves))
                return true;
    return false;
}

// Whether these guests have targets that add at most `room` to `seen`.
static bool fit_together(const Search *search, Choices choices, unsigned guests, Sightings seen,
                         int room) {
    if (!guests)
        return true;
    int guest = __builtin_ctz(guests);
    EACH_BIT (index, choices.targets[guest]) {
        Sightings wanted = search->targets[guest][index].sightings;
        int added = count_up_to(wanted & ~seen, room);
        if (added <= room &&
            fit_together(search, choices, guests & (guests - 1), seen | wanted, room - added))
            return true;
    }
    return false;
}

static void count_chores(const Search *search, Position *position) {
    Stack stacks[GRID_CELLS] = {0};
    Cells useless_jars = position->jars & ~search->jar_uses[position->waiting].useful;
    EACH_BIT (cell, ALL_CELLS & ~useless_jars)
        stacks[cell] = (Stack){.item = fruit_in(position, cell), .count = count_in(position, cell)};
    position->chores = chores_needed(search->chores, stacks, position->waiting);
}

// Notes that the position is being tried with this many moves. False if it has been, with as many.
static bool is_new(Search *search, const Position *position, int moves) {
    uint64_t hash = (uint64_t)(position->jars << GUEST_LIMIT | position->waiting) << 32;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        hash = (hash ^ position->cells[cell]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 31;
    }
    uint64_t *entry = &search->refuted[hash >> (64 - search->refuted_bits)];
    hash &= ~(uint64_t)DEPTH_MASK;
    if ((*entry & ~(uint64_t)DEPTH_MASK) == hash && (int)(*entry & DEPTH_MASK) >= moves)
        return false;
    *entry = hash | (uint64_t)moves;
    return true;
}

static bool should_stop(Search *search) {
    CafeLimits limits = search->limits;
    if (++search->plan->positions % 1024 == 0)
        search->stopped = time_now() > limits.deadline || (limits.cancelled && *limits.cancelled);
    return search->stopped;
}

// Makes a drag as cafe_apply would, without the serving. It also refuses a swap that is tried the
// other way round.
static bool drag(const Search *search, Position *position, uint64_t from, uint64_t to) {
    int fruit = fruit_in(position, from);
    int count = count_in(position, from);
    int other = fruit_in(position, to);
    if (other == fruit) {
        if (from == to || count + count_in(position, to) > STACK_LIMIT ||
            search->limits.no_adding_up)
            return false;
        put(position, from, 0, 0);
        change_count(position, to, fruit, count);
        return true;
    }
    if (position->jars >> to & 1 || (other && from > to))
        return false;
    put(position, from, other, count_in(position, to));
    put(position, to, fruit, count);
    return true;
}

static bool finish(Search *search, Position *position, Choices choices, int moves);

// `next` is the position after the move, before anyone is served.
static bool finish_after(Search *search, Move move, Position *next, Choices choices, int moves) {
    while (serve_leftmost(search, choices, next))
        continue;
    if (!finish(search, next, choices, moves - 1))
        return false;
    search->plan->moves[search->plan->length - moves] = move;
    return true;
}

static bool try_moves(Search *search, const Position *position, Choices choices, int moves) {
    EACH_BIT (from, ALL_CELLS & ~position->jars) {
        for (uint64_t to = 0; to < GRID_CELLS && position->cells[from]; to++) {
            Position next = *position;
            Move move = {CAFE_DRAG, .from = (int)from, .to = (int)to};
            if (drag(search, &next, from, to) && finish_after(search, move, &next, choices, moves))
                return true;
        }
    }
    EACH_BIT (to, ALL_CELLS) {
        if (fruit_in(position, to) > FRUIT_APPLE || count_in(position, to) == STACK_LIMIT)
            continue;
        Position next = *position;
        change_count(&next, to, FRUIT_APPLE, 1);
        if (finish_after(search, (Move){CAFE_BRING, .to = (int)to}, &next, choices, moves))
            return true;
    }
    EACH_BIT (from, ALL_CELLS) {
        if (!position->cells[from] || search->limits.no_eating)
            continue;
        Position next = *position;
        change_count(&next, from, fruit_in(position, from), -1);
        if (finish_after(search, (Move){CAFE_EAT, .from = (int)from}, &next, choices, moves))
            return true;
    }
    return false;
}

static bool finish(Search *search, Position *position, Choices choices, int moves) {
    if (position->waiting == 0 || moves == 0)
        return position->waiting == 0;
    if (position->chores == UNCOUNTED)
        count_chores(search, position);
    int drags = moves - position->chores;
    return drags >= 0 && narrow(search, position, moves, &choices) &&
           fit_together(search, choices, position->waiting, position->seen | APPLE_SIGHTINGS,
                        2 * drags) &&
           fit_together(search, choices, position->waiting, position->seen,
                        2 * drags + position->chores) &&
           (!search->has_ideas || someone_can_be_next(search, position, choices, moves)) &&
           is_new(search, position, moves) && !should_stop(search) &&
           try_moves(search, position, choices, moves);
}

static Target target_of(Order placement) {
    Target target = {.order = placement};
    EACH_BIT (cell, ALL_CELLS) {
        target.sightings |= sighting(placement.fruits[cell], cell);
        target.filled |= (placement.fruits[cell] ? 1U : 0U) << cell;
        target.portions |= (placement.portions[cell] ? 1U : 0U) << cell;
        target.plates |= (placement.plates[cell] ? 1U : 0U) << cell;
    }
    return target;
}

// Makes the targets of a guest, and returns a bit for each.
static unsigned add_guest(Search *search, const Cafe *cafe, int index) {
    const Guest *guest = &cafe->guests[index];
    Order placements[PLACEMENT_LIMIT];
    int count = cafe_placements(guest, placements);
    for (int i = 0; i < count; i++)
        search->targets[index][i] = target_of(placements[i]);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int most = 0;
        for (int i = 0; i < count && cafe->jars[cell]; i++)
            if (placements[i].fruits[cell] == cafe->cells[cell].item)
                most = int_max(most, order_takes(&placements[i], cell));
        for (unsigned group = 0; group < 1U << GUEST_LIMIT && most > 0; group++) {
            if (group >> index & 1) {
                search->jar_uses[group].most[cell] += most;
                search->jar_uses[group].useful |= 1U << cell;
            }
        }
    }
    search->has_ideas |= !order_is_plain(&guest->order);
    return (1U << count) - 1;
}

// The table of refuted positions grows with the search, since a small one stays in the processor's
// cache.
static void make_table(Search *search) {
    enum { LEAST_BITS = 12, MOST_BITS = 21, GROWTH = 32 };
    int bits = LEAST_BITS;
    while (bits < MOST_BITS && search->plan->positions * GROWTH > (int64_t)1 << bits)
        bits++;
    if (bits == search->refuted_bits)
        return;
    free(search->refuted);
    search->refuted = memory_new(sizeof(uint64_t) << bits);
    search->refuted_bits = bits;
}

bool cafe_solve(const Cafe *cafe, CafeLimits limits, CafePlan *plan) {
    Search search = {.limits = limits, .plan = plan};
    Choices choices = {0};
    Position start = {.chores = UNCOUNTED};
    *plan = (CafePlan){0};
    if (cafe_is_stuck(cafe))
        return false;
    EACH_BIT (cell, ALL_CELLS) {
        put(&start, cell, cafe->cells[cell].item, cafe->cells[cell].count);
        start.jars |= (cafe->jars[cell] ? 1U : 0U) << cell;
    }
    search.chores = chores_new(cafe);
    search.has_ideas = start.jars;
    for (int guest = 0; guest < cafe->guest_count; guest++) {
        choices.targets[guest] = add_guest(&search, cafe, guest);
        start.waiting |= (cafe->guests[guest].served ? 0U : 1U) << guest;
    }
    bool found = false;
    for (int moves = 0;
         !found && moves <= int_min(limits.most_moves, CAFE_PLAN_LIMIT) && !search.stopped;
         moves++) {
        make_table(&search);
        plan->length = moves;
        found = finish(&search, &start, choices, moves);
    }
    free(search.refuted);
    free(search.chores);
    plan->length = found ? plan->length : 0;
    return found;
}
