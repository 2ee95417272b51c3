#include "toolkit/ui/drag.h"

#include "base/language.h"
#include "toolkit/ui/focus.h"
#include "toolkit/ui/internals.h"

#include <stdlib.h>

static int place_of(const DragPlace *places, int count, WidgetId id) {
    for (int i = 0; i < count && id; i++)
        if (places[i].id == id)
            return i;
    return -1;
}

static void lift(Drag *drag, DragMode mode, int origin, unsigned modifiers) {
    *drag = (Drag){.mode = mode, .origin = origin, .modifiers = modifiers};
}

void drag_cancel(Drag *drag) {
    drag->mode = DRAG_NONE;
    drag->armed = false;
    drag->swept_count = 0;
}

static DragEvent finish(Drag *drag, DragEvent event) {
    bool was_lifted = drag->mode != DRAG_NONE;
    drag_cancel(drag);
    return was_lifted ? event : DRAG_NOTHING;
}

static bool is_typing(const Ui *ui) {
    const WidgetEntry *focused = ui_find(&ui->own->last, focus_current(ui));
    return focused && focused->pointer == POINTER_TEXT;
}

WidgetId drag_key_target(const Ui *ui) {
    return ui->focus_shown || is_typing(ui) ? focus_current(ui) : ui->hot;
}

bool drag_can_sweep_from(const Drag *drag, const DragPlace *places, int place) {
    return place >= 0 && place != drag->origin && places[place].takes;
}

static void sweep_over(Drag *drag, int place) {
    for (int i = 0; i < drag->swept_count; i++)
        if (drag->swept[i] == place)
            return;
    if (drag->swept_count < DRAG_SWEEP_LIMIT)
        drag->swept[drag->swept_count++] = place;
}

// A sweep of the left button over one place only is an ordinary drop.
static DragEvent follow_sweep(Ui *ui, Drag *drag, const DragPlace *places, int under) {
    if (under >= 0 && places[under].takes)
        sweep_over(drag, under);
    if (ui->input.kind != INPUT_RELEASE || ui->input.button != drag->sweeper)
        return DRAG_NOTHING;
    if (drag->sweeper == BUTTON_RIGHT || drag->swept_count > 1)
        return DRAG_SWEPT;
    drag->target = drag->swept[0];
    return finish(drag, DRAG_DROPPED);
}

static DragEvent follow_pointer(Ui *ui, Drag *drag, const DragPlace *places, int count) {
    const Input *input = &ui->input;
    int under = place_of(places, count, ui->hot);
    if (input->kind == INPUT_MOTION && drag->mode == DRAG_KEYBOARD && !ui->focus_shown)
        drag->mode = DRAG_CARRIED;
    if (input->kind == INPUT_PRESS && drag->mode != DRAG_NONE) {
        ui->own->right_active = 0; // a click with something in hand is no right-click on the widget
        if (drag->swept_count == 0 && input->button != BUTTON_MIDDLE &&
            drag_can_sweep_from(drag, places, under)) {
            drag->mode = DRAG_CARRIED;
            drag->sweeper = input->button;
            sweep_over(drag, under);
        } else if (input->button == BUTTON_RIGHT && under >= 0) {
            return DRAG_NOTHING;
        }
    }
    if (drag->swept_count > 0)
        return follow_sweep(ui, drag, places, under);
    if (input->kind == INPUT_PRESS) {
        if (input->button != BUTTON_LEFT)
            return finish(drag, DRAG_CANCELLED);
        drag->armed = true;
        drag->press_modifiers = input->modifiers;
        if (drag->mode == DRAG_KEYBOARD)
            drag->mode = DRAG_CARRIED;
    }
    if (!drag->armed && drag->mode != DRAG_HELD)
        return DRAG_NOTHING;
    bool released = input->kind == INPUT_RELEASE;
    int pressed = place_of(places, count, released ? ui->own->released : ui->active);
    bool can_lift = drag->armed && pressed >= 0 && places[pressed].filled;
    int distance = abs(ui->pointer.x - ui->press_point.x) + abs(ui->pointer.y - ui->press_point.y);
    // A finger or a pen slips as it presses. So a press that never leaves its place is a click, and
    // only a press that leaves its place starts a drag while something is being carried.
    bool is_drag =
        drag->mode == DRAG_NONE ? distance > ui_px(ui, THEME_DRAG_DISTANCE) : under != pressed;
    if (can_lift && is_drag)
        lift(drag, DRAG_HELD, pressed, drag->press_modifiers);
    drag->has_left_origin |= drag->mode == DRAG_HELD && under != drag->origin;
    if (!released)
        return DRAG_NOTHING;
    if (drag->mode == DRAG_HELD && !drag->has_left_origin) {
        lift(drag, DRAG_CARRIED, drag->origin, drag->modifiers);
        return DRAG_PICKED;
    }
    if (drag->mode == DRAG_NONE && can_lift) {
        lift(drag, DRAG_CARRIED, pressed, drag->press_modifiers);
        return DRAG_PICKED;
    }
    drag->target = under;
    drag->point = ui->pointer;
    return finish(drag, DRAG_DROPPED);
}

static DragEvent follow_keys(Ui *ui, Drag *drag, const DragPlace *places, int count) {
    const Input *key = &ui->input;
    if (drag->mode != DRAG_NONE && key->key == KEY_ESCAPE) {
        ui_use_key(ui);
        return finish(drag, DRAG_CANCELLED);
    }
    if (drag->mode == DRAG_HELD || drag->swept_count > 0) {
        if (key->key >= KEY_F1 || (key->key && key->modifiers & MODIFIER_CONTROL))
            return finish(drag, DRAG_CANCELLED); // the key is left for its shortcut
        ui_use_key(ui);
        return DRAG_NOTHING;
    }
    int focused = place_of(places, count, drag_key_target(ui));
    focused = focused >= 0 ? focused : place_of(places, count, focus_current(ui));
    if (drag->mode == DRAG_CARRIED && key->key >= KEY_UP && key->key <= KEY_TAB)
        drag->mode = DRAG_KEYBOARD;
    if ((key->key != KEY_ENTER && key->key != ' ') || focused < 0)
        return DRAG_NOTHING;
    focus_move_to(ui, places[focused].id);
    if (drag->mode == DRAG_NONE && !places[focused].filled)
        return DRAG_NOTHING; // the key is left to fire the widget
    ui_use_key(ui);
    ui->focus_shown = true;
    if (key->repeat)
        return DRAG_NOTHING;
    if (drag->mode != DRAG_NONE) {
        drag->target = focused;
        return finish(drag, DRAG_DROPPED);
    }
    lift(drag, DRAG_KEYBOARD, focused, key->modifiers);
    return DRAG_PICKED;
}

DragEvent drag_update(Ui *ui, Drag *drag, const DragPlace *places, int count) {
    // An origin that is not shown may only be on another page.
    bool origin_gone =
        drag->mode != DRAG_NONE &&
        (drag->origin >= count || (places[drag->origin].id && !places[drag->origin].filled));
    for (int i = 0; i < drag->swept_count; i++)
        origin_gone |= drag->swept[i] >= count;
    if (!ui_on_top(ui) || ui->input.kind == INPUT_CANCEL || origin_gone)
        return finish(drag, DRAG_CANCELLED);
    Drag before = *drag;
    DragEvent event = ui->input.kind == INPUT_KEY ? follow_keys(ui, drag, places, count)
                                                  : follow_pointer(ui, drag, places, count);
    if (drag->mode == DRAG_KEYBOARD) {
        drag->target = place_of(places, count, focus_current(ui));
        Rect over = places[drag->target >= 0 ? drag->target : drag->origin].rect;
        drag->point = (Point){over.x + over.width * 5 / 8, over.y + over.height * 3 / 8};
    } else if (drag->mode != DRAG_NONE) {
        drag->target = place_of(places, count, ui->hot);
        drag->point = ui->pointer;
    }
    ui->dragging |= drag->mode != DRAG_NONE;
    if (drag->mode != DRAG_NONE)
        ui_announce(ui, tr("Picked up."));
    // The places may have been drawn already, so a change needs another pass.
    ui->unsettled |= drag->mode != before.mode || drag->target != before.target ||
                     drag->swept_count != before.swept_count;
    return event;
}
