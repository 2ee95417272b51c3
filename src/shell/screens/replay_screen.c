// A game played again at the player's own pace, in the game's own view under a bar of controls.
#include "shell/screens/screens.h"

#include <stdlib.h>

#define LEAD_IN (300 * MILLISECOND)

static const char *const speed_names[] = {"⅛×", "¼×", "½×", "1×", "2×", "4×", "8×"};
enum { USUAL_SPEED = 3, NOTICE = 54 };

typedef struct {
    const Game *game;
    Scene scene; // the scene at the end of the game
    Transcript transcript;
    Playback playback;
    void *view;
    int speed;
    Micros clock;      // the replayed game's own time
    Micros clock_read; // when `clock` was last advanced; 0 while the replay is paused
} Replay;

static void set_running(Replay *replay, bool running, Micros now) {
    if (running && playback_is_over(&replay->playback)) {
        playback_seek(&replay->playback, 0);
        replay->clock = -LEAD_IN;
    }
    replay->clock_read = running ? now : 0;
}

static void stop_here(Replay *replay) {
    replay->clock_read = 0;
    replay->clock = int_max(0, playback_last_ms(&replay->playback)) * MILLISECOND;
}

static void advance(App *app, Replay *replay) {
    Ui *ui = app->ui;
    Playback *playback = &replay->playback;
    if (!replay->clock_read)
        return;
    Micros rate = 1 << replay->speed; // in eighths
    replay->clock += time_earlier(ui->now - replay->clock_read, 2 * SECOND) * rate / 8;
    replay->clock_read = ui->now;
    Outcome last = {0};
    while (!playback_is_over(playback) && playback_next_ms(playback) * MILLISECOND <= replay->clock)
        last = playback_step(playback);
    app_sound(app, last.cue);
    if (playback_is_over(playback))
        stop_here(replay);
    else
        ui_animate(ui);
}

static Scene scene_of(const Replay *replay) {
    Scene scene = replay->scene;
    const Playback *playback = &replay->playback;
    int last = playback_last_ms(playback);
    scene.state = playback->state;
    scene.made = playback->made;
    if (replay->transcript.untimed) // only the whole time is known
        scene.elapsed = scene.elapsed * playback->made / int_max(1, replay->transcript.count);
    else
        scene.elapsed = replay->clock > 0 ? replay->clock : 0;
    Micros tick = rules_standing(scene.rules, scene.state).tick;
    if (tick && replay->clock_read && last >= 0)
        scene.tick_progress =
            (double)time_earlier(tick, replay->clock - last * MILLISECOND) / (double)tick;
    return scene;
}

static void transport(Ui *ui, Replay *replay, Rect row) {
    Playback *playback = &replay->playback;
    int gap = ui_px(ui, 5);
    bool running = replay->clock_read;
    int made = playback->made;
    if (command_button(ui, rect_cut_left(&row, row.height, gap),
                       &common_commands[COMMON_REPLAY_BACK], (ButtonSpec){.disabled = made == 0}))
        playback_step_back(playback);
    if (command_button(ui, rect_cut_left(&row, row.height, gap),
                       &common_commands[COMMON_REPLAY_PAUSE],
                       (ButtonSpec){.icon = running ? "pause" : "play", .primary = true})) {
        set_running(replay, !running, ui->now);
        made = playback->made;
    }
    if (command_button(ui, rect_cut_left(&row, row.height, gap), &common_commands[COMMON_REPLAY_ON],
                       (ButtonSpec){.disabled = playback_is_over(playback)}))
        playback_step(playback);
    replay->speed += stepper(ui, rect_cut_right(&row, ui_px(ui, 118), gap), "replay.speed",
                             speed_names[replay->speed], replay->speed == 0,
                             replay->speed == COUNT(speed_names) - 1);
    playback_seek(playback,
                  slider(ui, row, "replay.seek", playback->made, replay->transcript.count));
    if (playback->made != made) {
        stop_here(replay);
        ui->unsettled = true;
    }
}

static void view(App *app, void *state, Rect whole) {
    Ui *ui = app->ui;
    Replay *replay = state;
    draw_box(ui, whole, 0, COLOR_BACKGROUND);
    ui_modal(ui, "replay");
    advance(app, replay);
    Scene scene = scene_of(replay);
    scene.area = rect_inset(whole, ui_px(ui, THEME_MARGIN));
    Rect bar_rect = rect_cut_top(&scene.area, ui_px(ui, THEME_BUTTON), ui_px(ui, THEME_MARGIN - 2));
    ButtonSpec back = {"replay.back", bar_rect.width > ui_px(ui, 600) ? tr("Back") : NULL,
                       .icon = "left"};
    bool closed = command_button(
        ui, rect_cut_left(&bar_rect, button_width(ui, back), ui_px(ui, THEME_MARGIN)),
        &dialog_close, back);
    transport(ui, replay, bar_rect);
    focus_start_at(ui, "replay.pause");
    replay->game->view(&scene);
    // Over the top of the panel.
    app->notice_room = rect_cut_top(&scene.ending_room, ui_px(ui, NOTICE), 0);
    for (int i = 0; i < scene.ask_count; i++) {
        if (scene.asks[i].kind == ASK_SEEK) {
            playback_seek(&replay->playback, scene.asks[i].value);
            stop_here(replay);
        }
        ui->unsettled = true;
    }
    if (closed)
        app_close_overlay(app);
}

static void release(void *state) {
    Replay *replay = state;
    if (replay->game->release_view)
        replay->game->release_view(replay->view);
    free(replay->view);
    playback_free(&replay->playback);
    transcript_free(&replay->transcript);
}

static void describe(App *app, void *state, Buffer *json) {
    (void)app;
    Scene scene = scene_of(state);
    scene_describe(((Replay *)state)->game, &scene, "replay", json);
}

void replay_show(App *app, const Game *game, const Scene *scene) {
    static const Overlay overlay = {
        .name = "replay",
        .state_size = sizeof(Replay),
        .view = view,
        .is_screen = true,
        .hides_game = true,
        .release = release,
        .describe = describe,
    };
    Replay *replay = app_show(app, &overlay);
    *replay = (Replay){
        .game = game,
        .scene = *scene,
        .transcript = transcript_copy(scene->transcript),
        .view = memory_new(game->view_size),
        .speed = USUAL_SPEED,
        .clock = -LEAD_IN,
        .clock_read = scene->studying ? 0 : app->ui->now,
    };
    transcript_pace(&replay->transcript, game->rules);
    replay->playback = playback_new(game->rules, &replay->transcript, scene->items);
    replay->scene.transcript = &replay->transcript;
    replay->scene.view = replay->view;
    replay->scene.ghost = NULL;
    replay->scene.watching = true;
}
