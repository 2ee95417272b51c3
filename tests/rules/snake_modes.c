#include "../check.h"
#include "games/snake/snake.h"

static Snake running(uint64_t seed, Setup setup) {
    Snake snake;
    setup.seed = seed;
    snake_start(&snake, &setup);
    snake_apply(&snake, SNAKE_GO);
    return snake;
}

static void tick(Snake *snake, int times) {
    for (int i = 0; i < times; i++)
        snake_apply(snake, SNAKE_TICK);
}

TEST(an_edge_leads_to_the_other_side) {
    Snake snake = running(1, (Setup){.options = {[SNAKE_FIELD] = 1, [SNAKE_WRAP] = 1}});
    Cell head = snake.runners[0].body[0];
    tick(&snake, snake.field.columns);
    assert_int_equal(snake.phase, SNAKE_RUNNING);
    assert_true(cell_equals(snake.runners[0].body[0], head) && snake_is_sound(&snake));
}

TEST(a_portal_leads_to_its_twin) {
    for (int portal = 0; portal < PORTAL_LIMIT; portal++) {
        Snake snake = running(1, (Setup){.options = {[SNAKE_FIELD] = 2, [SNAKE_PORTALS] = 1}});
        Cell entry = snake.field.portals[portal];
        Cell exit = snake.field.portals[portal ^ 1];
        snake.runners[0].body[0] = (Cell){(uint8_t)(entry.x - 1), entry.y};
        tick(&snake, 2);
        assert_true(cell_equals(snake.runners[0].body[0], (Cell){(uint8_t)(exit.x + 1), exit.y}));
    }
}

// On an even field the heads meet across a line, and on an odd one in the same cell.
TEST(a_head_on_crash_is_a_draw) {
    for (int size = 0; size < 2; size++) {
        Snake snake =
            running(2, (Setup){.options = {[SNAKE_FIELD] = size, [SNAKE_RIVAL] = RIVAL_HUMAN}});
        for (int i = 0; i < SNAKE_FIRST_LENGTH; i++)
            snake.runners[1].body[i].y = snake.runners[0].body[0].y;
        tick(&snake, 20);
        assert_int_equal(snake_winner(&snake), WINNER_DRAW);
        assert_int_equal(snake_crash(&snake, 0), CRASH_RIVAL);
    }
}

// Heads for the nearest bonus by a safe step, as an attentive beginner would.
static void steer(Snake *snake) {
    const Runner *own = &snake->runners[0];
    bool taken[FIELD_CELL_LIMIT];
    int steps[FIELD_CELL_LIMIT];
    snake_mark_taken(snake, taken);
    field_distances(&snake->field, taken, &snake->bonuses[0].cell, 1, steps);
    int best = own->heading;
    unsigned least = UINT32_MAX;
    for (int direction = 0; direction < 4; direction++) {
        Cell to;
        field_step(&snake->field, own->body[0], direction, &to);
        unsigned cost = (uint16_t)steps[field_index(&snake->field, to)];
        if (cost < least && !snake_obstacle(snake, 0, direction)) {
            least = cost;
            best = direction;
        }
    }
    snake_apply(snake, SNAKE_TURN_VERBS[best]);
}

static Snake played_out(uint64_t seed) {
    Snake snake = running(
        seed, (Setup){.options = {0, 1, 1, [SNAKE_RIVAL] = RIVAL_COMPUTER, [SNAKE_SKILL] = 1}});
    while (snake.phase == SNAKE_RUNNING && snake.tick < 3000) {
        steer(&snake);
        tick(&snake, 1);
        assert_true(snake.phase != SNAKE_RUNNING || snake_is_sound(&snake));
    }
    return snake;
}

TEST(the_slow_computer_eats_can_be_beaten_and_repeats_itself) {
    int wins = 0;
    int meals = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Snake first = played_out(seed);
        Snake second = played_out(seed);
        assert_memory_equal(&first.runners[1], &second.runners[1], sizeof(Runner));
        wins += snake_winner(&first) == WINNER_PLAYER;
        meals += first.runners[1].score;
    }
    assert_in_range(wins, 12, 40);
    assert_in_range(meals, 80, INT32_MAX);
}

static void assert_no_sealed_cell_or_dead_end(const Snake *snake) {
    const Field *field = &snake->field;
    int steps[FIELD_CELL_LIMIT];
    field_distances(field, field->walls, snake->runners[0].body, 1, steps);
    bool fair = true;
    for (int i = 0; i < field->columns * field->rows; i++) {
        Cell cell = field_cell(field, i);
        int exits = 0;
        for (int direction = 0; direction < 4 && !field->walls[i]; direction++) {
            Cell to;
            exits +=
                field_step(field, cell, direction, &to) && !field->walls[field_index(field, to)];
        }
        int needed = field_portal_at(field, cell) >= 0 ? 4 : 2;
        fair &= field->walls[i] || (steps[i] >= 0 && exits >= needed);
    }
    assert_true(fair);
}

static void assert_neither_starts_better(const Snake *snake) {
    const Field *field = &snake->field;
    bool taken[FIELD_CELL_LIMIT];
    int totals[2] = {0};
    int nearest[2] = {INT32_MAX, INT32_MAX};
    bool symmetric = true;
    snake_mark_taken(snake, taken);
    for (int i = 0, last = field->columns * field->rows - 1; i <= last; i++)
        symmetric &= taken[i] == taken[last - i];
    for (int who = 0; who < 2; who++) {
        int steps[FIELD_CELL_LIMIT];
        field_distances(field, taken, snake->runners[who].body, 1, steps);
        for (int i = 0; i < snake->bonus_count; i++) {
            totals[who] += steps[field_index(field, snake->bonuses[i].cell)];
            nearest[who] = int_min(nearest[who], steps[field_index(field, snake->bonuses[i].cell)]);
        }
    }
    assert_true(symmetric);
    // On a field of even side every cell is an odd number of steps nearer to one head.
    assert_in_range(abs(totals[0] - totals[1]), 0, field->columns % 2 ? 0 : 1);
    assert_in_range(abs(nearest[0] - nearest[1]), 0, field->columns % 2 ? 0 : 1);
}

// Each combination of modes gets every seed; the size, the walls and the number of fruit go round.
TEST(every_combination_is_fair_over_10000_seeds) {
    for (int modes = 1; modes < 8; modes++) {
        for (int seed = 0; seed < 10000; seed += THINNING) {
            Setup setup = {.options = {2, seed % 3, seed / 3 % 3, modes & 1, modes >> 1 & 1,
                                       seed / 9 % 3, modes & 4 ? RIVAL_HUMAN : RIVAL_NONE}};
            Snake snake = running((uint64_t)seed, setup);
            assert_true(snake_is_sound(&snake));
            assert_int_equal(snake.bonus_count, snake_bonuses_wanted(&snake));
            assert_int_equal(snake.field.portal_count, modes & 2 ? PORTAL_LIMIT : 0);
            assert_no_sealed_cell_or_dead_end(&snake);
            if (modes & 4)
                assert_neither_starts_better(&snake);
            // A second at the fastest speed, or as far as the frame of a small field.
            tick(&snake, int_min(12, snake.field.columns - 1 - snake.runners[0].body[0].x));
            assert_int_equal(snake.phase, SNAKE_RUNNING);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_leads_to_the_other_side),
        cmocka_unit_test(a_portal_leads_to_its_twin),
        cmocka_unit_test(a_head_on_crash_is_a_draw),
        cmocka_unit_test(the_slow_computer_eats_can_be_beaten_and_repeats_itself),
        cmocka_unit_test(every_combination_is_fair_over_10000_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
