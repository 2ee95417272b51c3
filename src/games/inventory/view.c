#include "games/inventory/view.h"

#include "base/calendar.h"
#include "base/language.h"

enum { APPLE_LEAST = 52, APPLE_MOST = 230, STOVE_LEAST = 50, STOVE_MOST = 76, GROWING_MS = 700 };
enum { TITLE = 24, ORDER_LEAST = 52, ORDER_MOST = 84, SERVE = 22, GAP = 5 };

static void cook_button(Scene *scene, Rect place, const Recipe *recipe, ButtonSpec spec) {
    Ui *ui = scene->ui;
    Phrase tooltip = phrase(tr("%s; with Shift, as many as there can be"),
                            item_title_of(scene->items, recipe->dish));
    spec.tooltip = tooltip.text;
    if (command_button(ui, place, &inventory_commands[KEY_FOR_COOK], spec) ||
        command_pressed(ui, &inventory_commands[KEY_FOR_COOK_ALL])) {
        int amount = ui->input.modifiers & MODIFIER_SHIFT ? STACK_LIMIT : 1;
        scene_move(scene, (Move){INVENTORY_COOK, .from = item_named(scene->items, recipe->dish),
                                 .amount = amount});
        ((InventoryView *)scene->view)->cooked = ui->now;
    }
}

static void ready_dish(Scene *scene, Rect row, const Recipe *recipe) {
    Ui *ui = scene->ui;
    const char *title = item_title_of(scene->items, recipe->dish);
    Rect picture = rect_cut_left(&row, int_min(row.height, row.width / 3), ui_px(ui, GAP));
    ui_widget(ui, &(Widget){.name = "kitchen.dish",
                            .rect = picture,
                            .text = title,
                            .tooltip = title,
                            .flags = WIDGET_MOUSE_ONLY});
    draw_picture(ui, rect_square(picture), picture_of(recipe->dish).text, 1);
    cook_button(scene, rect_centered(row, row.width, ui_px(ui, THEME_BUTTON + 4)), recipe,
                (ButtonSpec){.label = tr("Cook"), .primary = true});
}

// While the chosen dish is being built, another that happens to stand is only mentioned.
static void stove(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    const Recipe *ready = view->refusal.text[0] ? NULL : kitchen_recipe(scene);
    Guidance step = kitchen_next_step(scene);
    if (view->just_cooked)
        ui_announce(
            ui,
            phrase(tr("Cooked: %s."), item_title_of(scene->items, view->just_cooked->dish)).text);
    if (ready && (!view->chosen || view->chosen == ready)) {
        ui_announce(ui, guidance_spoken(&step));
        ready_dish(scene, row, ready);
        return;
    }
    if (ready) {
        Phrase words = phrase(tr("Cook: %s"), item_title_of(scene->items, ready->dish));
        cook_button(scene, rect_cut_bottom(&row, ui_px(ui, TITLE), 0), ready,
                    (ButtonSpec){.label = words.text, .quiet = true, .ink = COLOR_TEXT_SOFT});
    } else {
        ui_widget(ui, &(Widget){"kitchen.cook", row, tr("Cook"), .flags = WIDGET_DISABLED,
                                .pointer = POINTER_HAND});
    }
    Look look = look_aligned(look_body(ui), ALIGN_CENTER);
    guidance_label(ui, row, "kitchen.step",
                   view->refusal.text[0] ? look_colored(look, COLOR_GOLD) : look, step);
    if (view->chosen && !ready)
        ui_announce(ui, kitchen_missing(scene).text);
}

// Once an order's dish is there, its whole card serves it, and says so at its foot.
static void order_card(Scene *scene, Places *places, Rect rect, int order) {
    Ui *ui = scene->ui;
    Phrase name = phrase("order.%d.serve", order);
    if (!kitchen_can_serve(scene, order)) {
        readout(ui, rect, name.text, tr("Serve"));
        inventory_show_place(scene, places, PLACE_ORDERS + order, rect);
        return;
    }
    Rect foot = rect_cut_bottom(&rect, ui_px(ui, SERVE), 0);
    draw_box(ui, rect_union(rect, foot), ui_px(ui, THEME_RADIUS), COLOR_GOLD);
    inventory_show_place(scene, places, PLACE_ORDERS + order, rect);
    draw_text(ui, rect_inset(foot, ui_px(ui, 2)),
              look_colored(look_aligned(look_strong(ui), ALIGN_CENTER), COLOR_INK), tr("Serve"));
    if (ui_widget(ui, &(Widget){.name = name.text,
                                .rect = foot,
                                .text = tr("Serve"),
                                .flags = WIDGET_MOUSE_ONLY,
                                .pointer = POINTER_HAND})
            .fired)
        scene_move(scene, kitchen_serve_move(scene, order));
}

static void orders(Scene *scene, Places *places, Rect rect) {
    Ui *ui = scene->ui;
    Rect title = rect_cut_top(&rect, ui_px(ui, TITLE), ui_px(ui, 2));
    if (command_button(ui, rect_cut_right(&title, ui_px(ui, THEME_ROW), 0),
                       &inventory_commands[KEY_FOR_BOOK], (ButtonSpec){.quiet = true}))
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
    label(ui, title, "kitchen.orders", look_small(ui),
          phrase(tr("Orders until %s"), calendar_turning_time().text).text);
    for (int order = 0; order < ORDER_COUNT; order++)
        order_card(scene, places, rect_column(rect, order, ORDER_COUNT, ui_px(ui, GAP)), order);
}

// A reward stands over the grid until it has been seen, or the next thing is done. This draws its
// sheet and its words, and returns the room for its picture; that is empty once it has gone.
static Rect reward_sheet(Scene *scene, Rect board, Micros began, const char *words) {
    Ui *ui = scene->ui;
    Micros leaves = began + 4 * SECOND;
    if (!began || ui->now >= leaves ||
        ((const InventoryView *)scene->view)->grip.drag.mode != DRAG_NONE)
        return (Rect){0};
    ui_wake_at(ui, leaves);
    Rect place = rect_inset(board, board.width / 12);
    draw_raised(ui, place);
    place = rect_inset(place, ui_px(ui, THEME_MARGIN));
    label_fitted(ui, rect_cut_bottom(&place, int_max(place.height / 4, ui_px(ui, 60)), 0),
                 "kitchen.reward", look_aligned(look_strong(ui), ALIGN_CENTER), words);
    ui_announce(ui, words);
    return place;
}

static void whole_book(Scene *scene, Rect board) {
    enum { ACROSS = 4 };
    Ui *ui = scene->ui;
    Micros began = ((const InventoryView *)scene->view)->completed;
    Rect place = reward_sheet(scene, board, began, tr("You have cooked every dish in the book!"));
    if (rect_is_empty(place))
        return;
    Grid grid = grid_fit(place, ACROSS, (recipe_count() + ACROSS - 1) / ACROSS, (Size){1, 1}, 0);
    double shown = recipe_count() * ui_progress(ui, began, GROWING_MS);
    for (int i = 0; i < shown; i++)
        draw_picture(ui, grid_cell_at(&grid, i), picture_of(recipe_at(i)->dish).text, 1);
    draw_crumbs(ui, rect_center(place), place.width * 2 / 3, began);
}

static void new_tree(Scene *scene, Rect board) {
    Ui *ui = scene->ui;
    const InventoryView *view = scene->view;
    Rect place = reward_sheet(scene, board, view->planted,
                              tr("A new tree for your orchard, and a golden apple!"));
    if (rect_is_empty(place))
        return;
    double grown = ui_progress(ui, view->planted, GROWING_MS);
    Rect tree = rect_square(place);
    Rect apple = {place.x + place.width - tree.width * 2 / 5, tree.y + tree.height * 3 / 5,
                  tree.width * 2 / 5, tree.width * 2 / 5};
    int trees = ((const Inventory *)scene->state)->trees;
    tree.x -= (place.width - tree.width) / 3;
    draw_piece(ui, tree, rect_moved(tree, 0, int_between(tree.height, 0, grown)),
               orchard_tree_picture(trees - 1).text, 0, 1);
    draw_picture(ui, rect_moved(apple, 0, int_between(-tree.height / 2, 0, grown)),
                 picture_of("golden-apple").text, grown);
    draw_crumbs(ui, rect_center(tree), tree.width * 2 / 3,
                view->planted + GROWING_MS * MILLISECOND / 2);
}

static void side_panel(Scene *scene, Places *places, Stage stage) {
    Column rows = stage_begin_panel(scene, stage.panel);
    column_center(&rows);
    Rect apple = rect_is_empty(stage.right) ? column_head(&rows, APPLE_LEAST, APPLE_MOST)
                                            : panel(scene->ui, stage.right);
    places->eat =
        grip_make_room_to_eat(scene->ui, &((const InventoryView *)scene->view)->grip, &apple);
    inventory_show_place(scene, places, PLACE_SOURCES + item_named(scene->items, "apple"), apple);
    bool is_under = !rect_is_empty(stage.right); // under the board, the panel has room to fill
    stove(scene, column_flex(&rows, STOVE_LEAST, is_under ? 2 * STOVE_MOST : STOVE_MOST));
    orders(
        scene, places,
        column_flex(&rows, TITLE + ORDER_LEAST, TITLE + (is_under ? 3 * ORDER_MOST : ORDER_MOST)));
    column_end(&rows);
}

// The source's apple is named at its largest, which it is unless the window is low.
int inventory_first_pictures(Scene *scene, NamedPicture *pictures) {
    const Stack *cells = ((const Inventory *)scene->state)->cells;
    basket_lay_out(scene, &scene->area);
    Stage stage = scene_stage(scene, shape_of_cells(scene->ui));
    int apple = ui_px(scene->ui, APPLE_MOST) - 2 * ui_px(scene->ui, THEME_GAP);
    int count = 0;
    pictures[count++] = (NamedPicture){picture_of("apple"), {apple, apple}};
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (cells[cell].count > 0)
            count = name_stack_picture(&stage.grid, scene->items->by_id[cells[cell].item].picture,
                                       pictures, count);
    return count;
}

void inventory_view(Scene *scene) {
    Ui *ui = scene->ui;
    hand_notice_changes(scene);
    Rect basket = basket_lay_out(scene, &scene->area);
    Stage stage = scene_stage(scene, shape_of_cells(ui));
    const Recipe *ready = kitchen_recipe(scene);
    Places places = {.grid = stage.grid,
                     .cooking = ready ? inventory_cells_for(scene->state, scene->items, ready) : 0};
    ui->keep_clear = stage.grid.rect;

    draw_frame(ui, stage.grid.rect, 0);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        inventory_show_place(scene, &places, cell, grid_cell_at(&stage.grid, cell));
    side_panel(scene, &places, stage);
    basket_view(scene, &places, basket);
    focus_start_at(ui, "source.apple");
    hand_act(scene, &places);
    basket_buttons(scene, basket); // their keys do nothing during a drag, which has taken them
    new_tree(scene, stage.grid.rect);
    whole_book(scene, stage.grid.rect);
    inventory_draw_floating(scene, &places);
}
