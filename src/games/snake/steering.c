// Snake's commands, and how keys and the pointer become turns.
#include "games/snake/view.h"

#include "base/language.h"
#include "games/common.h"

#include <stdlib.h>

// A button that is down for longer than this is being held, not clicked.
#define HOLD_DELAY (200 * MILLISECOND)

const Command snake_commands[SNAKE_COMMAND_COUNT] = {
    [SNAKE_KEY_TURN] = {NULL, TRANSLATABLE("Turn"), "Arrows, HJKL",
                        TRANSLATABLE("Click beside the head"), .flags = COMMAND_STEERS},
    [SNAKE_KEY_START] = {"snake.start", TRANSLATABLE("Start or resume"), "Enter",
                         TRANSLATABLE("Click the field"), "play", COMMAND_STEERS},
    [SNAKE_KEY_PAUSE] = {"snake.pause", TRANSLATABLE("Pause"), "Delete",
                         TRANSLATABLE("Right click"), "pause", COMMAND_STEERS},
    [SNAKE_KEY_QUIT] = {NULL, TRANSLATABLE("Exit"), .keys = "Esc"},
    [SNAKE_KEY_LETTERS] = {NULL, TRANSLATABLE("Turn; with two players, the blue snake"), "WASD",
                           .flags = COMMAND_STEERS},
    [SNAKE_KEY_FOLLOW] = {NULL, TRANSLATABLE("Follow the pointer"),
                          .mouse = TRANSLATABLE("Hold the button")},
    [SNAKE_KEY_TOGGLE] = {NULL, TRANSLATABLE("Pause or resume"), "Space", .flags = COMMAND_STEERS},
    [SNAKE_KEY_REWIND] = {"dialog.rewind", TRANSLATABLE("Go on from the last fruit"),
                          .keys = "Ctrl+Z"},
};

static void send(Scene *scene, char verb) {
    scene_move(scene, (Move){.verb = verb});
}

static void take_keys(Scene *scene) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    const char *verbs =
        snake->options[SNAKE_RIVAL] == RIVAL_HUMAN ? SNAKE_RIVAL_VERBS : SNAKE_TURN_VERBS;
    int direction = command_key(ui, &snake_commands[SNAKE_KEY_LETTERS]);
    if (direction < 0) {
        direction = command_key(ui, &snake_commands[SNAKE_KEY_TURN]);
        verbs = SNAKE_TURN_VERBS;
    }
    if (direction >= 0 && snake->phase == SNAKE_READY)
        send(scene, SNAKE_GO);
    if (direction >= 0)
        send(scene, verbs[direction]);
    if (command_pressed(ui, &snake_commands[SNAKE_KEY_PAUSE]))
        send(scene, SNAKE_PAUSE);
    if (command_pressed(ui, &snake_commands[SNAKE_KEY_QUIT]))
        scene_ask(scene, (Ask){ASK_COMMAND, .value = COMMON_QUIT});
    // After Tab has moved the focus to a button, Enter and Space are that button's.
    if (focus_current(ui) != ui_id("board"))
        return;
    if (command_pressed(ui, &snake_commands[SNAKE_KEY_START]))
        send(scene, SNAKE_GO);
    if (command_pressed(ui, &snake_commands[SNAKE_KEY_TOGGLE]))
        send(scene, snake->phase == SNAKE_RUNNING ? SNAKE_PAUSE : SNAKE_GO);
}

// Returns where the pointer is as the snake sees it: how far ahead of `from`, and how far to its
// right.
static Point pointer_from(const Scene *scene, Point from, int heading) {
    Point step = cell_ahead((Cell){0, 0}, heading);
    Point to = {scene->ui->pointer.x - from.x, scene->ui->pointer.y - from.y};
    return (Point){to.x * step.x + to.y * step.y, to.y * step.x - to.x * step.y};
}

static void turn_to_click(Scene *scene, const Grid *grid, int heading) {
    const Runner *runner = ((const Snake *)scene->state)->runners;
    Point seen = pointer_from(scene, snake_head_point(scene, grid, runner), heading);
    if (abs(seen.y) > grid->cell.width / 2)
        send(scene, SNAKE_TURN_VERBS[(heading + (seen.y > 0 ? 1 : 3)) % 4]);
}

// The snake goes on until it is level with the pointer, and then turns towards it. It never takes a
// fatal way while there is a safe one.
static void follow_pointer(Scene *scene, const Grid *grid, bool seeks) {
    const Snake *snake = scene->state;
    const Runner *runner = snake->runners;
    int half = grid->cell.width / 2;
    int heading = runner->heading;
    Point seen = pointer_from(
        scene, rect_center(grid_cell(grid, runner->body[0].x, runner->body[0].y)), heading);
    int near = (heading + (seen.y >= 0 ? 1 : 3)) % 4;
    int far = (near + 2) % 4;
    bool beside = abs(seen.y) > half;
    bool goes_on = !seeks || seen.x > half || (!beside && seen.x >= -half);
    const int straight_first[] = {heading, near, far};
    const int towards_first[] = {near, heading, far};
    const int about_turn[] = {near, far, heading}; // the pointer is behind
    const int *ways = beside ? towards_first : about_turn;
    if (goes_on)
        ways = straight_first;
    for (int i = 0; i < COUNT(about_turn) && runner->turn_count == 0; i++) {
        if (snake_obstacle(snake, 0, ways[i]))
            continue;
        if (ways[i] != heading)
            send(scene, SNAKE_TURN_VERBS[ways[i]]);
        return;
    }
}

void steering_take_input(Scene *scene, const Grid *grid, Response board) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    SnakeView *view = scene->view;
    take_keys(scene);
    view->uses_mouse |= board.pressed;
    if (snake->phase != SNAKE_RUNNING) {
        if (board.fired && !view->held_since)
            send(scene, SNAKE_GO);
    } else if (board.hovered && ui->input.kind == INPUT_PRESS && ui->input.button == BUTTON_RIGHT) {
        send(scene, SNAKE_PAUSE);
    } else if (board.pressed) {
        turn_to_click(scene, grid, runner_last_heading(snake->runners));
        view->held_since = ui->now;
    } else if (board.held) {
        follow_pointer(scene, grid, ui->now > view->held_since + HOLD_DELAY);
    }
    if (!board.held)
        view->held_since = 0;
}
