#include "games/snake/snake.h"
#include "../check.h"

static void play(Snake *snake, const char *verbs) {
    for (; *verbs; verbs++)
        snake_apply(snake, *verbs);
}

// Running rightwards on an open field, with its head at (9, 5) and the bonus out of the way.
static Snake open_field(int length) {
    Snake snake;
    snake_start(&snake, &(Setup){.options = {1, 1, 0}});
    snake.runners[0].length = length;
    snake.runners[0].score = length - SNAKE_FIRST_LENGTH;
    for (int i = 0; i < length; i++)
        snake.runners[0].body[i] = (Cell){(uint8_t)(9 - i), 5};
    snake.bonuses[0].cell = (Cell){0, 0};
    play(&snake, "G");
    return snake;
}

#define assert_head(snake, x, y) \
    assert_memory_equal((snake).runners[0].body, (&(Cell){x, y}), sizeof(Cell))

TEST(it_cannot_reverse_or_repeat_a_turn) {
    Snake snake = open_field(3);
    assert_false(snake_apply(&snake, 'L').changed);
    assert_false(snake_apply(&snake, 'R').changed);
    play(&snake, "DDU");
    assert_int_equal(snake.runners[0].turn_count, 1);
}

TEST(three_turns_wait_and_are_made_one_a_tick) {
    Snake snake = open_field(3);
    play(&snake, "DLDR");
    assert_int_equal(snake.runners[0].turn_count, 3);
    play(&snake, "TT");
    assert_head(snake, 8, 6);
    play(&snake, "TT");
    assert_head(snake, 8, 8);
    assert_int_equal(snake.phase, SNAKE_RUNNING);
}

TEST(a_turn_given_in_a_pause_is_the_first_one_taken) {
    Snake snake = open_field(3);
    play(&snake, "DPUGT");
    assert_head(snake, 9, 4);
}

TEST(the_head_may_enter_the_cell_that_the_tail_is_leaving) {
    Snake snake = open_field(4);
    play(&snake, "DTLTUT");
    assert_int_equal(snake.phase, SNAKE_RUNNING);
    assert_head(snake, 8, 5);
    snake = open_field(5);
    play(&snake, "DTLTUT");
    assert_int_equal(snake_crash(&snake, 0), CRASH_BODY);
}

TEST(a_crash_is_told_by_its_cause_and_ends_the_round) {
    Snake snake = open_field(3);
    play(&snake, "UTTTTTT");
    assert_int_equal(snake_crash(&snake, 0), CRASH_FRAME);
    assert_head(snake, 9, 0);
    assert_false(snake_apply(&snake, 'G').changed);
    snake = open_field(3);
    snake.field.walls[5 * snake.field.columns + 11] = true;
    play(&snake, "TT");
    assert_int_equal(snake_crash(&snake, 0), CRASH_WALL);
}

// Along a closed path through every cell: right along even rows, and home up the first column.
static char verb_on_circuit(const Snake *snake) {
    Cell head = snake->runners[0].body[0];
    if (head.x == 0)
        return head.y == 0 ? 'R' : 'U';
    if (head.y % 2 == 0)
        return head.x == snake->field.columns - 1 ? 'D' : 'R';
    return head.x == 1 && head.y < snake->field.rows - 1 ? 'D' : 'L';
}

TEST(a_full_field_is_a_win) {
    Snake snake;
    snake_start(&snake, &(Setup){3, .options = {1, 0, 0}});
    play(&snake, "GDT");
    while (snake.phase == SNAKE_RUNNING) {
        int score = snake.runners[0].score;
        snake_apply(&snake, verb_on_circuit(&snake));
        Outcome outcome = snake_apply(&snake, SNAKE_TICK);
        assert_int_equal(outcome.fleeting, snake.runners[0].score == score);
        assert_true(outcome.fleeting || snake_is_sound(&snake));
    }
    assert_int_equal(snake.phase, SNAKE_WON);
    assert_int_equal(snake.runners[0].length, snake.field.columns * snake.field.rows);
}

static bool is_wall(const Field *field, int x, int y) {
    return x >= 0 && y >= 0 && x < field->columns && y < field->rows &&
           field->walls[y * field->columns + x];
}

static bool is_free(const Field *field, int x, int y) {
    return x >= 0 && y >= 0 && x < field->columns && y < field->rows && !is_wall(field, x, y);
}

// Marks the cells as walls as it goes, and returns how many it reached.
static int flood(Field *field, int x, int y) {
    if (!is_free(field, x, y))
        return 0;
    field->walls[y * field->columns + x] = true;
    return 1 + flood(field, x + 1, y) + flood(field, x - 1, y) + flood(field, x, y + 1) +
           flood(field, x, y - 1);
}

// Walls that touched would have to do so at a corner, or end to end as one over-long wall.
static bool is_fair(const Field *field, int *across, int *down) {
    int free_cells = 0;
    bool fair = true;
    for (int i = 0; i < field->columns * field->rows; i++) {
        int x = i % field->columns;
        int y = i / field->columns;
        if (!field->walls[i]) {
            free_cells++;
            fair &= is_free(field, x + 1, y) + is_free(field, x - 1, y) + is_free(field, x, y + 1) +
                        is_free(field, x, y - 1) >=
                    2;
            continue;
        }
        int width = 1;
        int height = 1;
        while (is_wall(field, x + width, y))
            width++;
        while (is_wall(field, x, y + height))
            height++;
        fair &= !is_wall(field, x + 1, y + 1) && !is_wall(field, x - 1, y + 1) &&
                width <= field->columns / 2 && height <= field->rows / 2;
        *across += width == 2;
        *down += height == 2;
    }
    Field flooded = *field;
    return fair && flood(&flooded, 0, 0) == free_cells;
}

TEST(fields_are_fair_over_10000_seeds_of_each_setting) {
    for (int size = 0; size < 3; size++) {
        int fewer = -1;
        for (int amount = 0; amount < 3; amount++) {
            int total = 0;
            for (uint64_t seed = 0; seed < 10000; seed += THINNING) {
                Snake snake;
                int across = 0;
                int down = 0;
                snake_start(&snake, &(Setup){seed, .options = {(int)(seed % 3), size, amount}});
                assert_true(is_fair(&snake.field, &across, &down) && snake_is_sound(&snake));
                assert_true(amount ? across && down : !across && !down);
                for (int ahead = 1; ahead <= 5; ahead++)
                    assert_true(is_free(&snake.field, snake.runners[0].body[0].x + ahead,
                                        snake.runners[0].body[0].y));
                total += across + down;
            }
            assert_true(total > fewer * 3 / 2);
            fewer = total;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_cannot_reverse_or_repeat_a_turn),
        cmocka_unit_test(three_turns_wait_and_are_made_one_a_tick),
        cmocka_unit_test(a_turn_given_in_a_pause_is_the_first_one_taken),
        cmocka_unit_test(the_head_may_enter_the_cell_that_the_tail_is_leaving),
        cmocka_unit_test(a_crash_is_told_by_its_cause_and_ends_the_round),
        cmocka_unit_test(a_full_field_is_a_win),
        cmocka_unit_test(fields_are_fair_over_10000_seeds_of_each_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
