// The game's own view, shown under a bar of the replay's controls.
#include "shell/screens/screens.h"

#include "ui/button.h"
#include "ui/focus.h"

static void draw_progress(Ui *ui, Rect rect, const Replay *replay) {
    Rect track = rect_centered(rect, rect.width, ui_px(ui, 6));
    size_t length = replay->moves.verbs.size;
    draw_box(ui, track, track.height, COLOR_CONTROL);
    track.width = int_between(0, track.width, length ? (double)replay->made / (double)length : 1);
    draw_box(ui, track, track.height, COLOR_GOLD);
}

void replay_screen(App *app, Rect bar_rect, Rect area) {
    Ui *ui = &app->ui;
    Replay *replay = &app->replay;
    Scene scene = app_scene(app, &replay->play);
    scene.area = area;
    scene.watching = true;
    replay->play.game->view(&scene);

    ui_modal(ui, "replay");
    focus_start_at(ui, "replay.pause");
    int gap = ui_px(ui, THEME_GAP);
    ButtonSpec back = {"replay.back", tr("Records"), "left", .tooltip = tr("Close (Esc)")};
    bool closed = button(ui, rect_cut_left(&bar_rect, button_width(ui, back), gap), back);
    bool running = replay_is_running(replay);
    ui->animating |= running;
    if (button(ui, rect_cut_left(&bar_rect, bar_rect.height, gap),
               (ButtonSpec){"replay.pause", .icon = running ? "pause" : "play",
                            .tooltip = running ? tr("Pause (Space)") : tr("Play (Space)"),
                            .primary = true}) ||
        ui_key_once(ui, ' ', 0))
        replay_set_running(replay, !running, ui->now);
    int step = stepper(ui, rect_cut_right(&bar_rect, ui_px(ui, 130), gap), "replay.speed",
                       phrase("%d×", replay->speed).text, replay->speed == 1,
                       replay->speed == REPLAY_SPEED_LIMIT);
    if (step)
        replay->speed = step > 0 ? replay->speed * 2 : replay->speed / 2;
    draw_progress(ui, bar_rect, replay);
    if (closed || ui_key_once(ui, KEY_ESCAPE, 0))
        app_show(app, OVERLAY_RECORDS);
}
