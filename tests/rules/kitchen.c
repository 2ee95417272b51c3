#include "../check.h"
#include "base/calendar.h"
#include "base/phrase.h"
#include "games/inventory/cells.h"
#include "model/assets.h"

#include <stdio.h>

enum { APPLE = 1, PEAR, GOLDEN = 7, FIRST_DISH = 32, DAY = 20261231, NEXT_DAY = 20270101 };

static Items items;

static int stock(void **fixture) {
    static const char *const fruits[] = {"apple",  "pear",       "plum",        "cherry",
                                         "orange", "strawberry", "golden-apple"};
    (void)fixture;
    for (int i = 0; i < COUNT(fruits) + recipe_count(); i++) {
        bool fruit = i < COUNT(fruits);
        Item *item = &items.by_id[fruit ? APPLE + i : FIRST_DISH + i - COUNT(fruits)];
        *item = (Item){fruit ? (i ? ITEM_HARVEST : ITEM_ENDLESS) : ITEM_DISH,
                       .won = fruit && i ? 50 : 0};
        snprintf(item->name, sizeof item->name, "%s",
                 fruit ? fruits[i] : recipe_at(i - COUNT(fruits))->dish);
    }
    return 0;
}

// False if the pattern, moved by so much, leaves the grid.
static bool place(const Recipe *recipe, int dx, int dy, bool mirrored, Pattern grid) {
    memset(grid, 0, sizeof(Pattern));
    for (int i = 0; i < GRID_CELLS; i++) {
        int x = (mirrored ? 2 - i % 3 : i % 3) + dx;
        int y = i / 3 + dy;
        if (recipe->pattern[i] && (x < 0 || x > 2 || y < 0 || y > 2))
            return false;
        if (recipe->pattern[i])
            grid[y * 3 + x] = recipe->pattern[i];
    }
    return true;
}

TEST(each_recipe_and_no_other_matches_wherever_it_lies) {
    assert_in_range(recipe_count(), 16, RECIPE_LIMIT);
    for (int i = 0; i < recipe_count(); i++) {
        assert_non_null(asset_find(phrase("items/%s.png", recipe_at(i)->dish).text).data);
        for (int way = 0; way < 50; way++) {
            Pattern grid;
            if (!place(recipe_at(i), way % 5 - 2, way / 5 % 5 - 2, way / 25, grid))
                continue;
            for (int other = 0; other < recipe_count(); other++)
                assert_int_equal(recipe_matches(recipe_at(other), grid), other == i);
        }
    }
}

static Inventory laid_out(const char *cells) {
    Inventory inventory = {0};
    assert_true(cells_lay_out(&inventory, cells, &items, &(Error){""}));
    return inventory;
}

static bool cook(Inventory *inventory, const char *dish, int amount) {
    return inventory_apply(inventory, (Move){INVENTORY_COOK, item_named(&items, dish), 0, amount},
                           &items)
        .changed;
}

TEST(cooking_takes_from_every_cell_as_much_as_the_smallest_allows) {
    Inventory inventory = laid_out("apple:5,golden-apple:3");
    assert_false(cook(&inventory, "apple-pie", 1));
    assert_true(cook(&inventory, "baked-apples", 1));
    assert_int_equal(inventory.cells[0].count, 4);
    assert_true(cook(&inventory, "baked-apples", INT32_MAX));
    assert_int_equal(inventory.cells[0].count, 2);
    assert_int_equal(inventory.spent[GOLDEN], 3);
    assert_int_equal(inventory_supply(&inventory, &items, item_named(&items, "baked-apples")), 3);
    inventory = laid_out("golden-apple,golden-apple");
    assert_false(cook(&inventory, "baked-apples", 1));
}

static bool serve(Inventory *inventory, int date, int order) {
    inventory->made[item_named(&items, recipe_ordered(date, order)->dish)]++;
    return inventory_apply(inventory, (Move){INVENTORY_SERVE, order, date, 0}, &items).changed;
}

TEST(three_orders_of_one_day_plant_a_tree) {
    Inventory inventory = {0};
    assert_false(inventory_allows(&inventory, (Move){INVENTORY_SERVE, 0, DAY, 0}, &items));
    assert_true(serve(&inventory, DAY, 0) && serve(&inventory, DAY, 1));
    assert_false(serve(&inventory, DAY, 1));
    assert_true(serve(&inventory, NEXT_DAY, 2));
    assert_int_equal(inventory.trees, 0);
    assert_true(serve(&inventory, NEXT_DAY, 0) && serve(&inventory, NEXT_DAY, 1));
    assert_int_equal(inventory.trees, 1);
    assert_int_equal(inventory_supply(&inventory, &items, GOLDEN), 51);
}

TEST(the_first_order_needs_apples_only_and_every_dish_is_ordered_in_time) {
    bool ordered[RECIPE_LIMIT] = {false};
    for (int date = 20270101; date < 20270301; date++) {
        for (int i = 0; i < GRID_CELLS; i++)
            if (recipe_ordered(date, 0)->pattern[i])
                assert_string_equal(recipe_ordered(date, 0)->pattern[i], "apple");
        for (int order = 0; order < ORDER_COUNT; order++)
            ordered[recipe_ordered(date, order) - recipe_at(0)] = true;
    }
    for (int i = 0; i < recipe_count(); i++)
        assert_true(ordered[i]);
}

TEST(cells_may_be_typed_loosely_and_a_bad_list_changes_nothing) {
    static const char *const bad[][2] = {
        {"apple,kiwi", "no item “kiwi”"},      {"apple:0", "not “0”"},
        {"apple:1000000", "from 1 to 999999"}, {"apple:2x", "not “2x”"},
        {"pear:30,pear:30", "has 20 left"},    {",,,,,,,,,apple", "only nine"}};
    Inventory clean = laid_out("apple:3,,pear:2");
    Inventory loose = laid_out(" Apple : 3 , , PEAR:2,");
    assert_memory_equal(&clean, &loose, sizeof clean);
    assert_int_equal(clean.cells[2].item, PEAR);
    for (int i = 0; i < COUNT(bad); i++) {
        Error error;
        assert_false(cells_lay_out(&loose, bad[i][0], &items, &error));
        assert_contains(error.text, bad[i][1]);
        assert_memory_equal(&clean, &loose, sizeof clean);
    }
}

TEST(no_dish_is_ordered_two_days_running) {
    int first = calendar_day_number(20260101);
    for (int day = first; day < first + 4000; day++)
        for (int order = 0; order < ORDER_COUNT; order++)
            assert_ptr_not_equal(recipe_ordered(calendar_date(day), order),
                                 recipe_ordered(calendar_date(day + 1), order));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_dish_is_ordered_two_days_running),
        cmocka_unit_test(each_recipe_and_no_other_matches_wherever_it_lies),
        cmocka_unit_test(cooking_takes_from_every_cell_as_much_as_the_smallest_allows),
        cmocka_unit_test(three_orders_of_one_day_plant_a_tree),
        cmocka_unit_test(the_first_order_needs_apples_only_and_every_dish_is_ordered_in_time),
        cmocka_unit_test(cells_may_be_typed_loosely_and_a_bad_list_changes_nothing),
    };
    return cmocka_run_group_tests(tests, stock, NULL);
}
