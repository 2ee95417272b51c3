#include "games/snake/walls.h"

#include "base/random.h"

// A crowded field may have room for fewer walls than wanted.
enum { TRIES = 200, SHORTEST = 2 };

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

void walls_place(Field *field, int amount, Rect clear, uint64_t seed) {
    Random random = {seed};
    int wanted = amount * amount * (field->columns + field->rows) / 20 + 2 * (amount > 0);
    for (int placed = 0, tries = 0; placed < wanted && tries < TRIES; tries++) {
        Rect wall = random_wall(field, placed % 2 == 0, &random);
        if (!rect_is_empty(rect_intersection(wall, clear)) || has_wall(field, rect_inset(wall, -1)))
            continue;
        for (int i = 0; i < wall.width * wall.height; i++)
            field->walls[(wall.y + i / wall.width) * field->columns + wall.x + i % wall.width] =
                true;
        placed++;
    }
}
