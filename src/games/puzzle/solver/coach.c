#include "games/puzzle/solver/coach.h"

#include <assert.h>
#include <stdlib.h>

// A breadth-first search follows the gap and two tiles, and treats all other tiles as alike.
enum { BITS = 6, MASK = (1 << BITS) - 1, STATES = 1 << 3 * BITS, ANYWHERE = -1 };

// Cells for the gap and for the two tiles.
typedef struct {
    int gap, first, second;
} Cells;

typedef struct {
    Cells wanted;
    uint64_t locked;
    int pocket, mouth; // a dead end, and the cell before it, that must not trap the second tile
    const bool *goals; // optional: marks the goals by state, and overrides the members above
} Aim;

static uint64_t bit(int cell) {
    return (uint64_t)1 << cell;
}

static int pack(Cells cells) {
    return cells.gap | cells.first << BITS | cells.second << 2 * BITS;
}

static Cells unpack(int state) {
    return (Cells){state & MASK, state >> BITS & MASK, state >> 2 * BITS};
}

static bool is_met(Aim aim, Cells at) {
    if (aim.goals)
        return aim.goals[pack(at)];
    return (aim.wanted.gap == ANYWHERE || at.gap == aim.wanted.gap) &&
           at.first == aim.wanted.first &&
           (aim.wanted.second == ANYWHERE || at.second == aim.wanted.second) &&
           (aim.pocket == aim.mouth ||
            !(at.second == aim.pocket || (at.gap == aim.pocket && at.second == aim.mouth)));
}

// The state after the gap's step that way, or -1 if that cell is not to be touched.
static int step_from(const Board *board, Cells at, int direction, uint64_t locked) {
    int cell = board_neighbour(board, at.gap, direction);
    if (cell < 0 || locked & bit(cell))
        return -1;
    return pack((Cells){cell, at.first == cell ? at.gap : at.first,
                        at.second == cell ? at.gap : at.second});
}

// Marks the states from which the first tile can be parked without moving the second. The caller
// frees them.
static bool *find_clear_states(const Board *board, Aim parked) {
    bool *clear = memory_new(STATES * sizeof *clear);
    int *queue = memory_resize(NULL, STATES * sizeof(int));
    int cells = board_cells(board);
    int end = 0;
    for (int i = 0; i < cells * cells; i++) {
        Cells at = {i / cells, parked.wanted.first, i % cells};
        uint64_t own = bit(at.gap) | bit(at.first) | bit(at.second);
        if (__builtin_popcountll(own) == 3 && !(own & parked.locked) && is_met(parked, at))
            clear[queue[end++] = pack(at)] = true;
    }
    for (int next = 0; next < end; next++) {
        Cells at = unpack(queue[next]);
        for (int direction = 0; direction < 4; direction++) {
            int moved = step_from(board, at, direction, parked.locked | bit(at.second));
            if (moved >= 0 && !clear[moved])
                clear[queue[end++] = moved] = true;
        }
    }
    free(queue);
    return clear;
}

static void find_way(const Board *board, int first, int second, Aim aim, Lesson *lesson) {
    int *came_from = memory_new(STATES * sizeof(int)); // one more than the state; 0 if not reached
    int *queue = memory_resize(NULL, STATES * sizeof(int));
    int start = queue[0] =
        pack((Cells){board->gap, board_find(board, first), board_find(board, second)});
    came_from[start] = start + 1;
    int next = 0;
    for (int end = 1; !is_met(aim, unpack(queue[next])); next++) {
        Cells at = unpack(queue[next]);
        for (int direction = 0; direction < 4; direction++) {
            int moved = step_from(board, at, direction, aim.locked);
            if (moved >= 0 && !came_from[moved]) {
                came_from[moved] = queue[next] + 1;
                queue[end++] = moved;
            }
        }
        assert(next + 1 < end && "the board must be solvable");
    }
    int steps = 0;
    for (int state = queue[next]; state != start; state = came_from[state] - 1)
        queue[steps++] = state & MASK;
    for (Board moved = *board; steps > 0 && lesson->length < LESSON_MOVE_LIMIT;) {
        lesson->tiles[lesson->length++] = moved.tiles[queue[--steps]];
        board_slide(&moved, queue[steps]);
    }
    free(came_from);
    free(queue);
}

static Lesson bring(const Board *board, int home, uint64_t finished) {
    Lesson lesson = {LESSON_BRING, .tile = home + 1, .cell = home, .finished = finished};
    find_way(board, home + 1, home + 1, (Aim){{ANYWHERE, home, ANYWHERE}, .locked = finished},
             &lesson);
    return lesson;
}

static void turn_to_partner(Lesson *lesson, LessonKind kind, int cell) {
    int tile = lesson->tile;
    lesson->kind = kind;
    lesson->tile = lesson->partner;
    lesson->partner = tile;
    lesson->cell = cell;
}

static bool partner_moves_first(const Lesson *lesson) {
    for (int i = 0; i < lesson->length && lesson->tiles[i] != lesson->tile; i++)
        if (lesson->tiles[i] == lesson->partner)
            return true;
    return false;
}

// The partner is first moved out of the way, so that parking never has to touch it.
static void clear_or_park(const Board *board, Aim parked, Cells at, Lesson *lesson) {
    int first = lesson->tile;
    int second = lesson->partner;
    bool *clear = find_clear_states(board, parked);
    lesson->cell = parked.wanted.first;
    if (clear[pack(at)]) {
        lesson->kind = LESSON_PARK;
        parked.locked |= bit(at.second);
        find_way(board, first, second, parked, lesson);
    } else {
        lesson->kind = LESSON_FREE;
        lesson->trapped = at.first == lesson->cell;
        find_way(board, first, second, (Aim){.locked = parked.locked, .goals = clear}, lesson);
    }
    free(clear);
    if (lesson->kind == LESSON_FREE && !lesson->trapped && at.second != parked.pocket &&
        partner_moves_first(lesson)) {
        Board after = *board;
        for (int i = 0; i < lesson->length; i++)
            board_slide(&after, board_find(&after, lesson->tiles[i]));
        turn_to_partner(lesson, LESSON_CLEAR, board_find(&after, second));
    }
}

// Chooses the lesson for the last two cells of a line. `inward` leads from them to the cells that
// are still free.
static Lesson pair(const Board *board, int pocket, int corner, int inward, uint64_t finished) {
    int first = pocket + 1;
    int second = corner + 1;
    int beside = corner + inward;
    Cells at = {board->gap, board_find(board, first), board_find(board, second)};
    Aim parked = {{ANYWHERE, corner, ANYWHERE}, finished, pocket, .mouth = pocket + inward};
    Lesson lesson = {.kind = LESSON_TURN,
                     .by_columns = inward == 1,
                     .tile = first,
                     .partner = second,
                     .cell = pocket,
                     .finished = finished};
    if (at.second == beside && at.first == pocket && at.gap == corner) {
        turn_to_partner(&lesson, LESSON_TURN, corner);
        lesson.tiles[lesson.length++] = (uint8_t)second;
    } else if (at.second == beside && at.first == corner) {
        find_way(board, first, second,
                 (Aim){{pocket, corner, beside}, .locked = finished | bit(corner) | bit(beside)},
                 &lesson);
        lesson.tiles[lesson.length++] = (uint8_t)first;
    } else if (is_met(parked, at)) {
        turn_to_partner(&lesson, LESSON_JOIN, beside);
        find_way(board, first, second,
                 (Aim){{ANYWHERE, corner, beside}, .locked = finished | bit(corner)}, &lesson);
    } else {
        clear_or_park(board, parked, at, &lesson);
    }
    return lesson;
}

static bool is_home(const Board *board, int cell) {
    return board->tiles[cell] == cell + 1;
}

static Lesson choose_lesson(const Board *board) {
    int columns = board->columns;
    int last_rows = (board->rows - 2) * columns;
    uint64_t finished = 0;
    int cell = 0;
    for (; cell < last_rows; finished |= bit(cell++)) {
        if (cell % columns == columns - 2 && !(is_home(board, cell) && is_home(board, cell + 1)))
            return pair(board, cell, cell + 1, columns, finished);
        if (!is_home(board, cell))
            return bring(board, cell, finished);
    }
    for (; cell < last_rows + columns - 2; cell++) {
        if (!is_home(board, cell) || !is_home(board, cell + columns))
            return pair(board, cell, cell + columns, 1, finished);
        finished |= bit(cell) | bit(cell + columns);
    }
    int astray = cell;
    if (is_home(board, cell))
        astray = is_home(board, cell + 1) ? cell + columns : cell + 1;
    Lesson lesson = {LESSON_LAST_THREE, .tile = astray + 1, .cell = astray, .finished = finished};
    find_way(board, cell + 1, cell + 2,
             (Aim){{cell + columns + 1, cell, cell + 1}, .locked = finished}, &lesson);
    return lesson;
}

static bool is_about(const Lesson *lesson, int tile) {
    return tile == lesson->tile || (tile == lesson->partner && lesson->kind != LESSON_CLEAR) ||
           lesson->kind == LESSON_LAST_THREE;
}

Lesson coach_lesson(const Board *board) {
    Lesson lesson = choose_lesson(board);
    int before = 0;
    while (before + 1 < lesson.length && !is_about(&lesson, lesson.tiles[before]))
        before++;
    lesson.mover = lesson.tiles[before];
    for (Board moved = *board; lesson.route_length < int_max(1, before);) {
        board_slide(&moved, board_find(&moved, lesson.tiles[lesson.route_length]));
        lesson.route[lesson.route_length++] = (uint8_t)moved.gap;
    }
    return lesson;
}

void coach_solve(Board *board, Plan *plan) {
    while (!board_is_solved(board)) {
        Lesson lesson = coach_lesson(board);
        assert(lesson.length > 0 && plan->length + lesson.length <= PLAN_LIMIT);
        for (int i = 0; i < lesson.length; i++) {
            plan->tiles[plan->length++] = lesson.tiles[i];
            board_slide(board, board_find(board, lesson.tiles[i]));
        }
    }
}
