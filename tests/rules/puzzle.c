#include "../check.h"
#include "games/puzzle/notation.h"

TEST(every_shuffle_is_solvable_and_unsolved) {
    for (int size = 0; size < 49; size++) {
        for (uint64_t seed = 0; seed < 100; seed++) {
            Board board = board_shuffled(2 + size % 7, 2 + size / 7, seed);
            assert_true(board_is_solvable(&board));
            assert_false(board_is_solved(&board));
            assert_int_equal(board.tiles[board.gap], 0);
        }
    }
}

static int key_of(const Board *board) {
    int key = 0;
    for (int cell = 0; cell < 6; cell++)
        key = key * 6 + board->tiles[cell];
    return key;
}

// The 3×2 boards that can be reached are found by moving, which owes nothing to the parity rule.
TEST(shuffles_are_uniform_over_exactly_the_reachable_boards) {
    enum { KEYS = 46656, REACHABLE = 360, EACH = 200 };
    static int drawn[KEYS];
    static bool reachable[KEYS];
    Puzzle queue[REACHABLE + 1] = {{.board = board_solved(3, 2)}};
    int count = 1;
    reachable[key_of(&queue[0].board)] = true;
    for (int i = 0; i < 4 * count && count <= REACHABLE; i++) {
        Board board = queue[i / 4].board;
        int cell = board_neighbour(&board, board.gap, i % 4);
        if (cell >= 0)
            board_slide(&board, cell);
        if (!reachable[key_of(&board)])
            queue[count++].board = board;
        reachable[key_of(&board)] = true;
    }
    assert_int_equal(count, REACHABLE);
    for (int seed = 0; seed < (REACHABLE - 1) * EACH; seed++) {
        Board board = board_shuffled(3, 2, (uint64_t)seed);
        assert_true(reachable[key_of(&board)]);
        drawn[key_of(&board)]++;
    }
    double chi_square = 0;
    for (int i = 1; i < REACHABLE; i++) {
        double off = drawn[key_of(&queue[i].board)] - EACH;
        chi_square += off * off / (double)EACH;
    }
    assert_in_range((int)chi_square, 280, 450); // 358 degrees of freedom, p = 0.001 either way
}

TEST(a_move_needs_a_tile_on_that_side_of_the_gap) {
    Puzzle puzzle = {.board = {2, 2, 2, {1, 2, 0, 3}}};
    assert_false(puzzle_apply(&puzzle, 'U').changed);
    assert_false(puzzle_apply(&puzzle, 'R').changed);
    assert_false(puzzle_apply(&puzzle, 0).changed);
    assert_int_equal(puzzle.moves, 0);
    assert_true(puzzle_apply(&puzzle, 'D').changed);
    assert_true(puzzle_apply(&puzzle, puzzle_inverse((Move){.verb = 'D'}).verb).changed);
    assert_string_equal(puzzle_apply(&puzzle, 'L').cue, "win");
    assert_false(puzzle_apply(&puzzle, 'R').changed);
    assert_int_equal(puzzle.moves, 3);
}

TEST(boards_may_be_typed_in_many_ways) {
    static const char *const ways[] = {
        "1 2 0 3",      "1,2,0,3",        " 1 2 / 0 3 ",     "1\t2\r\n\r\n0\t3\r\n",
        "[1, 2, 0, 3]", "\ufeff1;2;0;3;", "01\u00a002 00 03"};
    for (int i = 0; i < COUNT(ways); i++) {
        Board board;
        assert_true(notation_read_board(ways[i], (Size){0}, &board, &(Error){""}));
        assert_true(board_equals(&board, &(Board){2, 2, 2, {1, 2, 0, 3}}));
    }
}

TEST(a_bad_board_is_told_what_is_wrong) {
    static const char *const cases[][2] = {{"2 1 3 0", "unsolvable"},
                                           {"1 1 3 0", "tile 1 appears twice"},
                                           {"1 2 4 0", "tile 4 is out of range"},
                                           {"1 2 3 4 5 0", "give --size"},
                                           {"1 2 y 0", "“y” is not"},
                                           {"1 2 -3 0", "“-3” is not"},
                                           {"1 2 3.5 0", "“3.5” is not"},
                                           {"1 2 4294967299 0", "is not"},
                                           {"", "count of numbers, 0,"}};
    Board board;
    Error error;
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(notation_read_board(cases[i][0], (Size){0}, &board, &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_false(notation_read_board("1 2 3 0", (Size){3, 2}, &board, &error));
    assert_string_equal(error.text, "a 3x2 board needs 6 numbers, not 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shuffle_is_solvable_and_unsolved),
        cmocka_unit_test(shuffles_are_uniform_over_exactly_the_reachable_boards),
        cmocka_unit_test(a_move_needs_a_tile_on_that_side_of_the_gap),
        cmocka_unit_test(boards_may_be_typed_in_many_ways),
        cmocka_unit_test(a_bad_board_is_told_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
