#include "../../art/source/greedy.h"
#include "../../art/source/ideas.h"
#include "../check.h"
#include "base/calendar.h"
#include "games/cafe/chores.h"
#include "games/cafe/deals.h"
#include "games/cafe/solver.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CHAPTER = 60, CHAPTER = 12 };

static Cafe dealt(const char *cells, const char *orders) {
    Cafe cafe;
    assert_true(cafe_read(&cafe, cells, orders, &(Error){""}));
    return cafe;
}

static bool drag(Cafe *cafe, int from, int to) {
    return cafe_apply(cafe, (Move){.verb = CAFE_DRAG, .from = from, .to = to}).changed;
}

static void assert_cells(const Cafe *cafe, const char *expected) {
    Buffer text = {0};
    cafe_write_cells(cafe, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

// The solver's plan is played by the rules, so that it proves its length.
static int shortest(Cafe cafe) {
    CafePlan plan;
    assert_true(cafe_solve(&cafe, (CafeLimits){CAFE_PLAN_LIMIT, .deadline = NEVER}, &plan));
    for (int i = 0; i < plan.length; i++)
        assert_true(cafe_apply(&cafe, plan.moves[i]).changed);
    assert_int_equal(cafe_waiting(&cafe), 0);
    return plan.length;
}

TEST(a_stack_moves_adds_up_or_swaps_whole) {
    Cafe cafe = dealt("pear:2,pear,plum:3", "strudel");
    assert_true(drag(&cafe, 0, 1) && drag(&cafe, 1, 2) && drag(&cafe, 1, 8));
    assert_cells(&cafe, ",,pear:3,,,,,,plum:3");
    assert_false(drag(&cafe, 0, 1) || drag(&cafe, 2, 2));
    assert_false(cafe_apply(&cafe, (Move){.verb = CAFE_BRING, .to = 2}).changed);
    assert_int_equal(cafe.moves, 3);
}

TEST(the_topmost_place_wins_and_then_the_leftmost) {
    Cafe cafe = dealt("pear,,,apple,apple:2,apple,apple,apple,", "baked-apples");
    assert_true(drag(&cafe, 0, 1));
    assert_cells(&cafe, ",pear,,,apple,apple,apple,apple,");
}

TEST(one_move_serves_from_left_to_right_and_the_rest_shapes_the_next) {
    Cafe cafe = dealt("apple:2,,apple:3", "baked-apples,baked-apples,baked-apples");
    assert_true(drag(&cafe, 2, 1));
    assert_true(cafe.guests[0].served && cafe.guests[1].served && !cafe.guests[2].served);
    assert_cells(&cafe, ",apple,,,,,,,");
}

TEST(eating_what_a_guest_needs_is_a_dead_end) {
    Cafe cafe = dealt("cherry,,cherry", "cherry-jam");
    Cafe merged = cafe;
    assert_false(cafe_is_stuck(&cafe));
    assert_true(cafe_apply(&cafe, (Move){.verb = CAFE_EAT}).changed && cafe_is_stuck(&cafe));
    assert_true(drag(&merged, 0, 2) && cafe_is_stuck(&merged));
}

TEST(a_portion_that_only_a_split_stack_could_make_is_a_dead_end) {
    Cafe in_jar = dealt(",cherry:1:jar,,,,,cherry:2,,cherry", "cherry-jam:c3/c");
    assert_false(cafe_is_stuck(&in_jar));
    assert_true(drag(&in_jar, 6, 8) && cafe_is_stuck(&in_jar));
    Cafe loose = dealt("cherry,,cherry,,,,,,cherry:2", "cherry-jam:c3/c");
    assert_false(cafe_is_stuck(&loose));
    assert_true(drag(&loose, 0, 2) && cafe_is_stuck(&loose));
}

TEST(stars_fall_with_the_moves_over_par) {
    const int stars[] = {3, 2, 2, 1, 1};
    for (int over = 0; over < COUNT(stars); over++)
        assert_int_equal(cafe_stars(5 + over, 5), stars[over]);
}

TEST(levels_have_their_true_par_and_rise_from_one_guest_to_four) {
    for (int level = 1; level <= FIRST_CHAPTER; level += THINNING) {
        Cafe cafe = cafe_level(level);
        assert_int_equal(shortest(cafe), cafe.par);
        assert_true(level == 1 || cafe.guest_count >= cafe_level(level - 1).guest_count);
        assert_true(level < 16 || !greedy_can_finish(&cafe, cafe.par));
    }
    assert_int_equal(cafe_level(1).guest_count, 1);
    assert_int_equal(cafe_level(FIRST_CHAPTER).guest_count, GUEST_LIMIT);
}

TEST(all_deals_have_their_true_par) {
    for (int guests = CAFE_LEAST_GUESTS; guests <= GUEST_LIMIT; guests++) {
        for (int i = 0; i < cafe_deal_count(guests); i += THINNING * THINNING) {
            Cafe cafe = cafe_deal_at(guests, i);
            assert_int_equal(cafe.guest_count, guests);
            assert_int_equal(shortest(cafe), cafe.par);
        }
    }
}

static bool can_finish_within(const Cafe *cafe, int moves) {
    for (int i = 0; i < CAFE_MOVE_COUNT && moves > 0; i++) {
        Cafe next = *cafe;
        if (cafe_apply(&next, cafe_move_at(i)).changed && can_finish_within(&next, moves - 1))
            return true;
    }
    return cafe_waiting(cafe) == 0;
}

TEST(no_blind_search_beats_the_solver) {
    for (int level = 1; cafe_level(level).par <= 4; level++) {
        Cafe cafe = cafe_level(level);
        assert_false(can_finish_within(&cafe, cafe.par - 1));
    }
}

static bool eat(Cafe *cafe, int cell) {
    return cafe_apply(cafe, (Move){.verb = CAFE_EAT, .from = cell}).changed;
}

TEST(a_portion_asks_for_exactly_that_many_and_takes_them_all) {
    Cafe cafe = dealt("plum:4,,cherry:2,,apple", "compote:l2.c/.a.");
    assert_true(eat(&cafe, 0) && cafe_waiting(&cafe) == 1);
    assert_true(eat(&cafe, 0) && cafe_waiting(&cafe) == 0);
    assert_cells(&cafe, ",,cherry,,,,,,");
}

TEST(a_jar_stays_put_takes_its_own_kind_and_goes_with_its_last_fruit) {
    Cafe cafe = dealt("plum:1:jar,plum,pear,apple:2:jar", "strudel");
    assert_false(drag(&cafe, 0, 8) || drag(&cafe, 0, 1) || drag(&cafe, 2, 0));
    assert_true(drag(&cafe, 1, 0) && cafe_apply(&cafe, (Move){CAFE_BRING, .to = 3}).changed);
    assert_cells(&cafe, "plum:2:jar,,pear,apple:3:jar,,,,,");
    assert_true(eat(&cafe, 0) && eat(&cafe, 0) && drag(&cafe, 2, 0) && drag(&cafe, 0, 1));
}

TEST(a_plate_asks_for_an_empty_cell_and_mirrors_with_its_pattern) {
    Cafe cafe = dealt("cherry,,plum:2,pear,apple,pear:2", "compote:l2.c/_a.");
    assert_true(eat(&cafe, 3) && cafe_waiting(&cafe) == 1);
    assert_true(drag(&cafe, 5, 3) && cafe_waiting(&cafe) == 0);
}

TEST(a_serving_can_complete_the_pattern_of_a_guest_further_left) {
    Cafe cafe = dealt("cherry,apple,,,,,apple,,cherry", "toffee-apple:_a/a.,cherry-jam");
    Cafe alone = cafe;
    assert_true(drag(&alone, 6, 3) && cafe_waiting(&alone) == 2); // the cherry is on its plate
    cafe = dealt("apple,,,cherry,apple,,,,cherry", "toffee-apple:.a/a_,cherry-jam");
    assert_true(drag(&cafe, 8, 6) && cafe_waiting(&cafe) == 0);
}

TEST(rows_are_read_loosely_and_must_be_the_dish) {
    static const char *const wrong[] = {"l.c",      "l.c/.a./...", "l.c/a..", "l0.c/.a.",
                                        "l.2c/.a.", "l12.c/.a.",   "l.c/.a",  ""};
    Cafe cafe = dealt("", " Compote : C . L2 / . A _ ");
    assert_string_equal(order_rows(&cafe.guests[0].order, recipe_named("compote")).text,
                        "l2.c/_a.");
    for (int i = 0; i < COUNT(wrong); i++) {
        Error error = {""};
        assert_false(cafe_read(&cafe, "", phrase("compote:%s", wrong[i]).text, &error));
        assert_contains(error.text, "l.c/.a.");
    }
}

TEST(huge_stacks_get_no_false_par_and_are_not_called_stuck) {
    const char *plums = "plum:999999,plum:999999,plum:999999,";
    Cafe cafe = dealt(phrase("%s%s%s", plums, plums, plums).text, "toffee-apple");
    assert_false(cafe_solve(&cafe, (CafeLimits){6, .deadline = NEVER}, &(CafePlan){0}));
    assert_false(cafe_is_stuck(&cafe));
    cafe = dealt("cherry,strawberry,strawberry,plum:30,orange:30,pear:30", "berry-cake");
    assert_false(cafe_is_stuck(&cafe));
    assert_int_equal(cafe_stars(40, 0), 1);
    assert_int_equal(cafe_stars(2, 0), 1);
}

static int chores_of(Cafe cafe) {
    Chores *chores = chores_new(&cafe);
    int needed = chores_needed(chores, cafe.cells, (1U << cafe.guest_count) - 1);
    free(chores);
    return needed;
}

TEST(a_stack_that_cannot_be_split_costs_chores) {
    // Level 71 wants an apple for one guest, three for the next, and one and three for the last.
    Cafe cafe = cafe_level(71);
    assert_true(drag(&cafe, 7, 6));
    assert_int_equal(cafe.cells[6].count, 6);
    assert_int_equal(chores_of(cafe), 4);
    assert_int_equal(shortest(cafe), 9);
    assert_int_equal(chores_of(dealt("cherry:30", "berry-cake")), CHORES_HOPELESS);
}

TEST(apples_in_a_jar_that_no_guest_can_reach_are_eaten_and_brought_again) {
    Cafe cafe = cafe_level(108);
    assert_true(drag(&cafe, 1, 5));
    assert_int_equal(shortest(cafe), 11);
}

static Cafe small_deal_with_ideas(Random *random) {
    Cafe cafe = {.guest_count = 1 + random_below(random, 3)};
    for (Guest *guest = cafe.guests; guest < cafe.guests + cafe.guest_count; guest++) {
        do
            guest->recipe = random_below(random, recipe_count());
        while (recipe_needs(recipe_at(guest->recipe), FRUIT_APPLE) > 2);
        Size span = recipe_span(recipe_at(guest->recipe));
        Order *order = &guest->order;
        *order = order_plain(recipe_at(guest->recipe));
        for (int cell = 0; cell < GRID_SIDE * span.height; cell++) {
            if (order->fruits[cell] && random_below(random, 4) == 0)
                order->portions[cell] = (uint8_t)(1 + random_below(random, 2));
            order->plates[cell] =
                !order->fruits[cell] && cell % GRID_SIDE < span.width && random_below(random, 2);
        }
        // The order is laid over what is there, so that most deals are nearly done.
        Order placements[PLACEMENT_LIMIT];
        Order *laid = &placements[random_below(random, cafe_placements(guest, placements))];
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            int at = cafe.cells[cell].count || !random_below(random, 4)
                         ? random_below(random, GRID_CELLS)
                         : cell;
            cafe.jars[at] |= stack_add(&cafe.cells[at], laid->fruits[cell],
                                       laid->fruits[cell] ? 1 + random_below(random, 2) : 0) &&
                             random_below(random, 5) == 0;
        }
    }
    return cafe;
}

TEST(the_solver_agrees_with_a_blind_search_on_small_deals_with_all_the_ideas) {
    enum { DEPTH = 3 };
    Random random = {7};
    int solved = 0;
    for (int trial = 0; trial < 150 / THINNING; trial++) {
        Cafe cafe = small_deal_with_ideas(&random);
        CafePlan plan;
        bool found = cafe_solve(&cafe, (CafeLimits){DEPTH + 1, .deadline = NEVER}, &plan);
        assert_false(can_finish_within(&cafe, found ? plan.length - 1 : DEPTH));
        assert_true(!found || shortest(cafe) == plan.length);
        solved += found;
    }
    assert_in_range(solved, 50 / THINNING, 150);
}

TEST(the_pars_of_a_separate_solver_come_out) {
    static const char *const files[] = {"cafe-deals.tsv", "cafe-ideas.tsv"};
    const char *data = getenv("ORCHARD_TEST_DATA");
    if (!data)
        skip();
    for (int i = 0; i < COUNT(files); i++) {
        FILE *file = fopen(passage("%s/boards/%s", data, files[i]).text, "r");
        char line[512];
        assert_true(file && fgets(line, sizeof line, file));
        while (fgets(line, sizeof line, file)) {
            Cafe cafe;
            for (char *tab = strchr(line, '\t'); tab; tab = strchr(tab, '\t'))
                *tab = ' ';
            assert_true(cafe_read_line(&cafe, line));
            assert_int_equal(shortest(cafe), cafe.par);
        }
        fclose(file);
    }
}

TEST(each_later_chapter_rises_and_needs_its_idea_bites_and_adding_up) {
    static const struct {
        unsigned idea; // 0 for any two
        int bites, sums;
    } chapters[] = {{PORTIONS, 4, 4}, {JARS, 4, 0}, {PLATES, 0, 4}, {0, 4, 4}};
    for (int chapter = 0; chapter < COUNT(chapters); chapter += THINNING) {
        int first = FIRST_CHAPTER + 1 + chapter * CHAPTER;
        int bites = 0;
        int sums = 0;
        for (int level = first; level < first + CHAPTER; level++) {
            Cafe cafe = cafe_level(level);
            unsigned ideas = ideas_that_matter(&cafe);
            assert_int_equal(shortest(cafe), cafe.par);
            assert_true(level == first || cafe.par >= cafe_level(level - 1).par);
            assert_true(chapters[chapter].idea ? ideas == chapters[chapter].idea
                                               : __builtin_popcount(ideas) >= 2);
            bites += bites < chapters[chapter].bites && needs_a_bite(&cafe);
            sums += sums < chapters[chapter].sums && needs_adding_up(&cafe);
        }
        assert_int_equal(bites, chapters[chapter].bites);
        assert_int_equal(sums, chapters[chapter].sums);
        assert_in_range(cafe_level(first).par, 2, 3);
        assert_in_range(cafe_level(first + CHAPTER / 2 - 1).par, 2, 5);
        assert_in_range(cafe_level(first + CHAPTER - 1).par, 7, 8);
    }
}

static bool are_alike(const Cafe *a, const Cafe *b) {
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0 &&
           a->guests[0].recipe == b->guests[0].recipe && a->guests[1].recipe == b->guests[1].recipe;
}

static void assert_no_stack_is_eaten_down(const Cafe *cafe) {
    CafePlan plan;
    int bites = 0;
    cafe_solve(cafe, (CafeLimits){cafe->par, .deadline = NEVER}, &plan);
    for (int i = 0; i < plan.length; i++)
        bites += plan.moves[i].verb == CAFE_EAT;
    assert_in_range(bites, 0, 1);
}

TEST(each_day_of_the_week_has_its_ideas_and_its_par_and_none_comes_again) {
    static const struct {
        unsigned idea; // if there is just one
        int least_ideas, most_ideas, guests, least_par, most_par;
    } days[CAFE_WEEKDAYS] = {{0, 0, 0, 2, 3, 4},    {PORTIONS, 1, 1, 0, 4, 5},
                             {JARS, 1, 1, 0, 4, 5}, {PLATES, 1, 1, 0, 5, 5},
                             {0, 0, 0, 4, 6, 6},    {0, 2, 2, 0, 5, 6},
                             {0, 2, 3, 0, 6, 7}};
    static Cafe all[CAFE_WEEKS * CAFE_WEEKDAYS];
    for (int i = 0; i < COUNT(all); i++) {
        int date = calendar_days_before(CAFE_FIRST_WEEK, -i);
        int day = calendar_weekday(date);
        const Cafe *cafe = &all[i];
        all[i] = cafe_daily_deal((uint64_t)date);
        for (int earlier = 0; earlier < i; earlier++)
            assert_false(are_alike(cafe, &all[earlier]));
        assert_in_range(cafe->par, days[day].least_par, days[day].most_par);
        assert_true(!days[day].guests || cafe->guest_count == days[day].guests);
        if (i / CAFE_WEEKDAYS % (THINNING * THINNING))
            continue;
        unsigned ideas = ideas_that_matter(cafe);
        assert_int_equal(shortest(*cafe), cafe->par);
        assert_in_range(__builtin_popcount(ideas), days[day].least_ideas, days[day].most_ideas);
        assert_true(!days[day].idea || ideas == days[day].idea);
        assert_true(day < CAFE_WEEKDAYS - 1 || needs_a_bite(cafe) || needs_adding_up(cafe));
        assert_no_stack_is_eaten_down(cafe);
    }
    Cafe before = cafe_daily_deal(20270103);
    Cafe by_seed = cafe_deal(GUEST_LIMIT, 20270103);
    assert_true(are_alike(&before, &by_seed));
}

TEST(a_seed_deals_the_ideas_and_the_guests_that_are_asked_for) {
    for (int ideas = IDEAS_PORTIONS; ideas <= IDEAS_SEVERAL; ideas++) {
        for (int seed = 0; seed < 3 * CAFE_WEEKS; seed++) {
            int guests = CAFE_LEAST_GUESTS + seed % 3;
            Cafe cafe = cafe_deal_with((CafeIdeas)ideas, guests, (uint64_t)seed);
            assert_int_equal(cafe_ideas(&cafe), ideas);
            assert_true(guests == GUEST_LIMIT || cafe.guest_count == guests);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stack_moves_adds_up_or_swaps_whole),
        cmocka_unit_test(the_topmost_place_wins_and_then_the_leftmost),
        cmocka_unit_test(one_move_serves_from_left_to_right_and_the_rest_shapes_the_next),
        cmocka_unit_test(eating_what_a_guest_needs_is_a_dead_end),
        cmocka_unit_test(a_portion_that_only_a_split_stack_could_make_is_a_dead_end),
        cmocka_unit_test(stars_fall_with_the_moves_over_par),
        cmocka_unit_test(a_stack_that_cannot_be_split_costs_chores),
        cmocka_unit_test(apples_in_a_jar_that_no_guest_can_reach_are_eaten_and_brought_again),
        cmocka_unit_test(levels_have_their_true_par_and_rise_from_one_guest_to_four),
        cmocka_unit_test(all_deals_have_their_true_par),
        cmocka_unit_test(each_day_of_the_week_has_its_ideas_and_its_par_and_none_comes_again),
        cmocka_unit_test(a_seed_deals_the_ideas_and_the_guests_that_are_asked_for),
        cmocka_unit_test(no_blind_search_beats_the_solver),
        cmocka_unit_test(a_portion_asks_for_exactly_that_many_and_takes_them_all),
        cmocka_unit_test(a_jar_stays_put_takes_its_own_kind_and_goes_with_its_last_fruit),
        cmocka_unit_test(a_plate_asks_for_an_empty_cell_and_mirrors_with_its_pattern),
        cmocka_unit_test(a_serving_can_complete_the_pattern_of_a_guest_further_left),
        cmocka_unit_test(rows_are_read_loosely_and_must_be_the_dish),
        cmocka_unit_test(huge_stacks_get_no_false_par_and_are_not_called_stuck),
        cmocka_unit_test(the_solver_agrees_with_a_blind_search_on_small_deals_with_all_the_ideas),
        cmocka_unit_test(the_pars_of_a_separate_solver_come_out),
        cmocka_unit_test(each_later_chapter_rises_and_needs_its_idea_bites_and_adding_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
