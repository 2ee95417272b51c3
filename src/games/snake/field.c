#include "games/snake/field.h"

#include "base/random.h"

// A crowded field may have room for fewer walls than wanted.
enum { TRIES = 200, SHORTEST = 2 };

Cell field_cell(const Field *field, int index) {
    return (Cell){(uint8_t)(index % field->columns), (uint8_t)(index / field->columns)};
}

Cell field_opposite(const Field *field, Cell cell) {
    return (Cell){(uint8_t)(field->columns - 1 - cell.x), (uint8_t)(field->rows - 1 - cell.y)};
}

int field_portal_at(const Field *field, Cell cell) {
    for (int i = 0; i < field->portal_count; i++)
        if (cell_equals(field->portals[i], cell))
            return i;
    return -1;
}

Point cell_ahead(Cell cell, int direction) {
    return (Point){cell.x + (direction == 1) - (direction == 3),
                   cell.y + (direction == 2) - (direction == 0)};
}

bool field_step(const Field *field, Cell from, int direction, Cell *to) {
    Point ahead = cell_ahead(from, direction);
    *to = (Cell){(uint8_t)((ahead.x + field->columns) % field->columns),
                 (uint8_t)((ahead.y + field->rows) % field->rows)};
    bool inside = to->x == ahead.x && to->y == ahead.y;
    int portal = field_portal_at(field, *to);
    if (portal >= 0)
        *to = field->portals[portal ^ 1];
    return inside || field->wraps;
}

int field_direction(const Field *field, Cell from, Cell to) {
    Cell next;
    for (int direction = 0; direction < 4; direction++)
        if (field_step(field, from, direction, &next) && cell_equals(next, to))
            return direction;
    return -1;
}

void field_distances(const Field *field, const bool *blocked, const Cell *starts, int count,
                     int *steps) {
    Cell queue[FIELD_CELL_LIMIT];
    for (int i = 0; i < field->columns * field->rows; i++)
        steps[i] = -1;
    for (int i = 0; i < count; i++)
        steps[field_index(field, queue[i] = starts[i])] = 0;
    for (int next = 0; next < count; next++) {
        for (int direction = 0; direction < 4; direction++) {
            Cell to;
            if (!field_step(field, queue[next], direction, &to) ||
                blocked[field_index(field, to)] || steps[field_index(field, to)] >= 0)
                continue;
            steps[field_index(field, to)] = steps[field_index(field, queue[next])] + 1;
            queue[count++] = to;
        }
    }
}

static bool has_wall(const Field *field, Rect rect) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (field->walls[y * field->columns + x])
                return true;
    return false;
}

static Rect random_wall(const Field *field, bool across, Random *random) {
    int longest = (across ? field->columns : field->rows) / 2;
    int length = SHORTEST + random_below(random, longest - SHORTEST + 1);
    Rect wall = {0, 0, across ? length : 1, across ? 1 : length};
    wall.x = 1 + random_below(random, field->columns - wall.width - 1);
    wall.y = 1 + random_below(random, field->rows - wall.height - 1);
    return wall;
}

// Builds the wall, and its twin in a symmetric field, if there is room.
static bool build(Field *field, WallPlan plan, Rect wall) {
    Rect twin = wall;
    if (plan.symmetric)
        twin = (Rect){field->columns - wall.x - wall.width, field->rows - wall.y - wall.height,
                      wall.width, wall.height};
    if (rect_area(rect_intersection(wall, plan.clear)) ||
        rect_area(rect_intersection(twin, plan.clear)) || has_wall(field, rect_inset(wall, -1)) ||
        (plan.symmetric && rect_area(rect_intersection(rect_inset(wall, -1), twin))))
        return false;
    for (int i = 0; i < wall.width * wall.height; i++) {
        field->walls[(wall.y + i / wall.width) * field->columns + wall.x + i % wall.width] = true;
        field->walls[(twin.y + i / wall.width) * field->columns + twin.x + i % wall.width] = true;
    }
    return true;
}

// Each portal stands in for a wall of one cell until the walls have been built. A pair's two ends
// lie in opposite quarters.
static void place_portals(Field *field, WallPlan plan, Random *random) {
    while (field->portal_count < PORTAL_LIMIT) {
        int count = field->portal_count;
        int x = 2 + random_below(random, field->columns / 2 - 3);
        int y = 2 + random_below(random, field->rows / 2 - 3);
        Cell cell = {(uint8_t)(count == 0 || count == 3 ? x : field->columns - 1 - x),
                     (uint8_t)(count % 2 ? field->rows - 1 - y : y)};
        if (!build(field, plan, (Rect){cell.x, cell.y, 1, 1}))
            continue;
        field->portals[field->portal_count++] = cell;
        if (plan.symmetric)
            field->portals[field->portal_count++] = field_opposite(field, cell);
    }
}

void field_build_walls(Field *field, WallPlan plan) {
    Random random = {plan.seed};
    int amount = plan.walls;
    int wanted = amount * amount * (field->columns + field->rows) / 20 + 2 * (amount > 0);
    if (plan.portals)
        place_portals(field, plan, &random);
    if (plan.symmetric)
        wanted = wanted / 2 + (wanted > 0);
    for (int placed = 0, tries = 0; placed < wanted && tries < TRIES; tries++)
        placed += build(field, plan, random_wall(field, placed % 2 == 0, &random));
    for (int i = 0; i < field->portal_count; i++)
        field->walls[field_index(field, field->portals[i])] = false;
}
