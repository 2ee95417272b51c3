// The whole interface with an injected clock and no display. Under random input, repainting only
// the damage must give the very pixels of a full repaint.
#include "whole_app.h"

#include "base/calendar.h"
#include "base/random.h"
#include "toolkit/gfx/canvas.h"
#include "toolkit/ui/internals.h"

#include <cairo.h>

static cairo_surface_t *surfaces[2];
static Canvas *canvases[2]; // one kept up to date, and one wiped before each frame

static void close_canvases(void) {
    for (int i = 0; i < 2 && canvases[i]; i++) {
        canvas_free(canvases[i]);
        cairo_surface_destroy(surfaces[i]);
        canvases[i] = NULL;
    }
}

static int close_window(void **fixture) {
    close_canvases();
    return close_app(fixture);
}

static void use_window(Size size, double scale) {
    close_canvases();
    ui.size = size;
    ui.scale = scale;
    for (int i = 0; i < 2; i++) {
        surfaces[i] = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
        canvases[i] = canvas_new(surfaces[i], ui.typesetter, &ui.pictures);
    }
}

// Returns the number of pixels repainted.
static int64_t frame(Input input, int milliseconds) {
    ui.now += milliseconds * MILLISECOND;
    app_read_clock(&app, ui.now);
    app_tick(&app, ui.now);
    passes_run(&ui, program.view, &app, &input);
    assert_false(ui.unsettled);
    int64_t painted = canvas_paint(canvases[0], ui.size, &ui.list);
    canvas_show(canvases[0]);
    return painted;
}

static void assert_equals_full_repaint(void) {
    Size size = ui.size;
    canvas_paint(canvases[1], size, &(DisplayList){0});
    assert_true(canvas_paint(canvases[1], size, &ui.list) >= (int64_t)size.width * size.height);
    canvas_show(canvases[1]);
    assert_true(memcmp(cairo_image_surface_get_data(surfaces[0]),
                       cairo_image_surface_get_data(surfaces[1]),
                       (size_t)size.width * (size_t)size.height * 4) == 0);
}

static Input random_input(Random *random) {
    static const int keys[] = {KEY_UP,     KEY_DOWN,   KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_TAB,
                               KEY_ESCAPE, KEY_DELETE, KEY_F1,   KEY_F3,    KEY_F4,    KEY_ENTER,
                               'n',        'e',        'b',      'c',       't',       '5'};
    const WidgetTable *table = &ui.table;
    Input input = {INPUT_MOTION, .point = ui.pointer};
    int choice = random_below(random, 10);
    if (choice < 4) {
        Rect rect = table->entries[random_below(random, table->count)].rect;
        input.point.x = rect.x + random_below(random, rect.width + 1);
        input.point.y = rect.y + random_below(random, rect.height + 1);
    } else if (choice < 8) {
        input.kind = ui.left_down ? INPUT_RELEASE : INPUT_PRESS;
        input.button = BUTTON_LEFT;
    } else {
        input = (Input){INPUT_KEY, .key = keys[random_below(random, COUNT(keys))]};
    }
    return input;
}

TEST(incremental_and_full_repaints_are_the_same) {
    static const double scales[] = {1, 1.5, 2};
    Random random = {4};
    for (int i = 0; i < COUNT(scales); i++) {
        use_window((Size){int_round(520 * scales[i]), int_round(410 * scales[i])}, scales[i]);
        frame((Input){0}, 0);
        for (int step = 0; step < 150 * game_count; step++) {
            if (step % 30 == 0) {
                app.launch = (Launch){.has_seed = true};
                app_new_game(&app, step / 150);
            }
            app.preferences.muted = true;
            frame(random_input(&random), random_below(&random, 70));
            assert_equals_full_repaint();
        }
    }
}

static NamedPicture named[FIRST_PICTURE_LIMIT];
static int named_loads[FIRST_PICTURE_LIMIT];

static Image load_and_count(void *state, const char *name, Size size) {
    for (int i = 0; i < COUNT(named); i++)
        named_loads[i] += strcmp(named[i].name.text, name) == 0 &&
                          named[i].size.width == size.width && named[i].size.height == size.height;
    return program.load_picture(state, name, size);
}

// Paints a first frame, with or without preparing its pictures, and checks that each of those that
// the program names is loaded once.
static void assert_named_pictures_load_once(Size size, double scale, bool prepares) {
    use_window(size, scale);
    ui_settle_unit(&ui);
    ui.pictures.load = load_and_count;
    memset(named_loads, 0, sizeof named_loads);
    int count = program.first_pictures(&ui, &app, named);
    assert_int_equal(count, app.menu_open ? game_count : 1);
    for (int i = 0; prepares && i < count; i++)
        canvas_prepare(canvases[0], &named[i]);
    frame((Input){0}, 0);
    for (int i = 0; i < count; i++)
        assert_int_equal(named_loads[i], 1);
}

TEST(the_first_frame_draws_the_pictures_that_were_named_and_finds_them_ready) {
    for (int screen = 0; screen < 2; screen++) {
        for (int prepares = 0; prepares < 2; prepares++) {
            assert_named_pictures_load_once((Size){800, 600}, 1, prepares);
            assert_named_pictures_load_once((Size){480, 900}, 1, prepares);
            assert_named_pictures_load_once((Size){1280, 960}, 2, prepares);
        }
        app_new_game(&app, game_with_album());
    }
}

static bool sleeps_until_tomorrow(void) {
    return ui.deadline > time_now() + calendar_time_left() - SECOND;
}

static Point middle_of(const char *name) {
    const WidgetEntry *entry = ui_find(&ui.table, ui_id(name));
    assert_non_null(entry);
    return rect_center(entry ? entry->rect : (Rect){0});
}

TEST(a_drag_repaints_little_and_a_still_screen_nothing) {
    use_window((Size){800, 600}, 1);
    app_new_game(&app, game_named("inventory"));
    frame((Input){0}, 0);
    frame((Input){INPUT_PRESS, .point = middle_of("source.apple"), .button = BUTTON_LEFT}, 10);
    Point at = middle_of("cell.4");
    frame((Input){INPUT_MOTION, .point = at}, 10);
    at.x += 4;
    assert_in_range(frame((Input){INPUT_MOTION, .point = at}, 10), 1, 150 * 150);
    frame((Input){INPUT_RELEASE, .point = at, .button = BUTTON_LEFT}, 10);
    frame((Input){.kind = INPUT_LEAVE}, 1000);
    assert_int_equal(frame((Input){0}, 1000), 0);
    assert_true(sleeps_until_tomorrow());
}

TEST(a_key_moves_the_tile_in_its_first_frame_and_little_else) {
    use_window((Size){800, 600}, 1);
    app.launch = (Launch){.has_seed = true};
    app_new_game(&app, game_named("puzzle"));
    int tile = 122 * 122;
    // Whatever the shuffle, the gap ends in the top row, from where Up moves a tile.
    for (int i = 0; i < 3; i++)
        frame((Input){INPUT_KEY, .key = KEY_DOWN}, 0);
    frame((Input){INPUT_KEY, .key = KEY_UP}, 0);
    frame((Input){0}, 500);
    assert_in_range(frame((Input){INPUT_KEY, .key = KEY_UP}, 0), tile, 2 * tile);
    assert_in_range(frame((Input){0}, 16), tile, 2 * tile);
}

TEST(the_snake_glides_at_60_frames_and_only_its_ends_are_repainted) {
    use_window((Size){800, 600}, 1);
    app.launch = (Launch){.has_seed = true};
    app_new_game(&app, game_named("snake"));
    frame((Input){0}, 0);
    frame((Input){INPUT_KEY, .key = KEY_ENTER}, 0);
    frame((Input){0}, 125);
    for (int i = 0; i < 24; i++) {
        assert_in_range(ui.deadline - ui.now, 0, SECOND / 60);
        assert_in_range(frame((Input){0}, 16), 1, 8 * 26 * 26);
    }
    frame((Input){INPUT_KEY, .key = KEY_DELETE}, 0);
    frame((Input){0}, 1000);
    assert_true(sleeps_until_tomorrow());
}

TEST(a_long_text_is_drawn_to_its_last_letter) {
    const char *text = "A line that is much wider than its mask at the size of the layout";
    TextFormat format = {.size = 13};
    Size size = typesetter_measure(ui.typesetter, &format, text);
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, size.width, size.height);
    cairo_t *cairo = cairo_create(mask);
    typesetter_draw(ui.typesetter, &format, text, cairo, (Point){0, 0});
    cairo_destroy(cairo);
    cairo_surface_flush(mask);
    int ink = 0;
    const uint8_t *row = cairo_image_surface_get_data(mask);
    for (int y = 0; y < size.height; y++, row += cairo_image_surface_get_stride(mask))
        for (int x = size.width - 4; x < size.width; x++)
            ink += row[x];
    cairo_surface_destroy(mask);
    assert_true(ink > 3 * 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(incremental_and_full_repaints_are_the_same, open_app,
                                        close_app),
        cmocka_unit_test_setup_teardown(a_drag_repaints_little_and_a_still_screen_nothing, open_app,
                                        close_app),
        cmocka_unit_test_setup_teardown(a_key_moves_the_tile_in_its_first_frame_and_little_else,
                                        open_app, close_window),
        cmocka_unit_test_setup_teardown(
            the_snake_glides_at_60_frames_and_only_its_ends_are_repainted, open_app, close_window),
        cmocka_unit_test_setup_teardown(
            the_first_frame_draws_the_pictures_that_were_named_and_finds_them_ready, open_app,
            close_app),
        cmocka_unit_test_setup_teardown(a_long_text_is_drawn_to_its_last_letter, open_app,
                                        close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
