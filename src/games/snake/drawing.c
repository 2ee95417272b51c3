// The state jumps a cell at each tick, and the picture follows it smoothly: between ticks the head
// is drawn on its way into the cell that it already holds. So it reaches the middle of that cell
// just as the next turn is made. Only the two ends of the body move, so only they are repainted.
#include "games/snake/view.h"

#include "ui/panel.h"

static Point center_of(const Grid *grid, Cell cell) {
    return rect_center(grid_cell(grid, cell.x, cell.y));
}

static Point between(const Scene *scene, const Grid *grid, Cell from, Cell to) {
    Point a = center_of(grid, from);
    Point b = center_of(grid, to);
    double progress = scene->ui->motion ? scene->tick_progress : 1;
    return (Point){int_between(a.x, b.x, progress), int_between(a.y, b.y, progress)};
}

Point snake_head_point(const Scene *scene, const Grid *grid) {
    const Snake *snake = scene->state;
    return between(scene, grid, snake->body[1], snake->body[0]);
}

// `ahead` pixels in `direction`, then `aside` to its right.
static Point offset(Point point, int direction, int ahead, int aside) {
    Point step = cell_ahead((Cell){0, 0}, direction);
    return (Point){point.x + step.x * ahead - step.y * aside,
                   point.y + step.y * ahead + step.x * aside};
}

static void draw_capsule(Ui *ui, Point a, Point b, int radius, Color color) {
    draw_box(
        ui,
        rect_union(rect_around(a, 2 * radius, 2 * radius), rect_around(b, 2 * radius, 2 * radius)),
        radius, color);
}

static void draw_walls(Ui *ui, const Field *field, const Grid *grid) {
    int side = grid->cell.width;
    int lip = int_max(1, side / 8);
    for (int i = 0; i < field->columns * field->rows; i++) {
        if (!field->walls[i])
            continue;
        Rect stone = grid_cell_at(grid, i);
        draw_box(ui, stone, side / 5, COLOR_STONE_DARK);
        stone = rect_inset(stone, side / 20);
        stone.height -= lip;
        draw_box(ui, stone, side / 5, i * 7 % 5 < 2 ? COLOR_STONE_LIGHT : COLOR_STONE);
    }
}

static void draw_body(const Scene *scene, const Grid *grid, int grow, Color color) {
    const Snake *snake = scene->state;
    int radius = grid->cell.width * 36 / 100 + grow;
    Point behind = between(scene, grid, snake->vacated, snake->body[snake->length - 1]);
    for (int i = snake->length - 1; i >= 0; i--) {
        Point ahead = i > 0 ? center_of(grid, snake->body[i]) : snake_head_point(scene, grid);
        draw_capsule(scene->ui, behind, ahead, radius, color);
        behind = ahead;
    }
    draw_disc(scene->ui, behind, grid->cell.width * 48 / 100 + grow, color);
}

static void draw_face(const Scene *scene, const Grid *grid) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    int side = grid->cell.width;
    int facing = snake->heading;
    Point head = snake_head_point(scene, grid);
    // The eyes show a turn the moment it is asked for.
    int looking = snake->turn_count > 0 ? snake->turns[0] : facing;
    for (int sign = -1; sign <= 1; sign += 2) {
        Point eye = offset(head, facing, -side / 20, sign * (side * 26 / 100));
        draw_disc(ui, eye, side * 24 / 100 + 1, COLOR_SNAKE_EDGE);
        draw_disc(ui, eye, side * 24 / 100, COLOR_WHITE);
        if (snake->phase == SNAKE_LOST)
            draw_icon(ui, rect_around(eye, side / 2, side / 2), "close", COLOR_SNAKE_EDGE);
        else
            draw_disc(ui, offset(eye, looking, side / 10, 0), int_max(1, side / 8),
                      COLOR_SNAKE_EDGE);
        draw_disc(ui, offset(head, facing, side / 3, sign * (side / 9)), int_max(1, side / 24),
                  COLOR_SNAKE_SPOT);
    }
}

static void draw_snake(const Scene *scene, const Grid *grid) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    int side = grid->cell.width;
    Point head = snake_head_point(scene, grid);
    if (snake->phase == SNAKE_READY || (snake->phase == SNAKE_RUNNING && snake->tick % 12 < 3))
        draw_capsule(ui, head, offset(head, snake->heading, side * 7 / 10, 0),
                     int_max(1, side / 12), COLOR_RED);
    draw_body(scene, grid, int_max(1, side / 16), COLOR_SNAKE_EDGE);
    draw_body(scene, grid, 0, COLOR_SNAKE);
    // The spots belong to the cells, not to the snake, so the middle of the body stands still.
    for (int i = snake->length - 1; i >= 2; i--)
        draw_disc(ui, center_of(grid, snake->body[i]), side / 7, COLOR_SNAKE_SPOT);
    draw_face(scene, grid);
}

static void draw_fruit(const Scene *scene, const Grid *grid, Cell cell, int score, double opacity) {
    int item = item_named(scene->items, snake_fruits[snake_fruit_at(scene->state, score)]);
    draw_picture(scene->ui, rect_inset(grid_cell(grid, cell.x, cell.y), -grid->cell.width / 6),
                 scene->items->by_id[item].picture, opacity);
}

// Where the round ended, or which way it will go on.
static void draw_pointer(const Scene *scene, const Grid *grid) {
    static const char *const arrows[] = {"up", "right", "down", "left"};
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    int side = grid->cell.width;
    Point head = center_of(grid, snake->body[0]);
    if (snake->phase == SNAKE_LOST) {
        Rect place =
            rect_around(offset(head, snake->heading, side * 3 / 4, 0), side * 5 / 4, side * 5 / 4);
        draw_icon(ui, place, "burst", COLOR_RED);
        draw_icon(ui, rect_inset(place, side / 4), "burst", COLOR_GOLD);
    } else if (snake->phase == SNAKE_PAUSED) {
        int direction = snake->turn_count > 0 ? snake->turns[0] : snake->heading;
        Point ahead = offset(head, direction, side, 0);
        draw_disc(ui, ahead, side * 2 / 5, COLOR_GOLD);
        draw_icon(ui, rect_around(ahead, side * 2 / 3, side * 2 / 3), arrows[direction], COLOR_INK);
    }
}

void snake_draw_field(Scene *scene, const Grid *grid) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    const SnakeView *view = scene->view;
    int side = grid->cell.width;
    draw_frame(ui, grid->rect, COLOR_GRASS);
    draw_dots(ui, grid->rect, side, int_max(1, side / 11), COLOR_GRASS_DOT);
    draw_walls(ui, &snake->field, grid);
    if (snake->phase != SNAKE_WON)
        draw_fruit(scene, grid, snake->bonus, snake->score, 1);
    draw_fruit(scene, grid, view->ate_at, int_max(0, snake->score - 1),
               3 - 3 * ui_progress(ui, view->ate, THEME_CALM_MS));
    draw_snake(scene, grid);
    draw_crumbs(ui, center_of(grid, view->ate_at), side * 3 / 2, view->ate);
    draw_pointer(scene, grid);
}
