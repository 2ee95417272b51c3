// The signs that lie over Snake's field while it waits: how to go on, and whose keys are whose.
// They look for a place where they hide nothing.
#include "games/snake/view.h"

#include "base/language.h"
#include "games/snake/snake.h"
#include "games/snake/trail.h"

#include <stdlib.h>

enum { KEY_SIDE = 21 };

static bool shows_whose_keys(const Snake *snake) {
    return snake->phase == SNAKE_READY && snake->options[SNAKE_RIVAL] == RIVAL_HUMAN;
}

// Whether `place` would cover a wall, a portal or a fruit.
static bool hides_something(const Snake *snake, const Grid *grid, Rect place) {
    const Field *field = &snake->field;
    for (int i = 0; i < field->columns * field->rows; i++) {
        Cell cell = field_cell(field, i);
        bool is_bare =
            !field->walls[i] && field_portal_at(field, cell) < 0 && snake_bonus_at(snake, cell) < 0;
        if (!is_bare && rect_overlaps(grid_cell_at(grid, i), place))
            return true;
    }
    return false;
}

// The row of keys lies above the head or under it. Failing that it lies ahead, where no wall is.
static Rect keys_place(const Scene *scene, const Grid *grid, int who) {
    const Snake *snake = scene->state;
    int key = ui_px(scene->ui, KEY_SIDE);
    int clear = grid->cell.height * 3 / 4;
    Cell head = snake->runners[who].body[0];
    Rect place = rect_centered(grid_cell(grid, head.x, head.y), 4 * key, key);
    for (int way = -1; way <= 1; way += 2) {
        Rect beside = rect_moved(place, 0, way * (clear + key / 2));
        if (!hides_something(snake, grid, beside))
            return beside;
    }
    return rect_moved(place, (who ? -1 : 1) * (clear + 2 * key), 0);
}

static void draw_key(Ui *ui, Rect place, int who, int direction) {
    static const char *const letters[] = {"W", "D", "S", "A"};
    place = rect_inset(place, ui_px(ui, 1));
    draw_box(ui, place, ui_px(ui, 4), who ? COLOR_RIVAL_DARK : COLOR_SNAKE_EDGE);
    if (who)
        draw_text(ui, place, look_aligned(look_colored(look_strong(ui), COLOR_WHITE), ALIGN_CENTER),
                  letters[direction]);
    else
        draw_arrow(ui, rect_inset(place, ui_px(ui, 4)), direction, COLOR_WHITE);
}

void snake_draw_whose_keys(Scene *scene, const Grid *grid) {
    if (!shows_whose_keys(scene->state))
        return;
    Ui *ui = scene->ui;
    for (int who = 0; who < 2; who++) {
        Rect place = keys_place(scene, grid, who);
        readout(ui, place, phrase("snake.keys.%d", who).text, who ? "WASD" : tr("Arrows"));
        for (int i = 0; i < 4; i++) // up, left, down and right, as in "WASD"
            draw_key(ui, rect_column(place, i, 4, 0), who, (4 - i) % 4);
    }
}

static void mark_under(const Field *field, const Grid *grid, bool *busy, Rect rect) {
    for (int y = 0; y < field->rows; y++)
        for (int x = 0; x < field->columns; x++)
            if (rect_overlaps(grid_cell(grid, x, y), rect))
                busy[y * field->columns + x] = true;
}

static void mark_around(const Field *field, bool *busy, Cell cell) {
    for (int i = 0; i < 9; i++)
        busy[int_clamp(cell.y + i / 3 - 1, 0, field->rows - 1) * field->columns +
             int_clamp(cell.x + i % 3 - 1, 0, field->columns - 1)] = true;
}

static void mark_busy(const Scene *scene, const Grid *grid, bool *busy) {
    const Snake *snake = scene->state;
    const Snake *ghost = scene->ghost;
    const Field *field = &snake->field;
    snake_mark_taken(snake, busy);
    for (int i = 0; ghost && i < ghost->runners[0].length; i++)
        busy[field_index(field, ghost->runners[0].body[i])] = true;
    for (int who = 0; who < snake_runner_count(snake); who++)
        for (int i = 0; i < SNAKE_FIRST_LENGTH; i++)
            mark_around(field, busy, snake->runners[who].body[i]);
    for (int who = 0; shows_whose_keys(snake) && who < 2; who++)
        mark_under(field, grid, busy, keys_place(scene, grid, who));
    for (int i = 0; i < snake->bonus_count; i++)
        mark_around(field, busy, snake->bonuses[i].cell);
    Bonus next[SNAKE_WAVE_SIZE];
    for (int i = trail_next_wave(snake, next) - 1; i >= 0; i--)
        mark_around(field, busy, next[i].cell);
    for (int i = 0; i < field->portal_count; i++)
        mark_around(field, busy, field->portals[i]);
}

static bool is_bare(const Field *field, const bool *busy, Rect patch) {
    for (int y = patch.y; y < patch.y + patch.height; y++)
        for (int x = patch.x; x < patch.x + patch.width; x++)
            if (busy[y * field->columns + x])
                return false;
    return true;
}

// The best place for the sign is in the middle, a third of the way down.
static int distance_from_best(const Field *field, Rect patch) {
    return 2 * abs(2 * patch.x + patch.width - field->columns) +
           abs(2 * patch.y + patch.height - field->rows * 2 / 3);
}

// Returns the pixels of a bare patch of cells that holds `size`, or an empty rectangle if there is
// none.
static Rect bare_room(const Scene *scene, const Grid *grid, Size size) {
    const Field *field = &((const Snake *)scene->state)->field;
    int side = grid->cell.width;
    bool busy[FIELD_CELL_LIMIT];
    mark_busy(scene, grid, busy);
    Rect best = {0};
    Rect patch = {0, 0, (size.width + side - 1) / side,
                  int_max(1, (size.height + side - 1) / side)};
    for (patch.y = 0; patch.y + patch.height <= field->rows; patch.y++) {
        for (patch.x = 0; patch.x + patch.width <= field->columns; patch.x++) {
            bool better = rect_is_empty(best) ||
                          distance_from_best(field, patch) < distance_from_best(field, best);
            if (better && is_bare(field, busy, patch))
                best = patch;
        }
    }
    return (Rect){grid->rect.x + best.x * side, grid->rect.y + best.y * side, best.width * side,
                  best.height * side};
}

void snake_draw_sign(Scene *scene, const Grid *grid, const char *text) {
    Ui *ui = scene->ui;
    const struct {
        int text_size, height_percent;
    } forms[] = {
        {ui_px(ui, THEME_TEXT_LARGE), 200},
        {ui_px(ui, THEME_TEXT_BODY), 150},
        {int_min(ui_px(ui, THEME_TEXT_SMALL), grid->cell.width * 3 / 4), 134},
    };
    Look look = look_aligned(look_colored(look_heading(ui), COLOR_INK), ALIGN_CENTER);
    Rect room = {0};
    Size size = {0};
    for (int i = 0; i < COUNT(forms) && rect_is_empty(room); i++) {
        look.size = forms[i].text_size;
        size = (Size){text_width(ui, look, text) + look.size * 3 / 2,
                      look.size * forms[i].height_percent / 100};
        room = bare_room(scene, grid, size);
    }
    if (rect_is_empty(room))
        room = (Rect){grid->rect.x, grid->rect.y - size.height - 1, grid->rect.width, size.height};

    Rect sign = rect_centered(room, size.width, size.height);
    draw_box(ui, sign, ui_px(ui, THEME_PANEL_RADIUS), COLOR_TEXT);
    draw_outline(ui, sign, ui_px(ui, THEME_PANEL_RADIUS), ui_px(ui, 2), COLOR_GOLD);
    label(ui, sign, "snake.message", look, text);
}
