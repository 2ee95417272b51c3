#include "games/snake/trail.h"
#include "../check.h"
#include "games/snake/snake.h"

#include <stdio.h>

static Snake begun(int level, int speed, uint64_t seed) {
    Snake snake;
    snake_start(&snake,
                &(Setup){.seed = seed, .options = {[SNAKE_SPEED] = speed, [SNAKE_LEVEL] = level}});
    snake_apply(&snake, SNAKE_GO);
    return snake;
}

static void follow(Snake *snake, const char *ways) {
    for (int last_turn = -2; *ways; ways++) {
        if (snake_apply(snake, *ways).changed) {
            assert_in_range(snake->tick - last_turn, 2, INT32_MAX);
            last_turn = snake->tick;
        }
        assert_true(snake_apply(snake, SNAKE_TICK).changed && snake_is_sound(snake));
    }
}

TEST(a_run_that_a_person_could_steer_earns_three_stars_at_any_speed_and_seed) {
    FILE *file = fopen("tests/fixtures/trail-runs.txt", "r");
    char ways[1024];
    assert_non_null(file);
    for (int level = 1; level <= TRAIL_LEVELS; level++) {
        assert_int_equal(fscanf(file, "%*s %1023s", ways), 1);
        for (int speed = 0; speed < 3; speed++) {
            Snake snake = begun(level, speed, (uint64_t)speed);
            follow(&snake, ways);
            assert_int_equal(trail_stars(&snake), 3);
            assert_int_equal(snake_crash(&snake, 0), CRASH_NONE);
            snake.tick = snake.par + 1;
            assert_int_equal(trail_stars(&snake), 2);
            snake.tick = 2 * snake.par;
            assert_int_equal(trail_stars(&snake), 1);
        }
    }
    fclose(file);
}

TEST(the_long_trail_is_long_and_the_snake_gets_in_its_own_way) {
    FILE *file = fopen("tests/fixtures/trail-runs.txt", "r");
    char ways[1024];
    int steps = 0;
    int crowded = 0;
    int oblong = 0;
    for (int level = 1; fscanf(file, "%*s %1023s", ways) == 1; level++) {
        if (level <= TRAIL_FIRST_CHAPTER)
            continue;
        Snake snake = begun(level, 1, 0);
        follow(&snake, ways);
        assert_in_range(snake.target, 15, 30);
        assert_int_equal(snake.par, snake.tick * 5 / 4);
        int room = 0;
        for (int i = 0; i < snake.field.columns * snake.field.rows; i++)
            room += !snake.field.walls[i];
        steps += snake.tick;
        crowded += 4 * snake.runners[0].length >= room;
        oblong += snake.field.columns != snake.field.rows;
    }
    fclose(file);
    assert_in_range(steps, 6000, 10000);
    assert_in_range(crowded, 10, 20);
    assert_in_range(oblong, 1, 19);
}

TEST(the_wave_that_is_shown_faintly_is_the_one_that_comes) {
    FILE *file = fopen("tests/fixtures/trail-runs.txt", "r");
    char ways[1024];
    for (int level = 1; fscanf(file, "%*s %1023s", ways) == 1; level++) {
        Snake snake = begun(level, 1, 0);
        for (const char *way = ways; *way; way++) {
            Bonus next[SNAKE_WAVE_SIZE];
            int size = trail_next_wave(&snake, next);
            int left = snake.bonus_count;
            int score = snake.runners[0].score;
            snake_apply(&snake, *way);
            snake_apply(&snake, SNAKE_TICK);
            if (level <= TRAIL_FIRST_CHAPTER)
                assert_int_equal(size, 0);
            if (!size || left > 1 || snake.runners[0].score == score)
                continue;
            assert_int_equal(snake.bonus_count, size);
            for (int i = 0; i < size; i++)
                assert_memory_equal(&snake.bonuses[i].cell, &next[i].cell, sizeof(Cell));
        }
    }
    fclose(file);
}

TEST(portals_are_the_only_way_to_some_fruit) {
    int levels = 0;
    for (int level = 1; level <= TRAIL_FIRST_CHAPTER; level++) {
        Snake snake = begun(level, 1, 0);
        Field plain = snake.field;
        int steps[FIELD_CELL_LIMIT];
        int sealed = 0;
        plain.portal_count = 0;
        field_distances(&plain, plain.walls, snake.runners[0].body, 1, steps);
        for (int i = 0; i < snake.bonus_count; i++)
            sealed += steps[field_index(&plain, snake.bonuses[i].cell)] < 0;
        assert_int_equal(sealed > 0, snake.field.portal_count > 0);
        levels += sealed > 0;
    }
    assert_in_range(levels, 6, TRAIL_LEVELS);
}

TEST(a_level_is_lost_when_the_rival_leaves_too_little) {
    Snake snake = begun(20, 1, 0);
    snake.target = snake.bonus_count;
    for (int turn = 0; snake.phase == SNAKE_RUNNING; turn++) {
        snake_apply(&snake, "DLUR"[turn % 4]);
        snake_apply(&snake, SNAKE_TICK);
    }
    assert_true(snake.phase == SNAKE_LOST && snake_is_starved(&snake) && !snake_crash(&snake, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_a_person_could_steer_earns_three_stars_at_any_speed_and_seed),
        cmocka_unit_test(the_long_trail_is_long_and_the_snake_gets_in_its_own_way),
        cmocka_unit_test(the_wave_that_is_shown_faintly_is_the_one_that_comes),
        cmocka_unit_test(portals_are_the_only_way_to_some_fruit),
        cmocka_unit_test(a_level_is_lost_when_the_rival_leaves_too_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
