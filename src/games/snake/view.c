#include "games/snake/view.h"

#include "base/language.h"
#include "base/numbers.h"
#include "games/snake/trail.h"

#include <stdlib.h>

enum { LINE = 18, GAP = 6, FIGURE_LEAST = 44, FIGURE_MOST = 64, FRUIT = 30 };

const char *const snake_skills[3] = {TRANSLATABLE("Gentle"), TRANSLATABLE("Fair"),
                                     TRANSLATABLE("Sharp")};

// Whether the score beats the best, in a round that would be kept as a new best.
static bool is_past_best(const Scene *scene, int score) {
    return !scene->unranked && !scene->watching && !((const Snake *)scene->state)->target &&
           scene->bests.score > 0 && score > scene->bests.score;
}

// Starts the animations of whatever has changed.
static void notice_changes(Scene *scene) {
    const Snake *snake = scene->state;
    SnakeView *view = scene->view;
    Micros now = scene->ui->now;
    bool fresh = view->serial != scene->serial;
    for (int who = 0; who < 2; who++) {
        const Runner *runner = &snake->runners[who];
        MealAnimation *animation = &view->meal_animations[who];
        if (!fresh && runner->score == animation->score + 1) {
            animation->ate = now;
            animation->ate_at = runner->body[0];
            animation->meal_ticks[runner->score % LUMP_LIMIT] = snake->tick;
            if (who == 0 && is_past_best(scene, runner->score) &&
                !is_past_best(scene, animation->score))
                view->passed_best = now;
        } else if (fresh || runner->score != animation->score) {
            *animation = (MealAnimation){0};
        }
        animation->score = runner->score;
    }
    if (!fresh && snake->phase >= SNAKE_LOST && view->phase < SNAKE_LOST)
        view->crashed = now;
    view->serial = scene->serial;
    view->phase = snake->phase;
}

static void score_row(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    int score = snake->runners[0].score;
    bool best = is_past_best(scene, score);
    Phrase number = phrase("%d", score);
    Phrase caption = phrase(tr("Best to beat: %d"), scene->bests.score);
    if (best || !scene->bests.score)
        caption = phrase("%s", best ? tr("A new best!") : tr("fruit eaten"));
    readout(ui, row, "snake.score", number.text);
    if (snake->target) {
        number = phrase("%d", snake->target - score);
        caption = phrase("%s", tr("still to eat"));
    }
    readout(ui, row, "snake.caption", caption.text);
    draw_figure(ui, row, number.text, caption.text, best ? COLOR_GOLD : COLOR_TEXT);
    draw_crumbs(ui, rect_center(row), row.height, ((const SnakeView *)scene->view)->passed_best);
}

// Draws a place for each fruit of the level or of the best round, and fills them as they are eaten.
static void draw_meals(Scene *scene, Rect room) {
    enum { LEAST = 10, MOST = 40 };
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    int score = snake->runners[0].score;
    int count = snake->target ? snake->target
                              : int_clamp(int_max(scene->bests.score + 1, score), LEAST, MOST);
    int side = ui_px(ui, FRUIT);
    while (side > 1 && (room.width / side) * (room.height / side) < count)
        side--;
    if (side < ui_px(ui, (double)FRUIT / 3))
        return;
    int rows = (count + room.width / side - 1) / (room.width / side);
    int across = (count + rows - 1) / rows;
    Grid grid =
        grid_fit(rect_centered(room, across * side, rows * side), across, rows, (Size){1, 1}, 0);
    for (int i = 0; i < count; i++) {
        Rect place = grid_cell_at(&grid, i);
        if (i < score)
            draw_picture(
                ui, place,
                scene->items->by_id[item_named(scene->items, snake_fruits[snake->meals[i]])]
                    .picture,
                1);
        else
            draw_disc(ui, rect_center(place), side / 3, COLOR_WELL);
    }
}

// Shows the steps that are left for two stars and for three, which turn gold only once the level is
// won.
static void steps_for_stars(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    Rect row = {0};
    for (int stars = MOST_STARS; stars > 1; stars--) {
        int left = trail_steps_for(snake, stars) - snake->tick;
        bool is_in_reach = stars <= trail_stars_in_reach(snake);
        Phrase text = is_in_reach ? phrase(tr_plural("%d step left", "%d steps left", left), left)
                                  : phrase("—");
        Color color = is_in_reach ? COLOR_TEXT_SOFT : COLOR_EDGE;
        row = column_flex(rows, LINE - 2, LINE + 4);
        Rect icons = rect_cut_left(&row, MOST_STARS * ui_px(ui, LINE - 2), 0);
        for (int i = 0; i < stars; i++)
            draw_icon(ui, rect_column(icons, i, MOST_STARS, 0), "star",
                      stars <= trail_stars(snake) ? COLOR_GOLD : color);
        label(ui, row, phrase("snake.left.%d", stars).text,
              look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_RIGHT), text.text);
    }
    int reach = trail_stars_in_reach(snake);
    readout(ui, row, "snake.steps",
            reach > 1 ? phrase("%d / %d", snake->tick, trail_steps_for(snake, reach)).text
                      : phrase("%d", snake->tick).text);
    int fewest = scene->bests.steps;
    if (fewest && !scene->watching)
        figure(ui, column_flex(rows, LINE - 2, LINE + 4), "snake.fewest", tr("Your best"),
               phrase(tr_plural("%d step", "%d steps", fewest), fewest).text);
}

static void opponents(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    const Snake *ghost = scene->ghost;
    Phrase rival = phrase("%s", tr("Blue snake"));
    if (snake->options[SNAKE_RIVAL] == RIVAL_COMPUTER)
        rival = phrase(tr("Rival: %s"), tr(snake_skills[snake->options[SNAKE_SKILL]]));
    if (snake_runner_count(snake) == 2)
        figure(ui, column_row(rows, LINE), "snake.rival", rival.text,
               phrase("%d", snake->runners[1].score).text);
    if (scene->match.opponent && !scene->watching)
        figure(ui, column_row(rows, LINE), "snake.tally", tr("First to three"),
               phrase("%d : %d", scene->match.won, scene->match.lost).text);
    if (!ghost || scene->watching)
        return;
    int lead = snake->runners[0].score - ghost->runners[0].score;
    Phrase text = phrase(lead > 0 ? tr("You lead by %d") : tr("The ghost leads by %d"), abs(lead));
    label(ui, column_row(rows, LINE), "snake.lead",
          look_aligned(look_colored(look_strong(ui), lead > 0 ? COLOR_GOLD : COLOR_TEXT),
                       ALIGN_CENTER),
          lead ? text.text : tr("Tied with the ghost"));
}

static void length_and_speed(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    Phrase length = phrase("%d", snake->runners[0].length);
    Phrase speed = phrase(tr("%d/s"), snake_cells_a_second(snake));
    readout(ui, row, "snake.length", length.text);
    readout(ui, row, "snake.speed", speed.text);
    draw_text(ui, row, look_aligned(look_small(ui), ALIGN_CENTER),
              phrase(tr("Length %s · %s"), length.text, speed.text).text);
}

static void buttons(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    bool running = snake->phase == SNAKE_RUNNING;
    Rect icons = rect_cut_right(&row, row.height * 7 / 4, ui_px(ui, GAP));
    ButtonSpec start = {.label = snake->phase == SNAKE_PAUSED ? tr("Resume") : tr("Start"),
                        .primary = true,
                        .disabled = running};
    if (command_clicked(ui, row, &snake_commands[SNAKE_KEY_START], start))
        scene_move(scene, (Move){.verb = SNAKE_GO});
    if (command_clicked(ui, rect_column(icons, 0, 2, 0), &snake_commands[SNAKE_KEY_PAUSE],
                        (ButtonSpec){.quiet = true, .disabled = !running}))
        scene_move(scene, (Move){.verb = SNAKE_PAUSE});
    stage_share_button(scene, rect_column(icons, 1, 2, 0));
}

static void way_to_trail(Scene *scene, Rect row) {
    int level = ((const Snake *)scene->state)->options[SNAKE_LEVEL];
    Phrase title = level ? trail_title(level) : phrase("%s", tr("The trail"));
    if (level)
        ui_announce(scene->ui, title.text);
    if (button(scene->ui, row,
               (ButtonSpec){.name = "snake.levels", .label = title.text, .icon = "album"}))
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
}

// Returns what is special about a level, or NULL.
static const char *lesson_of_level(const Snake *snake) {
    if (snake_runner_count(snake) == 2)
        return tr("A rival eats here too. If it leaves too few, the level is lost.");
    if (snake->wave_count)
        return tr("The small fruit comes next. Leave your tail some room.");
    if (snake->field.portal_count)
        return tr("Go down a hole, and you come up at its twin.");
    return snake->field.wraps ? tr("Go off one edge, and you come back at the other.") : NULL;
}

// The panel has one guiding sentence: before a level starts, its lesson, and otherwise the keys.
static void say_what_matters(Scene *scene, Column *rows) {
    const Snake *snake = scene->state;
    const char *lesson =
        snake->target && snake->phase == SNAKE_READY ? lesson_of_level(snake) : NULL;
    const char *keys = tr("Steer by arrows or clicks. Delete pauses, Esc quits.");
    if (snake->options[SNAKE_RIVAL] == RIVAL_HUMAN)
        keys = tr("Green has the arrows, and blue has WASD. Delete pauses.");
    else if (((const SnakeView *)scene->view)->uses_mouse)
        keys = tr("Hold the button, and the snake follows the pointer.");
    Look look = look_colored(look_small(scene->ui), lesson ? COLOR_GOLD : COLOR_TEXT);
    column_text(rows, "game.tips", look_aligned(look, ALIGN_CENTER), lesson ? lesson : keys);
}

// Nobody can turn a page while steering, so the buttons are pinned.
static void side_panel(Scene *scene, Rect rect) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    Column rows = stage_begin_panel(scene, rect);
    if (!scene->watching)
        buttons(scene, column_pin(&rows, ui_px(ui, THEME_BUTTON)));
    if (!scene->watching && !scene->match.opponent)
        way_to_trail(scene, column_pin(&rows, ui_px(ui, THEME_ROW)));
    column_center(&rows);
    score_row(scene, column_flex(&rows, FIGURE_LEAST, FIGURE_MOST));
    draw_meals(scene, column_flex(&rows, 0, 4 * FRUIT));
    if (snake->target)
        steps_for_stars(scene, &rows);
    else
        length_and_speed(scene, column_row(&rows, LINE));
    opponents(scene, &rows);
    stage_origin(scene, &rows);
    if (scene->watching)
        figure(ui, column_row(&rows, LINE), "snake.time", tr("Time"),
               phrase_duration(scene->elapsed).text);
    else
        say_what_matters(scene, &rows);
    column_end(&rows);
}

void snake_view(Scene *scene) {
    Ui *ui = scene->ui;
    const Snake *snake = scene->state;
    notice_changes(scene);
    Stage stage = scene_stage(
        scene, (BoardShape){snake->field.columns, snake->field.rows, .cell_shape = {1, 1}});
    Response board = ui_widget(
        ui, &(Widget){"board", stage.grid.rect, .flags = scene->watching ? WIDGET_DISABLED : 0,
                      .spoken =
                          tr("Snake’s field. Enter starts, the arrows steer, and Delete pauses.")});
    if (!scene->watching) {
        focus_start_at(ui, "board");
        steering_take_input(scene, &stage.grid, board);
    }
    ui->keep_clear = stage.grid.rect;
    draw_frame(ui, stage.grid.rect, landscape_ground_color(&snake->field));
    snake_draw_field(scene, &stage.grid);
    snake_draw_whose_keys(scene, &stage.grid);
    if (board.focused)
        draw_frame_focus(ui, stage.grid.rect);
    if ((snake->phase == SNAKE_READY || snake->phase == SNAKE_PAUSED) && !scene->watching &&
        !ui->backdrop)
        snake_draw_sign(scene, &stage.grid, tr("Press Enter"));
    if (!rect_is_empty(stage.panel))
        side_panel(scene, stage.panel);
}
