#include "games/scene.h"

#include "base/language.h"
#include "ui/panel.h"

#include <inttypes.h>

enum { PANEL_HEIGHT = 520, ENDING_HEIGHT = 370, ENDING_WIDTH = 340 };

void scene_ask(Scene *scene, Ask ask) {
    if (scene->ask_count < ASK_LIMIT)
        scene->asks[scene->ask_count++] = ask;
}

void scene_move(Scene *scene, Move move) {
    scene_ask(scene, (Ask){ASK_MOVE, .move = move});
}

// The board and the panel stand side by side, with their tops level, in the middle of the area.
static Stage arrange(const Scene *scene, Grid wanted, int panel_width) {
    const Ui *ui = scene->ui;
    Rect area = scene->area;
    int frame = ui_px(ui, THEME_FRAME);
    int gap = ui_px(ui, THEME_MARGIN);
    Rect room = area;
    rect_cut_right(&room, panel_width, gap);
    Grid grid =
        grid_fit(rect_inset(room, frame), wanted.columns, wanted.rows, wanted.cell, wanted.gap);
    Rect board = rect_inset(grid.rect, -frame);
    int height = int_min(area.height, int_max(board.height, ui_px(ui, PANEL_HEIGHT)));
    Rect both = rect_centered(area, board.width + gap + panel_width, height);
    // A tall window keeps the spare room below, where the end-of-game dialog will go.
    both.y = int_min(both.y, area.y + ui_px(ui, 40));
    grid.rect.x = both.x + frame;
    grid.rect.y = both.y + frame;
    if (area.height < board.height + ui_px(ui, ENDING_HEIGHT))
        grid.rect.y += (height - board.height) / 2;
    return (Stage){grid, rect_cut_right(&both, panel_width, 0)};
}

// Empty unless the end-of-game dialog fits there.
static Rect room_below(const Scene *scene, Rect above) {
    const Ui *ui = scene->ui;
    Rect below = scene->area;
    rect_cut_top(&below, above.y + above.height - below.y, ui_px(ui, THEME_GAP));
    if (below.height < ui_px(ui, ENDING_HEIGHT))
        return (Rect){0};
    return rect_centered(below, int_min(below.width, ui_px(ui, ENDING_WIDTH)),
                         ui_px(ui, ENDING_HEIGHT));
}

Stage scene_stage(Scene *scene, int columns, int rows, Size cell_shape, int gap) {
    const Ui *ui = scene->ui;
    Grid wanted = {.columns = columns, .rows = rows, .cell = cell_shape, .gap = gap};
    int wide = ui_px(ui, THEME_PANEL_WIDE);
    Stage stage =
        arrange(scene, wanted,
                int_clamp(scene->area.width * 33 / 100, ui_px(ui, THEME_PANEL_NARROW), wide));
    // A board that is limited by the height leaves width that the panel can use.
    int spare = scene->area.width - (stage.panel.x - stage.grid.rect.x) - ui_px(ui, THEME_FRAME);
    stage = arrange(scene, wanted, int_clamp(spare, stage.panel.width, wide));
    if (!scene->ending)
        return stage;
    // The dialog goes below everything if it can; otherwise the panel makes way for it.
    scene->ending_room = room_below(scene, stage.panel);
    if (!rect_is_empty(scene->ending_room))
        return stage;
    scene->ending_room = room_below(scene, rect_inset(stage.grid.rect, -ui_px(ui, THEME_FRAME)));
    if (rect_is_empty(scene->ending_room)) {
        stage = arrange(scene, wanted, wide);
        scene->ending_room = stage.panel;
    }
    stage.panel = (Rect){0};
    return stage;
}

void scene_draw_origin(Scene *scene, Rect *area) {
    Ui *ui = scene->ui;
    int line = ui_px(ui, 18);
    label(ui, rect_cut_top(area, line, 0), "game.seed", look_small(ui),
          phrase(scene->daily ? tr("Today’s: %s") : tr("Seed %s"),
                 phrase("%" PRIu64, scene->setup->seed).text)
              .text);
    if (scene->unranked) {
        Look look = look_colored(look_small(ui), COLOR_GOLD);
        Phrase text = phrase(tr("Not ranked: %s"), scene->unranked);
        Rect place = rect_cut_top(area, paragraph_height(ui, area->width, look, text.text), 0);
        ui_widget(ui, &(Widget){"game.unranked", place, text.text, .flags = WIDGET_DISABLED});
        draw_paragraph(ui, &place, 0, look, text.text);
    }
    rect_cut_top(area, 0, ui_px(ui, THEME_GAP));
}
