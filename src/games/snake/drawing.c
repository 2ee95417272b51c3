// The state jumps a cell at each tick, and the picture follows it smoothly: between ticks the head
// is drawn on its way into the cell that it already holds. So it reaches the middle of that cell
// just as the next turn is made. Only the two ends of the body move, so only they are repainted.
#include "games/snake/trail.h"
#include "games/snake/view.h"

#include <math.h>
#include <stdlib.h>

#define COUNT_STEP (300 * MILLISECOND)

enum { RECOIL_MS = 260, GULP_MS = 200, STRETCH = 6 };

typedef struct {
    Scene *scene;
    const Grid *grid;
    const Field *field;
    int side;
    Rect ground; // the field and its frame
} FieldPainter;

static Point center_of(const Grid *grid, Cell cell) {
    return rect_center(grid_cell(grid, cell.x, cell.y));
}

// Returns the point `ahead` pixels in `direction`, and then `aside` pixels to the right of that.
static Point offset(Point point, int direction, int ahead, int aside) {
    Point step = cell_ahead((Cell){0, 0}, direction);
    return (Point){point.x + step.x * ahead - step.y * aside,
                   point.y + step.y * ahead + step.x * aside};
}

static double progress_of(const Scene *scene) {
    return scene->ui->motion ? scene->tick_progress : 1;
}

Point snake_head_point(const Scene *scene, const Grid *grid, const Runner *runner) {
    const Field *field = &((const Snake *)scene->state)->field;
    int direction = field_direction(field, runner->body[1], runner->body[0]);
    int gone = int_round(progress_of(scene) * grid->cell.width);
    // Over an edge, the head comes in when it is half out. In a portal it is gone before it comes
    // out.
    bool arrived = field_portal_at(field, runner->body[0]) >= 0 ? gone == grid->cell.width
                                                                : 2 * gone > grid->cell.width;
    return arrived ? offset(center_of(grid, runner->body[0]), direction, gone - grid->cell.width, 0)
                   : offset(center_of(grid, runner->body[1]), direction, gone, 0);
}

static Rect capsule(Point a, Point b, int radius) {
    return rect_union(rect_around(a, 2 * radius, 2 * radius),
                      rect_around(b, 2 * radius, 2 * radius));
}

static void draw_capsule(const FieldPainter *painter, Point a, Point b, int radius, Color color) {
    draw_box_part(painter->scene->ui, painter->ground, capsule(a, b, radius), radius, color);
}

// Draws a piece of the body that is round at the back only: the next piece or the head lies on its
// front, and corners are what painting a snake costs.
static void draw_segment(const FieldPainter *painter, Point back, Point front, int radius,
                         Color color) {
    Rect whole = capsule(back, front, radius);
    Rect behind = rect_moved(whole, int_clamp(back.x - front.x, -1, 1) * radius,
                             int_clamp(back.y - front.y, -1, 1) * radius);
    draw_box_part(painter->scene->ui, behind, whole, radius, color);
}

// Draws the part of the step between two cells from `start` to `end`, each from 0 to 1.
static void draw_link(const FieldPainter *painter, Cell from, Cell to, double start, double end,
                      int radius, Color color) {
    int direction = field_direction(painter->field, from, to);
    if (direction < 0)
        return;
    int first = int_round(start * painter->side);
    int last = int_round(end * painter->side);
    Point left = center_of(painter->grid, from);
    Point reached = offset(center_of(painter->grid, to), direction, -painter->side, 0);
    Point back = offset(left, direction, first, 0);
    Point front = offset(left, direction, last, 0);
    if (reached.x == left.x && reached.y == left.y) {
        draw_segment(painter, back, front, radius, color);
        return;
    }
    draw_capsule(painter, back, front, radius, color);
    if (field_portal_at(painter->field, to) < 0)
        draw_capsule(painter, offset(reached, direction, first, 0),
                     offset(reached, direction, last, 0), radius, color);
}

// One pair of portals is round and the other square. Each is a hole with a bright rim, down which
// the far side shows.
static void draw_portals(const FieldPainter *painter) {
    Ui *ui = painter->scene->ui;
    const Field *field = painter->field;
    int side = painter->side;
    for (int i = 0; i < field->portal_count; i++) {
        Rect place = rect_inset(grid_cell(painter->grid, field->portals[i].x, field->portals[i].y),
                                -side / 8);
        Color color = i < 2 ? COLOR_PORTAL_ROUND : COLOR_PORTAL_SQUARE;
        int radius = i < 2 ? side : side / 6;
        Rect mouth = rect_inset(place, int_max(2, side / 6));
        Rect depth = mouth;
        rect_cut_top(&depth, mouth.height / 4, 0);
        draw_box(ui, place, radius, color);
        draw_outline(ui, place, radius, int_max(1, side / 20), COLOR_BADGE);
        draw_box(ui, mouth, radius, COLOR_PORTAL_EARTH);
        draw_box(ui, depth, radius, COLOR_PORTAL_DEPTH);
    }
}

// On a field without edges, only the corners of the frame are left.
static void draw_open_edges(const FieldPainter *painter) {
    Ui *ui = painter->scene->ui;
    Rect ground = painter->ground;
    int opening = painter->grid->rect.width - painter->side;
    Color color = landscape_ground_color(painter->field);
    draw_box(ui, rect_centered(ground, opening, ground.height), 0, color);
    draw_box(ui, rect_centered(ground, ground.width, opening), 0, color);
}

// The body is drawn in straight stretches. Returns where the one that starts at `first` ends. They
// are cut at fixed places on the field, so that a tick repaints only short ones.
static int stretch_end(const Runner *runner, int first) {
    const Cell *body = runner->body;
    int end = first - 1;
    Point step = {body[end].x - body[first].x, body[end].y - body[first].y};
    while (end > 1 && abs(step.x) + abs(step.y) == 1 && (body[end].x + body[end].y) % STRETCH &&
           body[end - 1].x == body[end].x + step.x && body[end - 1].y == body[end].y + step.y)
        end--;
    return end;
}

// The spots belong to the cells, not to the snake, so the middle of the body stands still. The
// rival's are rings.
static void draw_spots(const FieldPainter *painter, int who) {
    const Runner *runner = &((const Snake *)painter->scene->state)->runners[who];
    int side = painter->side;
    for (int i = runner->length - 1, end = 0; i > 1; i = end) {
        end = stretch_end(runner, i);
        Cell first = runner->body[i];
        Cell last = runner->body[end + 1];
        draw_dots(painter->scene->ui,
                  rect_union(grid_cell(painter->grid, first.x, first.y),
                             grid_cell(painter->grid, last.x, last.y)),
                  side, who ? side / 4 : side / 6, who ? int_max(1, side / 9) : 0,
                  who ? COLOR_RIVAL_SPOT : COLOR_SNAKE_SPOT);
    }
}

// A lump stays in the cell where the fruit was, so it runs down the body as that moves on.
static void draw_body(const FieldPainter *painter, int who, Point head, int grow, Color color) {
    const Scene *scene = painter->scene;
    const Snake *snake = scene->state;
    const Runner *runner = &snake->runners[who];
    const MealAnimation *animation = &((const SnakeView *)scene->view)->meal_animations[who];
    int radius = painter->side * 41 / 100 + grow;
    double progress = progress_of(scene);
    draw_link(painter, runner->vacated, runner->body[runner->length - 1], progress, 1, radius,
              color);
    for (int i = runner->length - 1, end = 0; i > 0; i = end) {
        end = stretch_end(runner, i);
        if (end == i - 1)
            draw_link(painter, runner->body[i], runner->body[end], 0, end ? 1 : progress, radius,
                      color);
        else
            draw_segment(painter, center_of(painter->grid, runner->body[i]),
                         center_of(painter->grid, runner->body[end]), radius, color);
    }
    for (int i = 0; i < LUMP_LIMIT && scene->ui->motion; i++) {
        int along = snake->tick - animation->meal_ticks[i];
        Point at = center_of(painter->grid, runner->body[int_clamp(along, 0, runner->length - 1)]);
        if (animation->meal_ticks[i] && along > 0 && along < runner->length)
            draw_capsule(painter, at, at, painter->side * 60 / 100 + grow, color);
    }
    // The head swells as it swallows.
    int percent = int_between(78, 60, ui_progress(scene->ui, animation->ate, GULP_MS));
    draw_capsule(painter, head, head, painter->side * percent / 100 + grow, color);
}

// Returns the way from the head to the nearest bonus, in pixels.
static Point towards_fruit(const FieldPainter *painter, Point head) {
    const Snake *snake = painter->scene->state;
    Point best = {painter->grid->rect.width * 2, 0};
    for (int i = 0; i < snake->bonus_count; i++) {
        Point fruit = center_of(painter->grid, snake->bonuses[i].cell);
        Point way = {fruit.x - head.x, fruit.y - head.y};
        if (abs(way.x) + abs(way.y) < abs(best.x) + abs(best.y))
            best = way;
    }
    return best;
}

static void draw_face(const FieldPainter *painter, int who, Point head) {
    Ui *ui = painter->scene->ui;
    const Snake *snake = painter->scene->state;
    const Runner *runner = &snake->runners[who];
    int side = painter->side;
    int facing = runner->heading;
    bool crashed = snake_crash(snake, who);
    Point way = towards_fruit(painter, head);
    double far = fmax(1, hypot(way.x, way.y));
    // The eyes show a turn the moment it is asked for, and otherwise watch the fruit.
    Point glance =
        offset((Point){0, 0}, runner->turn_count > 0 ? runner->turns[0] : facing, side / 9, 0);
    if (ui->motion && runner->turn_count == 0)
        glance = (Point){int_round(way.x / far * side / 9), int_round(way.y / far * side / 9)};
    int gape = ui->motion && !crashed ? int_round(side * fmin(0.3, 0.55 - 0.18 * far / side)) : 0;
    if (gape > 1) {
        Point mouth = offset(head, facing, side * 3 / 10, 0);
        draw_disc(ui, mouth, gape + 1, COLOR_SNAKE_EDGE);
        draw_disc(ui, offset(mouth, facing, gape / 4, 0), gape * 2 / 3, COLOR_RED);
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        Point eye = offset(head, facing, -side / 8, sign * (side * 30 / 100));
        draw_disc(ui, eye, side * 26 / 100 + 1, COLOR_SNAKE_EDGE);
        draw_disc(ui, eye, side * 26 / 100, COLOR_WHITE);
        if (crashed)
            draw_icon(ui, rect_around(eye, side / 2, side / 2), "close", COLOR_SNAKE_EDGE);
        else
            draw_disc(ui, (Point){eye.x + glance.x, eye.y + glance.y}, int_max(1, side / 7),
                      COLOR_SNAKE_EDGE);
        if (gape <= 1)
            draw_disc(ui, offset(head, facing, side / 3, sign * (side / 9)), side / 24,
                      COLOR_SNAKE_EDGE);
    }
}

// Draws an arrow that shows which way a paused snake will go on.
static void draw_way(const FieldPainter *painter, const Runner *runner) {
    Ui *ui = painter->scene->ui;
    int side = painter->side;
    int direction = runner->turn_count > 0 ? runner->turns[0] : runner->heading;
    Point ahead = offset(center_of(painter->grid, runner->body[0]), direction, side, 0);
    draw_disc(ui, ahead, side * 2 / 5 + 1, COLOR_INK);
    draw_disc(ui, ahead, side * 2 / 5, COLOR_GOLD);
    draw_arrow(ui, rect_around(ahead, side * 2 / 3, side * 2 / 3), direction, COLOR_INK);
}

// Marks where the round ended, or where it is about to go on.
static void draw_pointer(const FieldPainter *painter, int who) {
    Scene *scene = painter->scene;
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    const Runner *runner = &snake->runners[who];
    int side = painter->side;
    Point head = center_of(painter->grid, runner->body[0]);
    if (snake_crash(snake, who)) {
        Rect place =
            rect_around(offset(head, runner->heading, side * 3 / 4, 0), side * 5 / 4, side * 5 / 4);
        place.x = int_clamp(place.x, 0, ui->size.width - place.width); // stay in the window
        draw_icon(ui, place, "burst", COLOR_RED);
        draw_icon(ui, rect_inset(place, side / 4), "burst", COLOR_GOLD);
    }
    if (scene->countdown) {
        Rect ring = rect_around(head, 3 * side, 3 * side);
        draw_outline(ui, ring, 3 * side, int_max(2, side / 8), COLOR_WOOD_DARK);
        Rect count = rect_centered(ring, ui_px(ui, 30), ui_px(ui, 30));
        Phrase text = phrase("%d", (int)((scene->countdown - 1) / COUNT_STEP) + 1);
        ui_widget(ui, &(Widget){phrase("snake.countdown.%d", who).text, count, text.text,
                                .flags = WIDGET_DISABLED});
        draw_badge(ui, count, (Point){0, 0}, ui_px(ui, 20), text.text);
        ui_busy(ui);
        ui_wake_at(ui, ui->now + (scene->countdown - 1) % COUNT_STEP + 1);
    }
}

static void draw_runner(const FieldPainter *painter, int who) {
    Ui *ui = painter->scene->ui;
    const Snake *snake = painter->scene->state;
    const SnakeView *view = painter->scene->view;
    const Runner *runner = &snake->runners[who];
    int side = painter->side;
    Point head = snake_head_point(painter->scene, painter->grid, runner);
    if (snake_crash(snake, who)) // the head bumps into the thing, and springs back
        head = offset(
            head, runner->heading,
            int_round(side * 0.35 * sin(2 * M_PI * ui_progress(ui, view->crashed, RECOIL_MS))), 0);
    if (snake->phase == SNAKE_READY ||
        (ui->motion && snake->phase == SNAKE_RUNNING && snake->tick % 12 < 3))
        draw_capsule(painter, head, offset(head, runner->heading, side * 7 / 10, 0),
                     int_max(1, side / 12), COLOR_RED);
    draw_body(painter, who, head, int_max(1, side / 16), COLOR_SNAKE_EDGE);
    draw_body(painter, who, head, 0, who ? COLOR_RIVAL : COLOR_SNAKE);
    draw_spots(painter, who);
    draw_face(painter, who, head);
    draw_crumbs(ui, center_of(painter->grid, view->meal_animations[who].ate_at), side * 3 / 2,
                view->meal_animations[who].ate);
}

// See-through shapes must not overlap, so the ghost is a string of beads.
static void draw_ghost(const FieldPainter *painter, const Snake *ghost) {
    Ui *ui = painter->scene->ui;
    const Runner *runner = &ghost->runners[0];
    Point head = ghost->phase == SNAKE_RUNNING
                     ? snake_head_point(painter->scene, painter->grid, runner)
                     : center_of(painter->grid, runner->body[0]);
    bool is_pale = painter->field->season >= SEASON_WINTER;
    Color color = is_pale ? COLOR_GHOST_ON_SNOW : COLOR_GHOST;
    for (int i = runner->length - 1; i > 0; i--)
        draw_disc(ui, center_of(painter->grid, runner->body[i]), painter->side * 2 / 5, color);
    draw_disc(ui, head, painter->side / 2, color);
    draw_outline(ui, rect_around(head, painter->side, painter->side), painter->side,
                 int_max(1, painter->side / 12), COLOR_GHOST_EDGE);
}

// A dark rim sets every fruit off from the grass, whatever colours the player can tell apart.
static void draw_fruit(const FieldPainter *painter, Bonus bonus, bool is_next) {
    const Scene *scene = painter->scene;
    int kind = snake_fruit_at(((const Snake *)scene->state)->seed, bonus.number);
    const char *picture = scene->items->by_id[item_named(scene->items, snake_fruits[kind])].picture;
    Rect place = grid_cell(painter->grid, bonus.cell.x, bonus.cell.y);
    if (is_next) {
        draw_picture(scene->ui, rect_inset(place, painter->side / 7), picture, 0.7);
        return;
    }
    if (snake_bonuses_wanted(scene->state) == 1) // a lone fruit has no neighbour to overlap
        place = rect_inset(place, -painter->side / 4);
    int rim = int_max(1, painter->side / 20);
    for (int i = 0; i < 4; i++)
        draw_silhouette(scene->ui, rect_moved(place, i % 2 ? rim : -rim, i / 2 ? rim : -rim),
                        picture, COLOR_FRUIT_RIM);
    draw_picture(scene->ui, place, picture, 1);
}

void snake_draw_field(Scene *scene, const Grid *grid) {
    const Snake *snake = scene->state;
    // The frame of a small sample is thinner.
    int least = ui_px(scene->ui, 12);
    int frame = ui_px(scene->ui, FRAME_WIDTH) * int_min(grid->cell.width, least) / least;
    FieldPainter painter = {scene, grid, &snake->field, grid->cell.width,
                            rect_inset(grid->rect, -frame)};
    if (snake->field.wraps)
        draw_open_edges(&painter);
    landscape_draw(scene->ui, grid, &snake->field);
    draw_portals(&painter);
    if (scene->ghost)
        draw_ghost(&painter, scene->ghost);
    for (int who = 0; who < snake_runner_count(snake); who++)
        if (snake->phase == SNAKE_PAUSED || scene->countdown)
            draw_way(&painter, &snake->runners[who]);
    Bonus next[SNAKE_WAVE_SIZE];
    for (int i = trail_next_wave(snake, next) - 1; i >= 0; i--)
        draw_fruit(&painter, next[i], true);
    for (int who = snake_runner_count(snake) - 1; who >= 0; who--)
        draw_runner(&painter, who);
    for (int i = 0; i < snake->bonus_count; i++) // a wave may come up under the snake
        draw_fruit(&painter, snake->bonuses[i], false);
    for (int who = 0; who < snake_runner_count(snake); who++)
        draw_pointer(&painter, who);
}
