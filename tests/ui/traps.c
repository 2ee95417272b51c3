// What a newcomer to the toolkit would try, and once could not.
#include "../check.h"
#include "toolkit/toolkit.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Ui ui;
static struct {
    Drag drag;
    DragEvent event;
    int count;
    Phrase text;
} screen;

static int open_ui(void **fixture) {
    (void)fixture;
    ui_init(&ui, typesetter_new());
    ui.size = (Size){800, 600};
    return 0;
}

static int close_ui(void **fixture) {
    (void)fixture;
    typesetter_free(ui.typesetter);
    ui_free(&ui);
    return 0;
}

// The places are on the heap, so that the sanitizer sees a read past their end.
static void items_and_field(Ui *same, void *state) {
    (void)same, (void)state;
    DragPlace *places = memory_new((size_t)screen.count * sizeof *places);
    for (int i = 0; i < screen.count; i++) {
        Phrase name = phrase("item.%d", i);
        places[i] = (DragPlace){ui_id(name.text), {100 * i, 0, 100, 50}, .filled = true};
        ui_widget(&ui, &(Widget){name.text, .rect = places[i].rect});
    }
    DragEvent event = drag_update(&ui, &screen.drag, places, screen.count);
    screen.event = event ? event : screen.event;
    FieldEvent typed =
        field(&ui, (Rect){0, 100, 200, 30}, (FieldSpec){"field", .text = screen.text.text});
    if (typed.changed)
        screen.text = phrase("%s", typed.changed);
    free(places);
}

static void send(Input input) {
    passes_run(&ui, items_and_field, NULL, NULL);
    passes_run(&ui, items_and_field, NULL, &input);
}

static void click(int x, int y) {
    send((Input){INPUT_PRESS, .point = {x, y}, .button = BUTTON_LEFT});
    send((Input){INPUT_RELEASE, .point = {x, y}, .button = BUTTON_LEFT});
}

TEST(a_drag_is_cancelled_when_its_list_shrinks) {
    screen.count = 3;
    click(250, 20);
    assert_int_equal(screen.drag.mode, DRAG_CARRIED);
    screen.count = 2;
    send((Input){INPUT_MOTION, .point = {50, 20}});
    assert_true(screen.event == DRAG_CANCELLED && screen.drag.mode == DRAG_NONE);
}

TEST(a_field_without_a_limit_gets_its_spaces_while_the_pointer_is_on_a_drag_source) {
    screen.count = 3;
    click(20, 110);
    send((Input){INPUT_MOTION, .point = {50, 20}});
    send((Input){INPUT_KEY, .key = 'a', .text = "a"});
    send((Input){INPUT_KEY, .key = ' ', .text = " "});
    send((Input){INPUT_KEY, .key = KEY_ENTER});
    assert_string_equal(screen.text.text, "a ");
    assert_int_equal(screen.drag.mode, DRAG_NONE);
}

static void squeezed_view(Ui *in, void *state) {
    (void)state;
    ui_widget(in, &(Widget){"squeezed", .rect = {10, 10, -4, -2}});
}

TEST(a_widget_with_less_than_no_room_has_no_size) {
    passes_run(&ui, squeezed_view, NULL, NULL);
    const WidgetEntry *entry = ui_find(&ui.table, ui_id("squeezed"));
    assert_true(entry && entry->rect.width == 0 && entry->rect.height == 0);
}

static bool matches(const char *keys, int key, unsigned modifiers) {
    return command_match(&(Command){.keys = keys}, &(Input){INPUT_KEY, modifiers, .key = key}) == 0;
}

TEST(every_key_can_be_named) {
    static const char *const names[] = {"Up",  "Right",  "Down",      "Left",   "Enter",
                                        "Esc", "Tab",    "Backspace", "Delete", "Home",
                                        "End", "PageUp", "PageDown",  "Insert"};
    for (int key = KEY_UP; key <= KEY_F12; key++) {
        Phrase name =
            key < KEY_F1 ? phrase("%s", names[key - KEY_UP]) : phrase("F%d", key - KEY_F1 + 1);
        for (int other = KEY_UP; other <= KEY_F12; other++)
            assert_int_equal(matches(name.text, other, 0), other == key);
    }
    assert_true(matches("Shift+Alt+X", 'x', MODIFIER_ALT | MODIFIER_SHIFT) && matches("F", 'f', 0));
    assert_false(matches("Alt+X", 'x', 0) || matches("Comma", '.', 0));
}

static void name_an_unknown_key(void) {
    matches("Ctrl+Pgdn", 'x', 0);
}

static void columns(Ui *same, void *count) {
    for (int i = 0; i < *(int *)count; i++) {
        Phrase name = phrase("column.%d", i);
        Column column = column_begin(same, name.text, (Rect){10 * i, 0, 10, 100}, 1);
        readout(same, column_flex(&column, 10, 500), name.text, "");
        column_end(&column);
    }
}

static void begin_too_many_columns(void) {
    passes_run(&ui, columns, &(int){UI_MEASURE_LIMIT + 1}, NULL);
}

static bool fails_an_assertion(void (*mistake)(void)) {
    int status = 0;
    if (fork() == 0) {
        close(STDERR_FILENO);
        mistake();
        _exit(EXIT_SUCCESS);
    }
    return wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

TEST(many_columns_are_laid_out_alike_and_a_mistake_fails_an_assertion) {
    passes_run(&ui, columns, &(int){UI_MEASURE_LIMIT}, NULL);
    assert_int_equal(ui.table.count, UI_MEASURE_LIMIT);
    for (int i = 0; i < ui.table.count; i++)
        assert_in_range(ui.table.entries[i].rect.height, 80, 100);
    assert_true(text_width(&ui, look_body(&ui), "a") && text_width(&ui, look_strong(&ui), "a"));
    assert_true(fails_an_assertion(begin_too_many_columns));
    assert_true(fails_an_assertion(name_an_unknown_key));
}

static void all_zeroed(Ui *same, void *state) {
    button(same, (Rect){0, 0, 90, 30}, (ButtonSpec){.label = "OK"});
    command_button(same, (Rect){0, 40, 90, 30}, &(Command){.id = "bare"}, (ButtonSpec){0});
    field(same, (Rect){0, 80, 90, 30}, (FieldSpec){.name = "empty"});
    checkbox(same, (Rect){0, 120, 30, 30}, "tick", false);
    assert_int_equal(list(same, (Rect){0, 200, 90, 100}, "list", state, 9, 0).visible_rows, 3);
    assert_int_equal(grid_fit((Rect){0, 0, 90, 60}, 3, 3, (Size){0}, 0).cell.width, 20);
    ui_busy(same);
}

TEST(a_zeroed_option_means_the_usual_and_tab_reaches_a_checkbox) {
    ListState state = {0};
    for (int i = 0; i < 5; i++)
        passes_run(&ui, all_zeroed, &state, i ? &(Input){INPUT_KEY, .key = KEY_TAB} : NULL);
    assert_true(focus_current(&ui) == ui_id("tick") && ui_find(&ui.table, ui_id("OK")));
    assert_true(ui.busy && !ui.animating && ui.deadline == NEVER);
}

TEST(the_toolkit_carries_all_four_arrows) {
    static const char *const arrows[] = {"up", "right", "down", "left"};
    for (int i = 0; i < COUNT(arrows); i++) {
        Image image =
            pictures_image(&ui.pictures, phrase("icons/%s.png", arrows[i]).text, (Size){8, 8});
        assert_non_null(image.pixels);
        image_free(&image);
    }
}

static void three_deletes(Ui *same, void *clicks) {
    for (int i = 0; i < 3; i++)
        ((int *)clicks)[i] +=
            button(same, (Rect){0, 40 * i, 90, 30}, (ButtonSpec){.label = "Delete"});
}

TEST(buttons_with_one_label_and_no_name_fire_alone) {
    int clicks[3] = {0};
    passes_run(&ui, three_deletes, clicks, NULL);
    passes_run(&ui, three_deletes, clicks,
               &(Input){INPUT_PRESS, .point = {9, 50}, .button = BUTTON_LEFT});
    passes_run(&ui, three_deletes, clicks,
               &(Input){INPUT_RELEASE, .point = {9, 50}, .button = BUTTON_LEFT});
    assert_true(clicks[0] == 0 && clicks[1] == 1 && clicks[2] == 0);
    assert_non_null(ui_find(&ui.table, ui_id("Delete")));
}

static void bare_buttons(Ui *same, void *state) {
    (void)state;
    button(same, (Rect){0, 0, 200, 30}, (ButtonSpec){.name = "Only a name"});
    command_button(same, (Rect){0, 40, 200, 30}, &(Command){"go", .title = "Its title"},
                   (ButtonSpec){0});
}

TEST(a_button_with_no_label_shows_its_name_or_its_commands_title) {
    passes_run(&ui, bare_buttons, NULL, NULL);
    Phrase drawn = {""};
    for (int i = 0; i < ui.list.count; i++)
        if (ui.list.entries[i].shape.kind == SHAPE_TEXT)
            drawn =
                phrase_join(drawn.text, buffer_text(&ui.list.strings) + ui.list.entries[i].text);
    assert_string_equal(drawn.text, "Only a name · Its title");
}

static void dialog_with_field(Ui *same, void *state) {
    Phrase *text = state;
    Column rows = dialog_begin(same, ui_window(same), "ask", "Name", 0);
    FieldEvent typed =
        field(same, column_row(&rows, THEME_ROW), (FieldSpec){"name", .text = text->text});
    if (typed.changed)
        *text = phrase("%s", typed.changed);
    dialog_end(&rows);
}

TEST(a_dialogs_only_field_takes_what_is_typed) {
    Phrase text = {""};
    passes_run(&ui, dialog_with_field, &text, NULL);
    passes_run(&ui, dialog_with_field, &text, &(Input){INPUT_KEY, .key = 'a', .text = "a"});
    assert_string_equal(text.text, "a");
}

static void press(View *view, void *state, int key) {
    passes_run(&ui, view, state, NULL);
    passes_run(&ui, view, state, &(Input){INPUT_KEY, .key = key});
}

static void type(View *view, void *state, const char *text) {
    for (; *text; text++) {
        passes_run(&ui, view, state, NULL);
        passes_run(&ui, view, state, &(Input){INPUT_KEY, .key = *text, .text = {*text}});
    }
}

static void digits_only(Ui *same, void *state) {
    Phrase *text = state;
    focus_start_at(same, "number");
    FieldEvent typed =
        field(same, (Rect){0, 0, 200, 30}, (FieldSpec){"number", .text = text->text});
    if (typed.changed && !typed.changed[strspn(typed.changed, "0123456789")])
        *text = phrase("%s", typed.changed);
}

TEST(a_refused_letter_leaves_the_text_and_the_caret_as_they_were) {
    Phrase text = {""};
    type(digits_only, &text, "123x4");
    assert_string_equal(text.text, "1234");
    press(digits_only, &text, KEY_LEFT);
    type(digits_only, &text, "x9");
    assert_string_equal(text.text, "12394");
    text = phrase("55"); // the view's own change is selected
    type(digits_only, &text, "6");
    assert_string_equal(text.text, "6");
}

TEST(a_text_that_the_view_cuts_short_keeps_its_caret) {
    Phrase text = {""};
    for (size_t i = 0; i < sizeof text.text + 3; i++)
        type(dialog_with_field, &text, "a");
    assert_int_equal(strlen(text.text), sizeof text.text - 1);
    press(dialog_with_field, &text, KEY_HOME);
    type(dialog_with_field, &text, "xy");
    assert_true(strlen(text.text) == sizeof text.text - 1 && strncmp(text.text, "xya", 3) == 0);
}

static void two_lists(Ui *same, void *state) {
    ListState *states = state;
    DragPlace place = {ui_id("thing"), {500, 0, 50, 50}, .filled = true};
    ui_widget(same, &(Widget){"thing", .rect = place.rect});
    list(same, (Rect){0, 0, 400, 200}, "upper", &states[0], 60, 0);
    list(same, (Rect){0, 210, 400, 200}, "lower", &states[1], 60, 0);
    drag_update(same, &screen.drag, &place, 1);
}

static void hold_at(ListState *states, int y) {
    passes_run(&ui, two_lists, states, &(Input){INPUT_MOTION, .point = {100, y}});
    for (int i = 0; i < 3; i++) {
        ui.now += SECOND;
        passes_run(&ui, two_lists, states, NULL);
    }
}

TEST(of_two_lists_a_drag_scrolls_only_the_one_at_whose_edge_it_is) {
    ListState states[2] = {0};
    passes_run(&ui, two_lists, states, NULL);
    passes_run(&ui, two_lists, states,
               &(Input){INPUT_PRESS, .point = {510, 10}, .button = BUTTON_LEFT});
    hold_at(states, 300);
    assert_true(screen.drag.mode == DRAG_HELD && states[0].first == 0 && states[1].first == 0);
    hold_at(states, 415);
    assert_true(states[0].first == 0 && states[1].first > 0);
    drag_cancel(&screen.drag);
}

static void question(Ui *same, void *state) {
    int *answers = state;
    Column rows = dialog_begin(same, ui_window(same), "ask", "Sure?", 0);
    answers[0] += button(same, column_row(&rows, 30), (ButtonSpec){.label = "No"});
    answers[1] += button(same, column_row(&rows, 30), (ButtonSpec){"Yes", .primary = true});
    dialog_end(&rows);
}

TEST(enter_presses_the_primary_button_of_a_dialog_without_a_field) {
    int answers[2] = {0};
    press(question, answers, KEY_ENTER);
    assert_true(answers[0] == 0 && answers[1] == 1);
}

static void renamed_column(Ui *same, void *state) {
    (void)state;
    char name[] = "first";
    Column rows = column_begin(same, name, ui_window(same), 0);
    name[0] = 'F';
    for (int i = 0; i < 50; i++)
        column_row(&rows, 100);
    column_end(&rows);
}

TEST(a_columns_name_is_copied) {
    passes_run(&ui, renamed_column, NULL, NULL);
    assert_non_null(ui_find(&ui.table, ui_id("first.page.more")));
}

static void long_word(Ui *same, void *width) {
    draw_fitted(same, (Rect){0, 0, *(int *)width, 100}, look_aligned(look_body(same), ALIGN_CENTER),
                "Апельсиновый джем");
}

TEST(fitted_text_keeps_a_word_whole_where_it_can) {
    passes_run(&ui, long_word, &(int){200}, NULL); // the first pass sets the scale
    TextFormat body = {.size = look_body(&ui).size};
    int least = typesetter_measure(ui.typesetter, &body, "Апельсиновый").width * 9 / 10;
    for (int width = least; width < 2 * least; width++) {
        passes_run(&ui, long_word, &width, NULL);
        TextFormat drawn = ui.list.entries[ui.list.count - 1].shape.format;
        TextFormat one_line = {.size = drawn.size};
        assert_true(drawn.size > 0);
        assert_true(typesetter_measure(ui.typesetter, &one_line, "Апельсиновый").width <=
                    drawn.width);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_drag_is_cancelled_when_its_list_shrinks, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(
            a_field_without_a_limit_gets_its_spaces_while_the_pointer_is_on_a_drag_source, open_ui,
            close_ui),
        cmocka_unit_test_setup_teardown(every_key_can_be_named, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(
            many_columns_are_laid_out_alike_and_a_mistake_fails_an_assertion, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(a_zeroed_option_means_the_usual_and_tab_reaches_a_checkbox,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(the_toolkit_carries_all_four_arrows, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(buttons_with_one_label_and_no_name_fire_alone, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(a_button_with_no_label_shows_its_name_or_its_commands_title,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(a_widget_with_less_than_no_room_has_no_size, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(a_dialogs_only_field_takes_what_is_typed, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(a_refused_letter_leaves_the_text_and_the_caret_as_they_were,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(a_text_that_the_view_cuts_short_keeps_its_caret, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(
            enter_presses_the_primary_button_of_a_dialog_without_a_field, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(fitted_text_keeps_a_word_whole_where_it_can, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(a_columns_name_is_copied, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(
            of_two_lists_a_drag_scrolls_only_the_one_at_whose_edge_it_is, open_ui, close_ui),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
