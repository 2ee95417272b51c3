#include "games/grip.h"

#include "base/language.h"

#include <string.h>

enum { EAT_WIDTH = 96, EAT_GAP = 6 };

void grip_notice(Grip *grip, const Ui *ui, const Stack *before, const Stack *now) {
    for (int i = 0; i < GRID_CELLS; i++) {
        if (now[i].count > before[i].count || (now[i].item && now[i].item != before[i].item))
            grip->landed[i] = ui->now;
        if ((now[i].count != before[i].count || now[i].item != before[i].item) && !grip->holds_on) {
            drag_cancel(&grip->drag);
            grip->dropped = 0;
        }
    }
    grip->holds_on = false;
}

bool grip_has_lifted(const Grip *grip, int place) {
    return grip->drag.mode != DRAG_NONE && grip->drag.origin == place;
}

static Gesture bite(Ui *ui, Grip *grip, int cell) {
    grip->bitten[cell] = ui->now;
    return (Gesture){GESTURE_EAT, .from = cell};
}

// The Eat button is for a touch screen, or a mouse with one button.
static bool offers_eating(const Grip *grip) {
    const Drag *drag = &grip->drag;
    return drag->mode == DRAG_CARRIED && is_grid_cell(drag->origin) && drag->swept_count == 0;
}

Rect grip_make_room_to_eat(const Ui *ui, const Grip *grip, Rect *source) {
    int height = ui_px(ui, THEME_BUTTON);
    if (!offers_eating(grip))
        return (Rect){0};
    if (2 * source->width < 3 * source->height)
        return rect_cut_bottom(source, height, ui_px(ui, EAT_GAP));
    Rect side = rect_cut_left(source, int_min(ui_px(ui, EAT_WIDTH), source->width * 2 / 5),
                              ui_px(ui, EAT_GAP));
    return rect_centered(side, side.width, height);
}

static Gesture with_empty_hand(Ui *ui, Grip *grip, GripPlaces named) {
    for (int place = 0; place < named.count; place++) {
        bool has_keys = named.places[place].id && named.places[place].id == drag_key_target(ui);
        int cell = has_keys ? command_key(ui, named.send) : -1;
        if (cell >= 0)
            return (Gesture){GESTURE_SEND, place, cell};
        if (is_grid_cell(place) &&
            (named.responses[place].right_fired || (has_keys && command_pressed(ui, named.eat))) &&
            named.places[place].filled)
            return bite(ui, grip, place);
    }
    return (Gesture){0};
}

// A right click on a stack eats one, unless it puts one from the hand onto that stack. So its press
// frees the hand.
static void free_hand_to_eat(const Ui *ui, Drag *drag, GripPlaces named) {
    if (ui->input.kind != INPUT_PRESS || ui->input.button != BUTTON_RIGHT)
        return;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (named.places[cell].filled && ui->hot == named.places[cell].id &&
            !drag_can_sweep_from(drag, named.places, cell))
            drag_cancel(drag);
}

Gesture grip_take_input(Ui *ui, Grip *grip, GripPlaces named) {
    Drag *drag = &grip->drag;
    free_hand_to_eat(ui, drag, named);
    int cell = drag->mode != DRAG_NONE ? command_key(ui, named.send) : -1;
    if (cell >= 0) {
        drag_cancel(drag);
        drag->target = cell;
        return (Gesture){GESTURE_DROP, drag->origin, cell};
    }
    if (offers_eating(grip) && named.places[drag->origin].filled && ui_on_top(ui)) {
        grip->holds_on = button(ui, named.eat_place, (ButtonSpec){"hand.eat", .label = tr("Eat")});
        if (ui->hot == ui_id("hand.eat") && ui->input.kind != INPUT_KEY && !drag->armed) {
            drag->target = drag->origin;
            drag->point = rect_center(named.places[drag->origin].rect);
            ui->dragging = true;
            return grip->holds_on ? bite(ui, grip, drag->origin) : (Gesture){0};
        }
    }
    switch (drag_update(ui, drag, named.places, named.count)) {
    case DRAG_PICKED:
        return (Gesture){GESTURE_PICK, .from = drag->origin};
    case DRAG_SWEPT:
        return (Gesture){GESTURE_SWEEP, .from = drag->origin};
    case DRAG_DROPPED:
        return (Gesture){GESTURE_DROP, drag->origin, drag->target};
    case DRAG_CANCELLED:
        return (Gesture){GESTURE_DROP, drag->origin, -1};
    default:
        return drag->mode == DRAG_NONE ? with_empty_hand(ui, grip, named) : (Gesture){0};
    }
}

void grip_say(Grip *grip, const char *words) {
    // Only a line that differs from the last frame's is announced, so a repeat ends in a space.
    bool is_repeat = strcmp(grip->report.text, words) == 0;
    grip->report = phrase("%s%s", words, is_repeat ? " " : "");
}

void grip_report(Grip *grip, Gesture gesture, const char *stack) {
    int cell = gesture.kind == GESTURE_EAT ? gesture.from : gesture.to;
    int row = cell / GRID_SIDE + 1;
    int column = cell % GRID_SIDE + 1;
    if (gesture.kind == GESTURE_EAT)
        grip_say(grip, phrase(tr("Ate one in row %d, column %d."), row, column).text);
    else if (is_grid_cell(cell))
        grip_say(grip, phrase(tr("%s: now in row %d, column %d."), stack, row, column).text);
}

void grip_draw(Ui *ui, const Grip *grip, const Grid *grid, Rect origin, const char *picture,
               int count) {
    const Drag *drag = &grip->drag;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        draw_crumbs(ui, rect_center(grid_cell_at(grid, cell)), grid->cell.width / 2,
                    grip->bitten[cell]);
    double flown = drag->mode == DRAG_NONE ? ui_progress(ui, grip->dropped, THEME_CALM_MS) : 0;
    if (grip->report.text[0])
        ui_announce(ui, grip->report.text);
    if (drag->mode == DRAG_NONE && grip->dropped && count > 0)
        ui_announce(ui, tr("Put back."));
    if (flown >= 1 || count == 0)
        return;
    Point home = rect_center(origin);
    Point at = {int_between(drag->point.x, home.x, flown),
                int_between(drag->point.y, home.y, flown)};
    Rect place = picture_in_cell(rect_around(at, grid->cell.width, grid->cell.height));
    draw_picture(ui, place, picture, 1 - flown * flown);
    if (drag->mode != DRAG_NONE && count > 1)
        draw_badge(ui, place, (Point){1, 1}, grid->cell.width / 7, phrase("%d", count).text);
}
