#include "games/snake/view.h"

#include "base/language.h"
#include "ui/button.h"
#include "ui/focus.h"
#include "ui/panel.h"

#include <stdlib.h>

// A button that is down for longer than this is being held, not clicked.
#define HOLD_DELAY (200 * MILLISECOND)

static const char *const key_list[] = {
    TRANSLATABLE("Arrows, WASD: steer"),
    TRANSLATABLE("Enter: start, resume"),
    TRANSLATABLE("Delete, Space: pause"),
    TRANSLATABLE("Esc: quit"),
    TRANSLATABLE("F10: main menu"),
    TRANSLATABLE("Mouse: click beside the head, or hold to lead it"),
    NULL,
};

static void send(Scene *scene, char verb) {
    scene_move(scene, (Move){.verb = verb});
}

// After a round whose message has been closed, starting means a new round.
static void go(Scene *scene) {
    SnakePhase phase = ((const Snake *)scene->state)->phase;
    if (phase == SNAKE_LOST || phase == SNAKE_WON)
        scene_ask(scene, (Ask){.kind = ASK_NEW_GAME});
    else
        send(scene, SNAKE_GO);
}

static void take_keys(Scene *scene) {
    static const char by_place[] = "wdsa";
    Ui *ui = scene->ui;
    SnakePhase phase = ((const Snake *)scene->state)->phase;
    const Input *key = ui_pending_key(ui);
    if (!key || key->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT))
        return;
    for (int direction = 0; direction < 4; direction++) {
        if (key->key == KEY_UP + direction || key->place == by_place[direction]) {
            if (!key->repeat)
                send(scene, SNAKE_TURN_VERBS[direction]);
            ui_use_key(ui);
        }
    }
    if (ui_key(ui, KEY_DELETE, 0))
        send(scene, SNAKE_PAUSE);
    // After Tab has moved the focus to a button, Enter and Space are that button's.
    if (focus_current(ui) != ui_id("board"))
        return;
    if (ui_key_once(ui, KEY_ENTER, 0))
        go(scene);
    if (ui_key_once(ui, ' ', 0))
        send(scene, phase == SNAKE_RUNNING ? SNAKE_PAUSE : SNAKE_GO);
}

// The pointer as the snake sees it: how far ahead of `from`, and how far to its right.
static Point pointer_from(const Scene *scene, Point from, int heading) {
    Point step = cell_ahead((Cell){0, 0}, heading);
    Point to = {scene->ui->pointer.x - from.x, scene->ui->pointer.y - from.y};
    return (Point){to.x * step.x + to.y * step.y, to.y * step.x - to.x * step.y};
}

static void turn_aside(Scene *scene, int heading, bool right) {
    send(scene, SNAKE_TURN_VERBS[(heading + (right ? 1 : 3)) % 4]);
}

// The snake goes on until it is level with the pointer, and then turns towards it.
static void follow_pointer(Scene *scene, const Grid *grid) {
    const Snake *snake = scene->state;
    Cell head = snake->body[0];
    int half = grid->cell.width / 2;
    Point seen = pointer_from(scene, rect_center(grid_cell(grid, head.x, head.y)), snake->heading);
    bool beside = abs(seen.y) > half;
    if (snake->turn_count > 0 || seen.x > half || (!beside && seen.x >= -half))
        return;
    // Straight behind, either way round will do; never turn into something.
    bool right_is_free = !snake_obstacle(snake, cell_ahead(head, (snake->heading + 1) % 4));
    bool left_is_free = !snake_obstacle(snake, cell_ahead(head, (snake->heading + 3) % 4));
    bool right = beside ? seen.y > 0 : right_is_free;
    if (right ? right_is_free : left_is_free)
        turn_aside(scene, snake->heading, right);
}

static void take_pointer(Scene *scene, const Grid *grid, Response board) {
    const Snake *snake = scene->state;
    SnakeView *view = scene->view;
    if (snake->phase != SNAKE_RUNNING) {
        if (board.fired && !view->held_since)
            send(scene, SNAKE_GO);
    } else if (board.pressed) {
        int heading = snake_last_heading(snake);
        Point seen = pointer_from(scene, snake_head_point(scene, grid), heading);
        if (abs(seen.y) > grid->cell.width / 2)
            turn_aside(scene, heading, seen.y > 0);
        view->held_since = scene->ui->now;
    } else if (board.held && scene->ui->now > view->held_since + HOLD_DELAY) {
        follow_pointer(scene, grid);
    }
    if (!board.held)
        view->held_since = 0;
}

// It lies in the half of the field that the head is not in.
static void draw_plaque(Scene *scene, const Grid *grid, const char *text) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    Look look = look_aligned(look_heading(ui), ALIGN_CENTER);
    int padding = ui_px(ui, THEME_MARGIN);
    int quarter = grid->rect.height / 4;
    Rect plaque = rect_centered(grid->rect,
                                int_min(text_width(ui, look, text) + 3 * padding, grid->rect.width),
                                look.size + 2 * padding);
    plaque.y += 2 * snake->body[0].y >= grid->rows - 1 ? -quarter : quarter;
    draw_box(ui, plaque, ui_px(ui, THEME_PANEL_RADIUS), COLOR_MENU_VEIL);
    draw_outline(ui, plaque, ui_px(ui, THEME_PANEL_RADIUS), ui_px(ui, 2), COLOR_GOLD);
    label(ui, rect_inset(plaque, padding / 2), "snake.message", look, text);
}

static void side_panel(Scene *scene, Rect rect) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    Rect area = panel(ui, rect);
    int gap = ui_px(ui, 6);
    if (area.height > ui_px(ui, 400)) {
        Rect top = rect_cut_top(&area, ui_px(ui, 56), gap);
        Look look = look_aligned(look_heading(ui), ALIGN_RIGHT);
        look.size = ui_px(ui, THEME_TEXT_TITLE);
        label(ui, rect_cut_right(&top, top.width * 3 / 5, 0), "snake.score", look,
              phrase("%d", snake->score).text);
        draw_text(ui, top, look_strong(ui), tr("Score"));
    } else {
        figure(ui, &area, "snake.score", tr("Score"), phrase("%d", snake->score).text);
    }
    figure(ui, &area, "snake.length", tr("Length"), phrase("%d", snake->length).text);
    figure(ui, &area, "snake.speed", tr("Speed"),
           phrase(tr("%d/s"), snake_cells_a_second(snake)).text);
    figure(ui, &area, "snake.best", tr("Best"), phrase("%d", scene->best).text);
    rect_cut_top(&area, 0, gap);
    if (!scene->watching) {
        bool wide = area.width >= ui_px(ui, 200);
        bool running = snake->phase == SNAKE_RUNNING;
        Rect row = rect_cut_top(&area, ui_px(ui, THEME_BUTTON), gap);
        if (button(ui, rect_column(row, 0, 2, gap),
                   (ButtonSpec){"snake.start", wide ? tr("Start") : NULL, "play",
                                tr("Start or resume (Enter)"), .primary = true,
                                .disabled = running}))
            go(scene);
        if (button(ui, rect_column(row, 1, 2, gap),
                   (ButtonSpec){"snake.pause", wide ? tr("Pause") : NULL, "pause",
                                tr("Pause (Delete)"), .disabled = !running}))
            send(scene, SNAKE_PAUSE);
    }
    scene_draw_origin(scene, &area);
    if (!scene->watching)
        draw_tips(ui, area, key_list);
}

void snake_view(Scene *scene) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    SnakeView *view = scene->view;
    if (view->serial != scene->serial)
        *view = (SnakeView){.serial = scene->serial, .score = snake->score};
    if (view->score != snake->score)
        *view = (SnakeView){view->serial, snake->score, ui->now, snake->body[0], view->held_since};

    Stage stage = scene_stage(scene, snake->field.columns, snake->field.rows, (Size){1, 1}, 0);
    Response board = ui_widget(ui, &(Widget){"board", .rect = stage.grid.rect});
    focus_start_at(ui, "board");
    take_keys(scene);
    take_pointer(scene, &stage.grid, board);

    snake_draw_field(scene, &stage.grid);
    if (board.focused)
        draw_frame_focus(ui, stage.grid.rect);
    if (snake->phase == SNAKE_READY && !scene->watching)
        draw_plaque(scene, &stage.grid, tr("Start. Enter"));
    if (snake->phase == SNAKE_PAUSED && !scene->watching)
        draw_plaque(scene, &stage.grid, tr("Paused. Enter"));
    if (!rect_is_empty(stage.panel))
        side_panel(scene, stage.panel);
}
