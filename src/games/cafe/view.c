#include "games/cafe/view.h"

#include "base/language.h"
#include "games/speech.h"

enum {
    APPLE_LEAST = 56,
    APPLE_MOST = 170,
    PANEL_UNDER = 208,
    ENDING_UNDER = 280,
    DAY_ENDING_UNDER = 350
};

#define LIFTED_OPACITY 0.3

typedef struct {
    DragPlace places[CAFE_PLACES];
    Response responses[CAFE_PLACES];
    Rect eat;
} Places;

static Stack stack_at(const Scene *scene, int place) {
    return place == CAFE_SOURCE ? (Stack){FRUIT_APPLE, 1}
                                : ((const Cafe *)scene->state)->cells[place];
}

static bool is_in_jar(const Scene *scene, int place) {
    return place != CAFE_SOURCE && ((const Cafe *)scene->state)->jars[place];
}

static Phrase spoken_place(const Scene *scene, int place) {
    Stack stack = stack_at(scene, place);
    if (place == CAFE_SOURCE)
        return phrase("%s", tr("Endless apples"));
    Phrase content = spoken_stack(scene->items, fruit_name(stack.item), stack.count);
    if (is_in_jar(scene, place))
        content = phrase(tr("%s in a jar"), content.text);
    return spoken_cell(place, GRID_SIDE, content.text);
}

static Response add_place(Scene *scene, Places *places, int place, Rect rect, bool lit) {
    Stack stack = stack_at(scene, place);
    bool can_lift = stack.count > 0 && !is_in_jar(scene, place);
    Phrase name = phrase("cell.%d", place);
    Phrase text = stack.count ? phrase("%d", stack.count) : (Phrase){""};
    Phrase spoken = spoken_place(scene, place);
    if (place == CAFE_SOURCE) {
        name = phrase("source.apple");
        text = phrase("%s", item_title_of(scene->items, "apple"));
    }
    Widget widget = {.name = name.text,
                     .spoken = spoken.text,
                     .rect = rect,
                     .text = text.text,
                     .flags = scene->watching ? WIDGET_DISABLED : WIDGET_CLICK_FOCUS,
                     .pointer = can_lift ? POINTER_HAND : POINTER_ARROW};
    widget.flags |= lit ? WIDGET_SELECTED : 0U;
    places->places[place] = (DragPlace){ui_id(name.text), rect, .filled = stack.count > 0};
    return places->responses[place] = ui_widget(scene->ui, &widget);
}

static void draw_hint(Scene *scene, int place, Rect rect) {
    Move hint = cafe_hinted_move(scene);
    if (!hint.verb)
        return;
    if (place == (hint.verb == CAFE_BRING ? CAFE_SOURCE : hint.from)) {
        draw_ring(scene->ui, rect, COLOR_WHITE);
        draw_sign(scene->ui, rect, "hint", COLOR_WHITE);
        ui_announce(scene->ui, phrase(tr("Ringed: %s."), spoken_place(scene, place).text).text);
    } else if (hint.verb != CAFE_EAT && place == hint.to) {
        draw_sign(scene->ui, rect, "flag", COLOR_WHITE);
        ui_announce(scene->ui, phrase(tr("Flag: %s."), spoken_place(scene, place).text).text);
    }
}

// The cells that letting go now would serve from.
static unsigned cells_served_by(const Cafe *foreseen) {
    unsigned cells = 0;
    for (int i = 0; foreseen && i < foreseen->guest_count; i++)
        for (int cell = 0; cell < GRID_CELLS && cafe_just_served(foreseen, i); cell++)
            cells |= (cafe_just_served(foreseen, i)->fruits[cell] ? 1U : 0U) << cell;
    return cells;
}

static void draw_jar(Ui *ui, Rect cell, Stack stack) {
    Rect glass = rect_inset(cell, cell.width / 12);
    Rect lid = rect_cut_top(&glass, cell.height / 10, 0);
    Rect shine = {glass.x + glass.width / 12, glass.y + glass.height / 6, glass.width / 16,
                  glass.height / 2};
    int radius = glass.width / 6;
    draw_picture(ui, rect_square(rect_inset(glass, glass.width / 10)),
                 picture_of(fruit_name(stack.item)).text, 1);
    draw_box(ui, glass, radius, color_faded(COLOR_GLASS, 0.22));
    draw_outline(ui, glass, radius, int_max(1, cell.width / 36), COLOR_GLASS);
    draw_box(ui, shine, shine.width, color_faded(COLOR_WHITE, 0.55));
    draw_box(ui, rect_centered(lid, lid.width * 3 / 4, lid.height), lid.height / 3, COLOR_JAR_LID);
    draw_count(ui, cell, stack.count);
}

static void cells(Scene *scene, Places *places, const Grid *grid) {
    Ui *ui = scene->ui;
    const CafeView *view = scene->view;
    const Drag *drag = &view->grip.drag;
    Cafe room;
    const Cafe *foreseen = cafe_foreseen(scene, &room);
    unsigned serving = cells_served_by(foreseen);
    if (serving)
        ui_announce(ui, tr("Here it would serve a guest."));
    Order wanted = why_not_placement(scene);
    draw_frame(ui, grid->rect, 0);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Rect rect = grid_cell_at(grid, cell);
        Stack stack = stack_at(scene, cell);
        bool serves = serving >> cell & 1;
        bool lifted = grip_has_lifted(&view->grip, cell);
        bool aimed_at = drag->mode != DRAG_NONE && drag->target == cell && !lifted;
        draw_cell(ui, rect, add_place(scene, places, cell, rect, serves),
                  serves || (aimed_at && foreseen));
        if (is_in_jar(scene, cell))
            draw_jar(ui, rect, stack);
        else if (stack.count > 0)
            draw_stack(ui, rect, picture_of(fruit_name(stack.item)).text, stack.count,
                       view->grip.landed[cell], lifted ? LIFTED_OPACITY : 1);
        why_not_draw(scene, &wanted, rect, cell);
        if (serves || (lifted && is_in_jar(scene, cell)))
            draw_ring(ui, rect, COLOR_GOLD);
        if (aimed_at && !foreseen)
            draw_sign(ui, rect, "close", COLOR_RED);
        draw_hint(scene, cell, rect);
    }
}

static void apple(Scene *scene, Places *places, Rect rect) {
    Ui *ui = scene->ui;
    places->eat = grip_make_room_to_eat(ui, &((const CafeView *)scene->view)->grip, &rect);
    Response response = add_place(scene, places, CAFE_SOURCE, rect, false);
    int radius = ui_px(ui, THEME_RADIUS);
    draw_box(ui, rect, radius, response.hovered ? COLOR_CONTROL : COLOR_WELL);
    draw_endless_apple(ui, rect);
    draw_hint(scene, CAFE_SOURCE, rect);
    if (response.focused)
        draw_focus(ui, rect, radius);
}

static void take_input(Scene *scene, const Places *places) {
    CafeView *view = scene->view;
    Drag *drag = &view->grip.drag;
    Gesture gesture = grip_take_input(scene->ui, &view->grip,
                                      (GripPlaces){places->places, places->responses, CAFE_PLACES,
                                                   &cafe_commands[CAFE_KEY_EAT],
                                                   &cafe_commands[CAFE_KEY_CELL], places->eat});
    // A click may hold a jar, but only to eat from it.
    bool holds_jar = drag->mode != DRAG_NONE && is_in_jar(scene, drag->origin);
    if (holds_jar || (gesture.kind == GESTURE_SEND && is_in_jar(scene, gesture.from))) {
        view->tried_jar = true;
        grip_say(&view->grip, tr("The jar has not moved."));
    }
    if (holds_jar && scene->ui->focus_shown)
        drag_cancel(drag);
    Cafe trial = *(const Cafe *)scene->state;
    Move move = cafe_move_between(gesture.from, gesture.to);
    if (gesture.kind == GESTURE_EAT)
        move = (Move){CAFE_EAT, .from = gesture.from};
    bool is_move =
        gesture.kind == GESTURE_EAT || gesture.kind == GESTURE_SEND || gesture.kind == GESTURE_DROP;
    Stack stack = stack_at(scene, gesture.from);
    if (is_move && cafe_apply(&trial, move).changed) {
        scene_move(scene, move);
        grip_report(&view->grip, gesture,
                    spoken_stack(scene->items, fruit_name(stack.item), stack.count).text);
    } else if (gesture.kind == GESTURE_DROP) {
        view->grip.dropped = scene->ui->now;
    }
}

static void draw_grip(Scene *scene, const Places *places, const Grid *grid) {
    const Grip *grip = &((const CafeView *)scene->view)->grip;
    int origin = grip->drag.origin;
    Stack hand = is_in_jar(scene, origin) ? (Stack){0} : stack_at(scene, origin);
    grip_draw(scene->ui, grip, grid, places->places[origin].rect,
              hand.count ? picture_of(fruit_name(hand.item)).text : NULL, hand.count);
}

static Stage lay_out(Scene *scene) {
    BoardShape shape = shape_of_cells(scene->ui);
    shape.panel_height = PANEL_UNDER;
    if (scene->ending)
        shape.panel_height = scene->daily ? DAY_ENDING_UNDER : ENDING_UNDER;
    return scene_stage(scene, shape);
}

int cafe_first_pictures(Scene *scene, NamedPicture *pictures) {
    const Stack *cells = ((const Cafe *)scene->state)->cells;
    guests_lay_out(scene, &scene->area);
    Stage stage = lay_out(scene);
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (cells[cell].count > 0)
            count = name_stack_picture(&stage.grid, picture_of(fruit_name(cells[cell].item)).text,
                                       pictures, count);
    return count;
}

void cafe_view(Scene *scene) {
    Ui *ui = scene->ui;
    cafe_follow(scene);
    GuestLayout layout = guests_lay_out(scene, &scene->area);
    Stage stage = lay_out(scene);
    Places places = {0};
    ui->keep_clear = stage.grid.rect;

    int level = ((const Cafe *)scene->state)->level;
    if (level)
        ui_announce(ui, phrase("%s.", phrase(tr("Level %d"), level).text).text);
    guests_view(scene, &layout);
    cells(scene, &places, &stage.grid);
    if (!rect_is_empty(stage.right))
        apple(scene, &places, panel(ui, stage.right));
    if (!rect_is_empty(stage.panel)) {
        Column rows = stage_begin_panel(scene, stage.panel);
        Rect foot = column_pin(&rows, ui_px(ui, CAFE_BUTTON));
        if (rect_is_empty(stage.right))
            apple(scene, &places, column_head(&rows, APPLE_LEAST, APPLE_MOST));
        else
            column_center(&rows);
        cafe_panel(scene, &rows);
        if (!scene->watching)
            cafe_buttons(scene, foot);
        column_end(&rows);
    }
    if (!scene->watching) {
        focus_start_at(ui, "cell.4");
        take_input(scene, &places);
    }
    draw_grip(scene, &places, &stage.grid);
    guests_draw_serving(scene, &layout, &stage.grid);
}
