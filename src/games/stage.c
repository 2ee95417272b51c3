#include "games/stage.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/common.h"
#include "games/days.h"

#include <inttypes.h>

enum { PANEL_NARROW = 156, PANEL_WIDE = 250, PANEL_WIDEST = 320 };

// Heights of the panel: beside the board, and under it, where a wide one has several columns.
enum { BESIDE = 520, UNDER = 330, UNDER_WIDE = 250, WIDE = 620, ENDING = 400, ENDING_WIDTH = 420 };

static Grid fit_board(const Ui *ui, Rect room, BoardShape shape) {
    return grid_fit(rect_inset(room, ui_px(ui, FRAME_WIDTH)), shape.columns, shape.rows,
                    shape.cell_shape, shape.gap);
}

static Stage side_by_side(const Scene *scene, BoardShape shape, int panel_width) {
    const Ui *ui = scene->ui;
    Rect area = scene->area;
    int frame = ui_px(ui, FRAME_WIDTH);
    int gap = ui_px(ui, THEME_MARGIN);
    Rect room = area;
    rect_cut_right(&room, panel_width, gap);
    Grid grid = fit_board(ui, room, shape);
    Rect board = rect_inset(grid.rect, -frame);
    int height = int_min(area.height, int_max(board.height, ui_px(ui, BESIDE)));
    Rect both = rect_centered(area, board.width + gap + panel_width, height);
    grid.rect.x = both.x + frame;
    return (Stage){grid, .panel = rect_cut_right(&both, panel_width, 0)};
}

static Stage wide_stage(Scene *scene, BoardShape shape) {
    const Ui *ui = scene->ui;
    int wide = ui_px(ui, PANEL_WIDE);
    int width = int_clamp(scene->area.width * 33 / 100, ui_px(ui, PANEL_NARROW), wide);
    Stage stage = side_by_side(scene, shape, scene->ending ? wide : width);
    // A board that is limited by the height leaves width that the panel can use.
    int spare = scene->area.width - (stage.panel.x - stage.grid.rect.x) - ui_px(ui, FRAME_WIDTH);
    stage =
        side_by_side(scene, shape, int_clamp(spare, stage.panel.width, ui_px(ui, PANEL_WIDEST)));
    scene->ending_room = stage.panel;
    return stage;
}

static Stage tall_stage(Scene *scene, BoardShape shape) {
    const Ui *ui = scene->ui;
    int frame = ui_px(ui, FRAME_WIDTH);
    int gap = ui_px(ui, THEME_GAP);
    Rect area = scene->area;
    area.x -= ui_px(ui, THEME_MARGIN) - gap; // every pixel of the width counts here
    area.width += 2 * (scene->area.x - area.x);
    Rect room = area;
    int under = area.width > ui_px(ui, WIDE) ? UNDER_WIDE : UNDER;
    if (scene->ending)
        under = ENDING;
    if (shape.panel_height)
        under = shape.panel_height;
    rect_cut_bottom(&room, int_min(ui_px(ui, under), area.height * 3 / 5), gap);
    int right = shape.keeps_right ? room.width * 22 / 100 + gap : 0;
    room.width -= right;
    Stage stage = {.grid = fit_board(ui, room, shape)};
    stage.grid.rect.y = area.y + frame;
    Rect top = rect_cut_top(&area, stage.grid.rect.height + 2 * frame, gap);
    if (shape.keeps_right) {
        stage.grid.rect.x = top.x + frame;
        rect_cut_left(&top, stage.grid.rect.width + 2 * frame, gap);
        stage.right = top;
    }
    stage.panel = area;
    scene->ending_room =
        rect_centered(area, int_min(area.width, ui_px(ui, ENDING_WIDTH)), area.height);
    return stage;
}

Stage scene_stage(Scene *scene, BoardShape shape) {
    Size window = scene->ui->size;
    Stage stage =
        window.height > window.width ? tall_stage(scene, shape) : wide_stage(scene, shape);
    if (scene->ending)
        stage.panel = (Rect){0};
    return stage;
}

Column stage_begin_panel(Scene *scene, Rect rect) {
    Ui *ui = scene->ui;
    Column rows = column_begin(ui, "panel", panel(ui, rect), THEME_GAP - 2);
    column_spread(&rows);
    return rows;
}

void stage_origin(Scene *scene, Column *rows) {
    Look look = look_aligned(look_small(scene->ui), ALIGN_CENTER);
    if (scene->daily && scene->transcript->setup.seed == (uint64_t)scene->today)
        column_text(rows, "game.daily", look,
                    phrase(tr("Today’s game, until %s"), calendar_turning_time().text).text);
    else if (scene->daily)
        column_text(rows, "game.daily", look,
                    phrase(tr("The game of %s"),
                           date_in_words((int)scene->transcript->setup.seed, scene->today).text)
                        .text);
    if (scene->challenge) {
        int level = rules_standing(scene->rules, scene->state).level;
        Phrase words =
            phrase(tr("To beat: %s"), game_result_words(scene->game, scene->challenge, level).text);
        column_text(rows, "game.challenge", look_colored(look, COLOR_GOLD), words.text);
        ui_announce(scene->ui, words.text);
    }
    if (scene->errand && !scene->unranked)
        column_text(rows, "game.errand", look_colored(look, COLOR_GOLD), scene->errand);
    if (scene->unranked)
        column_text(rows, "game.unranked", look_colored(look, COLOR_GOLD),
                    phrase(tr("Not ranked: %s"), scene->unranked).text);
}

void stage_button(Scene *scene, Rect rect, int command, ButtonSpec spec) {
    if (command_clicked(scene->ui, rect, &common_commands[command], spec))
        scene_ask(scene, (Ask){ASK_COMMAND, .value = command});
}

void stage_share_button(Scene *scene, Rect rect) {
    Phrase seed = phrase(tr("Seed %s"), phrase("%" PRIu64, scene->transcript->setup.seed).text);
    ui_widget(scene->ui, &(Widget){"game.seed", rect, seed.text, .flags = WIDGET_DISABLED});
    stage_button(scene, rect, COMMON_SHARE, (ButtonSpec){.quiet = true});
}
