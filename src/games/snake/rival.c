#include "games/snake/rival.h"

#include <limits.h>

// Like a person, the computer now and then turns too late, more often the slower the game.
static bool has_lapse(const Snake *snake, int who, int skill) {
    static const int lapse_every[] = {20, 60, 200};
    enum { ALERT_TICKS = 40, LEVEL_SPEED = 1, GENTLE_FACTOR = 7 };
    int speed = snake->options[SNAKE_LEVEL] ? LEVEL_SPEED : snake->options[SNAKE_SPEED];
    int every = lapse_every[speed];
    if (skill == SKILL_GENTLE)
        every = every / GENTLE_FACTOR + 1;
    Random random = snake_random_for(who ? ~snake->seed : snake->seed + 1, snake->tick);
    return snake->tick > ALERT_TICKS && random_below(&random, every) == 0;
}

static void steps_to_fruit(const Snake *snake, const bool *taken, int *steps) {
    Cell bonuses[SNAKE_BONUS_LIMIT];
    for (int i = 0; i < snake->bonus_count; i++)
        bonuses[i] = snake->bonuses[i].cell;
    field_distances(&snake->field, taken, bonuses, snake->bonus_count, steps);
}

// Rates what going to `to` does for the room of both snakes: the cells that each would reach first,
// and above all whether there is enough for its own length.
static int room_merit(const Snake *snake, int who, const bool *taken, const int *theirs, Cell to) {
    enum { PER_CELL_SHORT = 2000, SPARE_CELLS = 6 };
    const Field *field = &snake->field;
    int ours[FIELD_CELL_LIMIT];
    int reached = 0;
    int lead = 0;
    field_distances(field, taken, &to, 1, ours);
    for (int i = 0; i < field->columns * field->rows; i++) {
        bool first = ours[i] >= 0 && (theirs[i] < 0 || ours[i] + 1 < theirs[i]);
        reached += first;
        lead += first ? 1 : -(theirs[i] >= 0);
    }
    return lead -
           PER_CELL_SHORT * int_max(0, 2 * snake->runners[who].length + SPARE_CELLS - reached);
}

int rival_heading(const Snake *snake, int who, int skill) {
    enum { NO_WAY = 1000, PER_STEP = 40, RISK = 100 * 1000 * 1000 };
    const Field *field = &snake->field;
    const Runner *own = &snake->runners[who];
    Cell other_head = snake->runners[!who].body[0];
    if (skill != SKILL_SHARP && has_lapse(snake, who, skill))
        return own->heading;

    bool taken[FIELD_CELL_LIMIT];
    int steps[FIELD_CELL_LIMIT];
    int theirs[FIELD_CELL_LIMIT];
    snake_mark_taken(snake, taken);
    steps_to_fruit(snake, taken, steps);
    if (skill == SKILL_SHARP)
        field_distances(field, taken, &other_head, 1, theirs);

    int best = own->heading;
    int most = INT_MIN;
    for (int turn = 0; turn < 4; turn++) {
        int direction = (own->heading + turn) % 4;
        if (turn == 2 || snake_obstacle(snake, who, direction))
            continue;
        Cell to;
        field_step(field, own->body[0], direction, &to);
        int away = steps[field_index(field, to)];
        int merit = -PER_STEP * (away < 0 ? NO_WAY : away);
        if (field_direction(field, other_head, to) >= 0) // both heads might get there at once
            merit -= RISK;
        if (skill == SKILL_SHARP)
            merit += room_merit(snake, who, taken, theirs, to);
        if (merit > most) {
            most = merit;
            best = direction;
        }
    }
    return best;
}
