// Lights Out as the shell sees it: its view, its ending and its prize.
#include "games/game.h"
#include "base/language.h"
#include "games/stage.h"
#include "lights.h"
#include "play/undo.h"

static void view(Scene *scene) {
    Ui *ui = scene->ui;
    const Lights *lights = scene->state;
    Stage stage =
        scene_stage(scene, (BoardShape){LIGHTS_SIDE, LIGHTS_SIDE, .gap = ui_px(ui, THEME_GAP)});
    for (int i = 0; i < LIGHTS_COUNT; i++) {
        Rect cell = grid_cell_at(&stage.grid, i);
        Phrase name = phrase("lamp.%d", i);
        Widget lamp = {name.text, cell, .text = lights->lit[i] ? "1" : "0"};
        if (card(ui, lamp).fired)
            scene_move(scene, (Move){LIGHTS_PRESS, .from = i});
        draw_disc(ui, rect_center(cell), cell.width / 3, lights->lit[i] ? COLOR_GOLD : COLOR_WELL);
    }
    if (scene->ending) // the shell's ending has the panel's room
        return;
    Column rows = stage_begin_panel(scene, stage.panel);
    figure(ui, column_row(&rows, THEME_ROW), "lights.moves", tr("Moves"),
           phrase("%d", lights->moves).text);
    stage_origin(scene, &rows);
    column_end(&rows);
}

static void describe(const Scene *scene, Buffer *json) {
    lights_rules.encode(scene->state, json);
}

static Phrase mode_title(const char *mode) {
    return phrase("%s", mode);
}

static EndDialog end_dialog(const Scene *scene) {
    const Lights *lights = scene->state;
    return (EndDialog){.headline = phrase("%s", tr("All is dark!")),
                       .figure = phrase("%d", lights->moves),
                       .caption = phrase("%s", tr_plural("move", "moves", lights->moves))};
}

static Reward reward(const RewardBasis *earning) {
    bool is_won = lights_rules.standing(earning->state).phase == PHASE_OVER;
    return (Reward){{{"plum", 1}}, .count = is_won};
}

static const Scoring scoring = {
    .title = TRANSLATABLE("Moves"),
    .lowest_wins = true,
    .mode_title = mode_title,
    .end_dialog = end_dialog,
    .reward = reward,
};

const Game lights_game = {
    .name = "lights",
    .title = TRANSLATABLE("Lights Out"),
    .daily = TRANSLATABLE("Today’s lights"),
    .card = "items/golden-apple.png",
    .rules = &lights_rules,
    .undo = &undo_for_free,
    .view = view,
    .describe = describe,
    .scoring = &scoring,
};
