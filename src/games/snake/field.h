// The field: its edges, its portals, and random walls that are always fair.
//
// Every random wall is a straight line with a free cell all around it, the frame included, and so
// is every portal. So one can walk round any of them, which makes every free cell reachable and
// none a dead end, and no portal leads into anything.
#pragma once

#include "base/rect.h"

enum { FIELD_CELL_LIMIT = 26 * 26, PORTAL_LIMIT = 4 };

typedef struct {
    uint8_t x, y;
} Cell;

// What a wall and the ground look like. The rules take no notice of either.
typedef enum { WALL_STONE, WALL_WATER, WALL_FENCE, WALL_HEDGE, WALL_TREE, WALL_KINDS } WallKind;
typedef enum {
    SEASON_SPRING,
    SEASON_SUMMER,
    SEASON_AUTUMN,
    SEASON_WINTER,
    SEASON_BLOSSOM,
    SEASONS
} Season;

typedef struct {
    int columns, rows;
    bool wraps;
    int portal_count;
    Cell portals[PORTAL_LIMIT];           // the first two are linked, and so are the last two
    bool walls[FIELD_CELL_LIMIT];         // row by row
    uint8_t wall_kinds[FIELD_CELL_LIMIT]; // a WallKind for each of `walls`
    Season season;
} Field;

typedef struct {
    uint64_t seed;
    int walls; // 0 for none, 1 for few, 2 for many
    bool portals;
    bool symmetric; // the field is the same when turned half round
    Rect clear;     // no wall or portal is put on these cells
} WallPlan;

void field_build_walls(Field *field, WallPlan plan);

static inline bool cell_equals(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline int field_index(const Field *field, Cell cell) {
    return cell.y * field->columns + cell.x;
}

Cell field_cell(const Field *field, int index);
Cell field_opposite(const Field *field, Cell cell);
int field_portal_at(const Field *field, Cell cell); // the index of the portal there, or -1

// The place one step from `cell`, which may be outside the field. Directions go clockwise from up.
Point cell_ahead(Cell cell, int direction);

// Finds where a step really leads, over an edge or through a portal. Returns false if it is into
// the frame.
bool field_step(const Field *field, Cell from, int direction, Cell *to);

// The direction of the step that leads from one cell to the other, or -1.
int field_direction(const Field *field, Cell from, Cell to);

// Fills `steps`, by cell, with the fewest steps from any of `starts`, or -1 where `blocked` bars
// the way.
void field_distances(const Field *field, const bool *blocked, const Cell *starts, int count,
                     int *steps);
