#include "games/puzzle/solver/solver.h"
#include "../check.h"
#include "base/rect.h"
#include "games/puzzle/solver/coach.h"
#include "games/puzzle/solver/goal.h"
#include "games/puzzle/tutor.h"
#include "model/scores.h"

#include <stdlib.h>

static const atomic_bool never_cancelled;
static const SearchLimit no_limit = {NEVER, &never_cancelled};

static void assert_solves(Board board, const Plan *plan) {
    for (int i = 0; i < plan->length; i++) {
        int cell = board_find(&board, plan->tiles[i]);
        assert_int_equal(board_distance(&board, cell, board.gap), 1);
        board_slide(&board, cell);
    }
    assert_true(board_is_solved(&board));
}

// A plain search that shares nothing with the pattern tables.
static bool solvable_within(Board *board, int moves, int came_from) {
    int distance = board_total_distance(board);
    for (int direction = 0; direction < 4 && distance > 0 && distance <= moves; direction++) {
        int gap = board->gap;
        int cell = board_neighbour(board, gap, direction);
        if (cell < 0 || cell == came_from)
            continue;
        board_slide(board, cell);
        bool found = solvable_within(board, moves - 1, gap);
        board_slide(board, gap);
        if (found)
            return true;
    }
    return distance == 0;
}

TEST(small_boards_get_shortest_solutions) {
    static const Size sizes[] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {4, 2}, {2, 4}, {4, 3}, {3, 4}};
    Solver solver = {0};
    for (int i = 0; i < COUNT(sizes); i++) {
        for (uint64_t seed = 0; seed < (i < 6 ? 12 : 3); seed += THINNING) {
            Board board = board_shuffled(sizes[i].width, sizes[i].height, seed);
            Plan plan;
            solver_solve(&solver, &board, no_limit, &plan);
            assert_true(plan.optimal);
            assert_solves(board, &plan);
            assert_false(solvable_within(&board, plan.length - 2, -1));
        }
    }
    solver_free(&solver);
}

TEST(every_size_is_solved_even_with_no_time) {
    Solver solver = {0};
    for (int size = 0; size < 49; size++) {
        Board board = board_shuffled(2 + size % 7, 2 + size / 7, 5);
        Plan plan;
        solver_solve(&solver, &board, (SearchLimit){0, &never_cancelled}, &plan);
        assert_solves(board, &plan);
        assert_true(!plan.optimal || plan.length == board_total_distance(&board));
    }
    solver_free(&solver);
}

// Between lessons the player now and then does something else.
TEST(following_the_coach_solves_and_keeps_what_is_finished) {
    Random random = {3};
    for (int trial = 0; trial < 3 * 49; trial += THINNING) {
        Board board = board_shuffled(2 + trial % 7, 2 + trial / 7 % 7, (uint64_t)trial);
        uint64_t finished = 0;
        for (int moves = 0; !board_is_solved(&board); moves++) {
            assert_in_range(moves, 0, PLAN_LIMIT);
            Lesson lesson = coach_lesson(&board);
            int cell = board_find(&board, lesson.tiles[0]);
            assert_int_equal(board_distance(&board, cell, board.gap), 1);
            finished |= lesson.finished;
            int stray = board_neighbour(&board, board.gap, random_below(&random, 4));
            if (moves < 60 && moves % 7 == 0 && stray >= 0) {
                cell = stray;
                finished = 0;
            }
            board_slide(&board, cell);
            for (int y = 0; y < board.rows - 2; y++) {
                uint64_t row = ((1ULL << board.columns) - 1) << y * board.columns;
                for (int i = y * board.columns; (finished & row) == row && row >> i & 1; i++)
                    assert_int_equal(board.tiles[i], i + 1);
            }
        }
    }
}

static void assert_words_are_true(const Tutor *tutor, const char *text) {
    const Board *board = &tutor->board;
    const Lesson *lesson = &tutor->lesson;
    int cell = board_find(board, lesson->tile);
    int next = board_find(board, lesson->tiles[0]);
    int mover = lesson->mover;
    assert_true(!strstr(text, "Park tile") || cell != lesson->cell);
    assert_true(!strstr(text, "Bring tile") || cell != lesson->cell);
    assert_int_equal(strstr(text, "must come out") != NULL,
                     lesson->kind == LESSON_FREE && cell == lesson->cell);
    assert_int_equal(strstr(text, "Slide") != NULL, mover == lesson->tiles[0]);
    assert_true(!strstr(text, "into its home") || board->gap == mover - 1);
    if (lesson->kind == LESSON_BRING && mover == lesson->tiles[0] && board->gap == mover - 1)
        assert_contains(text, "into its home");
    if (strstr(text, "on its way"))
        assert_true(board_distance(board, board->gap, lesson->cell) <
                    board_distance(board, next, lesson->cell));
    for (int i = 0, gap = board->gap; i < lesson->route_length; gap = lesson->route[i++])
        assert_int_equal(board_distance(board, gap, lesson->route[i]), 1);

    Board after = *board;
    for (int i = 0; i < lesson->route_length; i++)
        board_slide(&after, lesson->route[i]);
    static const char *const sides[] = {"above", "to the right of", "below", "to the left of"};
    for (int side = 0; side < COUNT(sides); side++)
        if (strstr(text, phrase("Lead the gap %s %d.", sides[side], mover).text))
            assert_int_equal(board_neighbour(&after, board_find(&after, mover), side), after.gap);
    assert_contains(text, phrase(" %d", mover).text);
    assert_int_equal(strstr(text, "the last move") != NULL, board_is_solved(&after));
    assert_true(
        mover == lesson->tile || lesson->kind == LESSON_LAST_THREE ||
        (mover == lesson->partner && (lesson->kind == LESSON_FREE || lesson->kind == LESSON_TURN)));
}

static Phrase aim_in(const char *text) {
    return phrase("%.*s", (int)strcspn(text, "."), text);
}

// The aim of `lesson` has given way to that of `next`, which is NULL on a solved board.
static void assert_aim_is_reached(const Lesson *lesson, const Board *board, const Lesson *next) {
    int cell = board_find(board, lesson->tile);
    int other = board_find(board, lesson->partner);
    if (lesson->kind == LESSON_TURN)
        assert_true(cell == lesson->tile - 1 && other == lesson->partner - 1);
    else if (lesson->kind == LESSON_FREE)
        assert_true(lesson->trapped ? cell != lesson->cell || next->kind != LESSON_FREE
                                    : other != lesson->tile - 1 || next->trapped);
    else if (lesson->kind == LESSON_CLEAR) // for which a tile may have to pass through the trap
        assert_true(!next || next->kind != LESSON_CLEAR);
    else if (lesson->kind != LESSON_LAST_THREE)
        assert_int_equal(cell, lesson->cell);
}

TEST(the_coach_says_what_is_true_and_never_the_same_for_long) {
    for (int trial = 0; trial < 100 + 2 * 49; trial += THINNING) {
        Board board = trial < 100
                          ? board_shuffled(4, 4, (uint64_t)trial)
                          : board_shuffled(2 + trial % 7, 2 + trial / 7 % 7, (uint64_t)trial);
        Tutor tutor = {0};
        Passage said = {""};
        for (int unchanged = 0; !board_is_solved(&board);) {
            Lesson before = tutor.lesson;
            tutor_follow(&tutor, &board);
            Passage text = tutor_text(&tutor);
            assert_words_are_true(&tutor, text.text);
            if (said.text[0] && strcmp(aim_in(text.text).text, aim_in(said.text).text) != 0)
                assert_aim_is_reached(&before, &board, &tutor.lesson);
            unchanged = strcmp(text.text, said.text) == 0 ? unchanged + 1 : 1;
            assert_in_range(unchanged, 1, board.columns + board.rows + 2);
            said = text;
            board_slide(&board, tutor.lesson.route[0]);
        }
    }
}

// The cells that the words forbid: those of the tiles that they name, and the finished ones.
static uint64_t forbidden_by(const char *words, const Tutor *tutor) {
    const char *rule = strstr(words, "Do not move ");
    assert_non_null(rule);
    uint64_t cells = strstr(rule, "finished tiles") ? tutor->lesson.finished : 0;
    for (char *rest = NULL; *(rule += strcspn(rule, "0123456789")); rule = rest)
        cells |= (uint64_t)1 << board_find(&tutor->board, (int)strtol(rule, &rest, 10));
    return cells;
}

// The cell beside the tile that is named after `phrase`, or -1 if the words do not have it.
static int cell_named(const char *words, const char *phrase, const Board *board, int direction) {
    const char *found = strstr(words, phrase);
    if (!found)
        return -1;
    int tile = (int)strtol(found + strlen(phrase), NULL, 10);
    return board_neighbour(board, board_find(board, tile), direction);
}

// Does what the words say and no more. The gap wanders at random until it is where they want it.
static void obey(const Tutor *tutor, Board *board, Random *random) {
    static const char *const sides[] = {"gap above ", "right of ", "gap below ", "left of "};
    Passage words = tutor_text(tutor);
    const char *slide = strstr(words.text, "Slide ");
    if (slide) {
        int tile = (int)strtol(slide + strlen("Slide "), NULL, 10);
        assert_int_equal(board_distance(board, board_find(board, tile), board->gap), 1);
        assert_int_equal(strstr(slide, "its home") != NULL, board->gap == tile - 1);
        board_slide(board, board_find(board, tile));
        return;
    }
    int goal = -1;
    for (int direction = 0; direction < 4; direction++)
        goal = int_max(goal, cell_named(words.text, sides[direction], board, direction));
    uint64_t forbidden = forbidden_by(words.text, tutor);
    for (int steps = 0; board->gap != goal; steps++) {
        assert_in_range(steps, 0, 100000);
        int cell = board_neighbour(board, board->gap, random_below(random, 4));
        if (cell >= 0 && !(forbidden >> cell & 1))
            board_slide(board, cell);
    }
}

TEST(a_player_who_obeys_only_the_words_by_any_route_never_loses_ground) {
    Random random = {44};
    for (int trial = 0; trial < 100 + 49; trial += THINNING) {
        Board board = trial < 100
                          ? board_shuffled(4, 4, (uint64_t)trial)
                          : board_shuffled(2 + trial % 7, 2 + trial / 7 % 7, (uint64_t)trial);
        Tutor tutor = {0};
        for (int sentences = 0; !board_is_solved(&board); sentences++) {
            assert_in_range(sentences, 0, 20 * board_cells(&board));
            Lesson before = tutor.lesson;
            tutor_follow(&tutor, &board);
            assert_int_equal(tutor.lesson.finished & before.finished, before.finished);
            if (before.kind == LESSON_TURN && tutor.lesson.finished == before.finished)
                assert_int_equal(tutor.lesson.kind, LESSON_TURN);
            assert_contains(tutor_text(&tutor).text, phrase(" %d", tutor_marks(&tutor).tile).text);
            obey(&tutor, &board, &random);
        }
    }
}

TEST(averages_are_those_of_the_world_cube_association) {
    Micros times[] = {349999, 270000, 259000, 250000, 460000};
    assert_int_equal(average_of(times, 5), 290000);
    times[3] = DID_NOT_FINISH;
    assert_int_equal(average_of(times, 5), 360000);
    times[0] = DID_NOT_FINISH;
    assert_true(average_of(times, 5) == DID_NOT_FINISH);
    assert_int_equal(average_of((Micros[]){SECOND, SECOND, SECOND, SECOND, SECOND}, 5), SECOND);
}

// The way there and the way back are equally long, whatever the goal.
TEST(any_goal_is_reached_and_on_3x3_by_a_shortest_way) {
    Solver solver = {0};
    for (uint64_t seed = 0; seed < 24; seed++) {
        int columns = seed < 18 ? 3 : 4;
        Board ends[] = {board_shuffled(columns, 3, seed), board_shuffled(columns, 3, seed + 100)};
        Plan plans[2];
        for (int way = 0; way < 2; way++) {
            Board board = ends[way];
            assert_true(goal_is_reachable(&board, &ends[!way]));
            goal_solve(&solver, &board, &ends[!way], no_limit, &plans[way]);
            for (int i = 0; i < plans[way].length; i++) {
                int cell = board_find(&board, plans[way].tiles[i]);
                assert_int_equal(board_distance(&board, cell, board.gap), 1);
                board_slide(&board, cell);
            }
            assert_true(board_equals(&board, &ends[!way]));
            assert_true(plans[way].optimal || columns > 3);
        }
        if (plans[0].optimal && plans[1].optimal)
            assert_int_equal(plans[0].length, plans[1].length);
    }
    solver_free(&solver);
}

static int mean_length(int side, int boards) {
    Solver solver = {0};
    int total = 0;
    for (int seed = 0; seed < boards; seed++) {
        Board board = board_shuffled(side, side, (uint64_t)seed);
        Plan plan;
        solver_solve(&solver, &board, no_limit, &plan);
        total += plan.length;
    }
    assert_null(solver.patterns);
    return total / boards;
}

TEST(large_boards_get_good_solutions_without_tables) {
    assert_in_range(mean_length(5, 20), 80, 120);
    assert_in_range(mean_length(8, 8), 400, 650);
}

TEST(a_gentle_shuffle_is_a_few_moves_from_solved_at_every_size) {
    Solver solver = {0};
    for (int trial = 0; trial < 20 * 49; trial++) {
        Board board = board_shuffled_gently(2 + trial % 7, 2 + trial / 7 % 7, (uint64_t)trial);
        int cells = board_cells(&board);
        assert_true(board_is_solvable(&board));
        assert_in_range(16 * board_total_distance(&board), 6 * cells, 16 * cells);
        if (cells != 16 || board.rows != 4)
            continue;
        Plan plan;
        solver_solve(&solver, &board, no_limit, &plan);
        assert_true(plan.optimal && plan.length == board_total_distance(&board));
    }
    solver_free(&solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_get_shortest_solutions),
        cmocka_unit_test(every_size_is_solved_even_with_no_time),
        cmocka_unit_test(the_coach_says_what_is_true_and_never_the_same_for_long),
        cmocka_unit_test(a_player_who_obeys_only_the_words_by_any_route_never_loses_ground),
        cmocka_unit_test(averages_are_those_of_the_world_cube_association),
        cmocka_unit_test(following_the_coach_solves_and_keeps_what_is_finished),
        cmocka_unit_test(any_goal_is_reached_and_on_3x3_by_a_shortest_way),
        cmocka_unit_test(large_boards_get_good_solutions_without_tables),
        cmocka_unit_test(a_gentle_shuffle_is_a_few_moves_from_solved_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
