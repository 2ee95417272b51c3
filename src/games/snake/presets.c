// The top of Snake's Options dialog, with the modes by picture and a sample of the field; and the
// list of the levels.
#include "games/snake/view.h"

#include "base/language.h"
#include "games/snake/trail.h"

#include <string.h>

enum { MODE_OPTIONS = SNAKE_SKILL - SNAKE_WRAP, ACROSS = 4, CAPTION = 20, LIST_WIDTH = 700 };

static const struct {
    const char *name, *title;
    int values[MODE_OPTIONS]; // the values of the options wrap, portals, fruits and rival
    bool is_trail;
} presets[] = {
    {"classic", TRANSLATABLE("Classic"), .values = {0}},
    {"trail", TRANSLATABLE("The trail"), .is_trail = true},
    {"wrap", TRANSLATABLE("No edges"), .values = {1}},
    {"portals", TRANSLATABLE("Portals"), .values = {0, 1}},
    {"feast", TRANSLATABLE("Feast"), .values = {0, 0, 2}},
    {"computer", TRANSLATABLE("Computer"), .values = {0, 0, 1, RIVAL_COMPUTER}},
    {"duel", TRANSLATABLE("Two players"), .values = {0, 0, 1, RIVAL_HUMAN}},
};

static const char *level_title(int level) {
    return tr(trail_name(level));
}

static void draw_patch(Ui *ui, Rect square, const Field *field, Cell cell, Color color) {
    Rect across = rect_column(square, cell.x, field->columns, 0);
    int top = square.height * cell.y / field->rows;
    int bottom = square.height * (cell.y + 1) / field->rows;
    draw_box(ui, (Rect){across.x, square.y + top, across.width, bottom - top}, 0, color);
}

// Draws a level as a patch of colour for each cell, which is enough to know it by at a size too
// small for the art.
static void level_sketch(Ui *ui, Rect square, int level) {
    Snake snake;
    snake_start(&snake, &(Setup){.options[SNAKE_LEVEL] = level});
    const Field *field = &snake.field;
    square = rect_centered(square, square.width, square.height * field->rows / field->columns);
    draw_box(ui, square, ui_px(ui, 2), landscape_ground_color(field));
    for (int i = 0; i < field->columns * field->rows; i++)
        if (field->walls[i])
            draw_patch(ui, square, field, field_cell(field, i),
                       landscape_wall_color(field, (WallKind)field->wall_kinds[i]));
    for (int i = 0; i < snake.bonus_count; i++)
        draw_patch(ui, square, field, snake.bonuses[i].cell, COLOR_RED);
    for (int who = 0; who < snake_runner_count(&snake); who++)
        for (int i = 0; i < snake.runners[who].length; i++)
            draw_patch(ui, square, field, snake.runners[who].body[i],
                       who ? COLOR_RIVAL : COLOR_SNAKE);
}

static const Chapter chapters[] = {
    {TRANSLATABLE("Gardens"), TRANSLATABLE("All the fruit is in sight: find a short way round."),
     "items/strawberry.png", TRAIL_FIRST_CHAPTER},
    {TRANSLATABLE("The long trail"),
     TRANSLATABLE("Fruit comes in waves, and your own tail gets in the way."), "items/orange.png",
     TRAIL_LEVELS},
};

const Levels snake_levels = {
    .option = SNAKE_LEVEL,
    .count = TRAIL_LEVELS,
    .chapters = chapters,
    .chapter_count = COUNT(chapters),
    .title = level_title,
    .sketch = level_sketch,
};

static void level_list(Scene *scene) {
    Column rows = dialog_begin(scene->ui, scene->area, "levels", tr("The trail"), LIST_WIDTH);
    levels_list(scene, &rows, &snake_levels);
    if (dialog_end(&rows))
        scene_ask(scene, (Ask){.kind = ASK_CLOSE});
}

const GameOverlay snake_level_list = {"levels", level_list};

static bool is_chosen(const Scene *scene, int index) {
    if (scene->choices[SNAKE_LEVEL] || presets[index].is_trail)
        return scene->choices[SNAKE_LEVEL] && presets[index].is_trail;
    return memcmp(scene->choices + SNAKE_WRAP, presets[index].values,
                  sizeof presets[index].values) == 0;
}

static void choose(Scene *scene, int index) {
    bool is_trail = presets[index].is_trail;
    int level = scene->choices[SNAKE_LEVEL];
    if (!level)
        level = int_max(1, progress_first_undone(scene->progress, TRAIL_LEVELS));
    scene_ask(scene, (Ask){ASK_CHOOSE, .option = SNAKE_LEVEL, .value = is_trail ? level : 0});
    for (int i = 0; i < MODE_OPTIONS && !is_trail; i++)
        scene_ask(scene,
                  (Ask){ASK_CHOOSE, .option = SNAKE_WRAP + i, .value = presets[index].values[i]});
}

static void preset(Scene *scene, Rect rect, int index) {
    Ui *ui = scene->ui;
    bool chosen = is_chosen(scene, index);
    const char *title = tr(presets[index].title);
    Response response = card(ui, (Widget){.name = phrase("preset.%s", presets[index].name).text,
                                          .rect = rect,
                                          .text = title,
                                          .flags = chosen ? WIDGET_SELECTED : 0});
    int radius = ui_px(ui, THEME_RADIUS);
    Rect inside = rect_inset(rect, ui_px(ui, 4));
    Look look = look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER);
    draw_text(ui, rect_cut_bottom(&inside, ui_px(ui, 16), 0), look, title);
    // The pictures bear cropping to 2:1, and no further.
    inside = rect_centered(inside, int_min(inside.width, 2 * inside.height), inside.height);
    draw_piece(ui, inside, inside, phrase("modes/%s.png", presets[index].name).text, radius / 2, 1);
    if (response.fired)
        choose(scene, index);
}

static void draw_sample(const Scene *scene, Rect rect) {
    Setup setup = {.seed = scene->transcript->setup.seed};
    memcpy(setup.options, scene->choices, sizeof setup.options);
    Snake snake;
    snake_start(&snake, &setup);
    Scene sample = {scene->game,           scene->ui,         &(SnakeView){0}, &snake,
                    .items = scene->items, .tick_progress = 1};
    int frame = ui_px(scene->ui, 4);
    Grid grid =
        grid_fit(rect_inset(rect, frame), snake.field.columns, snake.field.rows, (Size){1, 1}, 0);
    ui_widget(scene->ui, &(Widget){"snake.preview", grid.rect, .flags = WIDGET_DISABLED});
    draw_box(scene->ui, rect_inset(grid.rect, -frame), frame, COLOR_WOOD);
    draw_box(scene->ui, grid.rect, 0, landscape_ground_color(&snake.field));
    snake_draw_field(&sample, &grid);
}

// The modes take two rows. The sample stands apart from them, under a caption.
void snake_options_view(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    Rect modes = column_flex(rows, 98, 150);
    Rect sample = rect_cut_right(&modes, modes.width * 26 / 100, 2 * rows->gap);
    sample = rect_centered(sample, sample.width,
                           int_min(sample.height, sample.width + ui_px(ui, CAPTION)));
    draw_text(ui, rect_cut_top(&sample, ui_px(ui, CAPTION), 0),
              look_aligned(look_small(ui), ALIGN_CENTER), tr("Your field"));
    draw_sample(scene, sample);
    Rect first_row = rect_cut_top(&modes, (modes.height - rows->gap) / 2, rows->gap);
    for (int i = 0; i < COUNT(presets); i++)
        preset(scene,
               i < ACROSS ? rect_column(first_row, i, ACROSS, rows->gap)
                          : rect_column(modes, i - ACROSS, COUNT(presets) - ACROSS, rows->gap),
               i);
    if (scene->choices[SNAKE_LEVEL] &&
        button(ui, column_row(rows, THEME_BUTTON),
               (ButtonSpec){.name = "options.levels", .label = tr("Levels"), .icon = "album"}))
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
}
