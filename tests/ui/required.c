// The inventory's required rules, held against its extras with the real widgets: whatever harmless
// things came before, a drag moves the whole stack and a right click eats exactly one.
#include "whole_app.h"

#include "base/random.h"
#include "games/inventory/inventory.h"
#include "toolkit/ui/internals.h"

static Random dice;
static Point pointer;
static uint32_t server_time;
static Buffer story; // what has been done, for the message of a failure

static void give(Input input) {
    int milliseconds = random_below(&dice, 2) ? 20 : 450; // within a double-click, or beyond it
    ui.now += milliseconds * MILLISECOND;
    input.time = server_time += (uint32_t)milliseconds;
    input.point = pointer;
    passes_run(&ui, program.view, &app, &input);
}

static void point_at(Point point) {
    pointer = point;
    give((Input){.kind = INPUT_MOTION});
}

static Point middle_of(const char *name) {
    const WidgetEntry *entry = ui_find(&ui.table, ui_id(name));
    assert_non_null(entry);
    return rect_center(entry->rect);
}

static Point cell(int index) {
    return middle_of(phrase("cell.%d", index).text);
}

static void glide_to(Point to) {
    Point from = pointer;
    int steps = 1 + random_below(&dice, 4);
    for (int i = 1; i <= steps; i++)
        point_at((Point){int_between(from.x, to.x, (double)i / steps),
                         int_between(from.y, to.y, (double)i / steps)});
}

static void slip(void) {
    point_at(
        (Point){pointer.x + random_below(&dice, 17) - 8, pointer.y + random_below(&dice, 17) - 8});
}

static void click(Point at, Button button, bool slips) {
    glide_to(at);
    give((Input){INPUT_PRESS, .button = button});
    if (slips)
        slip();
    give((Input){INPUT_RELEASE, .button = button});
}

static void lift(Point from, Point to) {
    glide_to(from);
    give((Input){INPUT_PRESS, .button = BUTTON_LEFT});
    glide_to(to);
}

static void let_go(void) {
    give((Input){INPUT_RELEASE, .button = BUTTON_LEFT});
}

static void do_something_harmless(int stack) {
    int kind = random_below(&dice, 8);
    Point elsewhere = cell((stack + 1 + random_below(&dice, GRID_CELLS - 1)) % GRID_CELLS);
    buffer_print(&story, " %d", kind);
    if (kind <= 2) {
        click(cell(stack), BUTTON_LEFT, kind == 2);
    } else if (kind == 3) {
        glide_to(random_below(&dice, 2) ? elsewhere : middle_of("source.apple"));
    } else if (kind == 4) {
        give((Input){INPUT_KEY, .key = KEY_TAB});
    } else if (kind == 5) {
        lift(cell(stack), elsewhere);
        give((Input){INPUT_KEY, .key = KEY_ESCAPE});
        let_go();
    } else {
        lift(cell(stack), elsewhere);
        glide_to(kind == 6 ? cell(stack) : (Point){1, 1});
        let_go();
    }
}

static void assert_counts(const int *expected) {
    const Inventory *inventory = app_slot(&app)->play.state;
    for (int i = 0; i < GRID_CELLS; i++)
        if (inventory->cells[i].count != expected[i])
            fail_msg("cell %d has %d, not %d, after%s", i, inventory->cells[i].count, expected[i],
                     buffer_text(&story));
}

// Takes all that is in the grid away, and fills it at random. Returns a cell that has a stack.
static int fill_grid(int *counts) {
    Play *play = &app_slot(&app)->play;
    int apple = item_named(play->items, "apple");
    int stack = random_below(&dice, GRID_CELLS);
    play_start(play, &(Setup){0});
    give((Input){.kind = INPUT_CANCEL});
    for (int i = 0; i < GRID_CELLS; i++) {
        counts[i] = i == stack || random_below(&dice, 3) == 0 ? 1 + random_below(&dice, 9) : 0;
        if (counts[i])
            play_move(play, (Move){INVENTORY_TAKE, apple, i, counts[i]});
    }
    point_at((Point){1, 1});
    return stack;
}

TEST(a_drag_moves_the_whole_stack_and_a_right_click_eats_one) {
    dice = (Random){50};
    ui.size = (Size){800, 600};
    app_new_game(&app, game_named("inventory"));
    for (int trial = 0; trial < 1000 / THINNING; trial++) {
        int counts[GRID_CELLS];
        int stack = fill_grid(counts);
        buffer_clear(&story);
        for (int left = random_below(&dice, 5); left > 0; left--)
            do_something_harmless(stack);
        assert_counts(counts);
        if (trial % 2) {
            buffer_add_text(&story, " and a right click");
            click(cell(stack), BUTTON_RIGHT, random_below(&dice, 2));
            counts[stack]--;
        } else {
            int target = (stack + 1 + random_below(&dice, GRID_CELLS - 1)) % GRID_CELLS;
            buffer_add_text(&story, " and a drag");
            lift(cell(stack), cell(target));
            let_go();
            counts[target] += counts[stack];
            counts[stack] = 0;
        }
        assert_counts(counts);
        assert_false(ui.dragging);
    }
    buffer_free(&story);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_drag_moves_the_whole_stack_and_a_right_click_eats_one,
                                        open_app, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
