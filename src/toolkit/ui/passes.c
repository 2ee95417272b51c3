#include "toolkit/ui/passes.h"

#include "toolkit/ui/draw.h"
#include "toolkit/ui/focus.h"
#include "toolkit/ui/internals.h"
#include "toolkit/ui/tooltip.h"

// The view runs at most this often for one input. That is enough for a key to fire a button that
// opens a layer under the pointer, and for the layer's columns to measure themselves.
enum { PASS_LIMIT = 10 };

static void run_one(Ui *ui, View *view, void *state, const Input *input) {
    ui_begin(ui, input);
    draw_box(ui, ui_window(ui), 0, COLOR_BACKGROUND);
    view(ui, state);
    tooltip(ui);
    focus_take_key(ui);
    ui_end(ui);
}

// Motions of the pointer and releases of keys are many, and seldom change anything, so they get no
// second pass. A view that does act on one sets `unsettled` itself.
static bool may_change_state(const Input *input) {
    return input && input->kind != INPUT_MOTION && input->kind != INPUT_KEY_UP;
}

void passes_run(Ui *ui, View *view, void *state, const Input *input) {
    run_one(ui, view, state, input);
    bool again = ui->unsettled || may_change_state(input);
    for (int pass = 1; again && pass < PASS_LIMIT; pass++) {
        bool fires = ui->own->fire_next != 0;
        run_one(ui, view, state, NULL);
        again = ui->unsettled || fires;
    }
}
