// The whole screen of a window whose save is held by another Orchard. It takes no moves, so that
// play never splits into two saves unless the player asks for that.
#include "shell/screens/screens.h"

// The lock gives no sign when it goes, so it is looked at this often.
#define LOOK_AGAIN (250 * MILLISECOND)

enum { WIDTH = 460 };

// Loads the save afresh, and follows the command line unless another window has got there first.
static void begin(App *app, StoreMode mode) {
    app_reload(app, mode);
    if (!app->is_waiting)
        request_follow_first(app);
}

bool waiting_update(App *app) {
    if (!app->is_waiting || store_is_held_by_another(app->session.store))
        return false;
    begin(app, STORE_WAIT);
    return true;
}

void waiting_view(App *app) {
    Ui *ui = app->ui;
    Rect ground = ui_window(ui);
    landscape(ui, rect_cut_bottom(&ground, ground.height / 3, 0));
    Column rows = dialog_begin(ui, ui_window(ui), "wait", tr("Orchard is already running"), WIDTH);
    focus_start_at(ui, "wait.exit");
    const char *why = tr("Another Orchard is using your save. It may be suspended, older, or on "
                         "another display. Close it, and this window goes on by itself.");
    column_text(&rows, "wait.text", look_body(ui), why);
    ui_announce(ui, why);
    column_row(&rows, 2);
    column_text(&rows, "wait.warning", look_small(ui),
                tr("If you play anyway, that goes into a separate save. The two cannot be merged: "
                   "later you choose which one to go on with."));
    column_row(&rows, 2);
    Rect foot = column_row(&rows, THEME_BUTTON);
    bool exits = button(ui, rect_column(foot, 0, 2, rows.gap),
                        (ButtonSpec){"wait.exit", tr("Exit"), .primary = true});
    bool plays = button(ui, rect_column(foot, 1, 2, rows.gap),
                        (ButtonSpec){"wait.anyway", .label = tr("Play anyway")});
    if (dialog_end(&rows) || exits || command_pressed(ui, &common_commands[COMMON_QUIT]))
        ui->wants_quit = true;
    if (plays) {
        ui_use_click(ui);
        begin(app, STORE_PLAY);
    }
    ui_wake_at(ui, ui->now + LOOK_AGAIN);
}
