// The panel beside the puzzle: the small picture, the moves and times, the coach's words, and the
// buttons.
#include "games/puzzle/view.h"

#include "base/language.h"
#include "base/numbers.h"
#include "games/common.h"
#include "games/stage.h"

enum { LINE = 18, BUTTON = 34, GAP = 5, PICTURE_RADIUS = 6 };
enum { FIGURE_LEAST = 48, FIGURE_MOST = 84, LESSON_LEAST = 84, LESSON_MOST = 120 };
enum { PREVIEW_LEAST = 48, PREVIEW_MOST = 180, PREVIEW_ROOMY = 260, ROOMY_WIDTH = 330 };

// Shows a button for one kind of help. Using it unranks the game, and its tooltip says so.
static bool help_button(Scene *scene, Rect rect, int command, ButtonSpec spec) {
    Phrase tooltip =
        phrase(scene->unranked ? "%s" : tr("%s. The game will not be ranked, and pays no fruit"),
               spec.tooltip);
    Command row = puzzle_commands[command];
    spec.tooltip = tooltip.text;
    // The key S then slides a tile.
    if (command == PUZZLE_KEY_SOLVE && scene->choices[PUZZLE_LETTERS])
        row.keys = NULL;
    bool pressed = command_button(scene->ui, rect, &row, spec);
    if (pressed && command != PUZZLE_KEY_COACH)
        scene_ask(scene, (Ask){.kind = ASK_HELPED});
    return pressed;
}

// A lesson that is closed again within a second was opened by a slip of the hand.
static void follow_coach(Scene *scene, bool is_pressed) {
    Ui *ui = scene->ui;
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    if (round->slip_ends && (is_pressed || ui->now >= round->slip_ends)) {
        scene_ask(scene, (Ask){.kind = ui->now < round->slip_ends ? ASK_FORGIVE : ASK_HELPED});
        round->slip_ends = 0;
    }
    if (is_pressed) {
        round->coaching = !round->coaching;
        round->tutor = (Tutor){0};
    }
    if (is_pressed && round->coaching) {
        scene_ask(scene, (Ask){.kind = ASK_MAYBE_HELPED});
        round->slip_ends = ui->now + SECOND;
    }
    if (round->slip_ends)
        ui_wake_at(ui, round->slip_ends);
}

static void help_buttons(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    PuzzleView *view = scene->view;
    PuzzleRound *round = &view->round;
    Rect icons = rect_cut_right(&row, 2 * row.height, ui_px(ui, GAP));
    ButtonSpec coach = {.label = tr("Teach me"),
                        .tooltip = tr("Learn the method, step by step"),
                        .selected = round->coaching};
    follow_coach(scene, help_button(scene, row, PUZZLE_KEY_COACH, coach));
    ButtonSpec hint = {.tooltip = round->hinting == HINT_ONCE ? tr("Keep hints on")
                                                              : tr("Mark the tile to move next"),
                       .quiet = true,
                       .selected = round->hinting == HINT_KEPT};
    if (help_button(scene, rect_column(icons, 0, 2, 0), PUZZLE_KEY_HINT, hint))
        round->hinting = (round->hinting + 1) % (HINT_KEPT + 1);
    ButtonSpec solve = {.icon = round->solving ? "pause" : NULL,
                        .tooltip = round->solving ? tr("Stop") : tr("Solve it for me"),
                        .quiet = true,
                        .selected = round->solving};
    if (help_button(scene, rect_column(icons, 1, 2, 0), PUZZLE_KEY_SOLVE, solve))
        round->solving = !round->solving;
}

static void tool_buttons(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    bool numbered = scene->choices[PUZZLE_NUMBERS];
    Rect icons = rect_cut_right(&row, int_min(3 * row.height, row.width / 2), ui_px(ui, GAP));
    if (command_button(ui, row, &puzzle_commands[PUZZLE_KEY_ALBUM],
                       (ButtonSpec){.label = tr("Album"), .tooltip = tr("Pictures and sizes")})) {
        ((PuzzleView *)scene->view)->round.removing = false;
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
    }
    if (command_button(ui, rect_column(icons, 0, 3, 0), &puzzle_commands[PUZZLE_KEY_NUMBERS],
                       (ButtonSpec){.quiet = true, .selected = numbered}))
        scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_NUMBERS, .value = !numbered});
    stage_button(scene, rect_column(icons, 1, 3, 0), COMMON_RETRY,
                 (ButtonSpec){.name = "puzzle.retry",
                              .tooltip = tr("The same game again, not ranked"),
                              .quiet = true});
    stage_share_button(scene, rect_column(icons, 2, 3, 0));
}

static Look note_look(const Ui *ui) {
    return look_aligned(look_small(ui), ALIGN_CENTER);
}

static void advice(Scene *scene, Column *rows) {
    const PuzzleView *view = scene->view;
    Look look = look_colored(note_look(scene->ui), COLOR_TEXT);
    int left = advisor_moves_left(&view->advisor);
    const char *way = advisor_is_exact(&view->advisor)
                          ? tr_plural("Shortest way: %d move", "Shortest way: %d moves", left)
                          : tr_plural("A good way: %d move", "A good way: %d moves", left);
    if (round_hinted_tile(view))
        ui_announce(scene->ui, phrase(tr("Hint: tile %d."), round_hinted_tile(view)).text);
    if (view->round.refused_at)
        column_text(rows, "puzzle.refusal", look, tr("Only a tile next to the gap can move."));
    else if (round_hinted_tile(view))
        column_text(rows, "puzzle.advice", look, phrase(way, left).text);
    else if (view->round.hinting && view->advisor.worker.is_busy)
        column_text(rows, "puzzle.thinking", look, tr("Thinking…"));
    else if (((const Puzzle *)scene->state)->moves == 0 && !view->round.coaching &&
             !scene->bests.averages[0].games)
        column_text(rows, "game.tips", look, tr("Click a tile by the gap, or use the arrows."));
}

static void lesson_card(Ui *ui, Column *rows, Tutor *tutor) {
    Rect room = column_flex(rows, LESSON_LEAST + BUTTON, LESSON_MOST + BUTTON);
    draw_box(ui, room, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    room = rect_inset(room, ui_px(ui, GAP));
    ButtonSpec spec = {.name = "coach.try",
                       .label = tutor->trying ? tr("Show the arrows") : tr("Let me try"),
                       .primary = tutor_offers_arrows(tutor)};
    if (button(ui, rect_cut_bottom(&room, ui_px(ui, THEME_ROW), 0), spec))
        tutor_set_trying(tutor, !tutor->trying);
    ui_announce(ui, tutor_text(tutor).text);
    label_fitted(ui, room, "puzzle.lesson", look_aligned(look_body(ui), ALIGN_CENTER),
                 tutor_text(tutor).text);
}

// Shows the small copy of the picture, and returns whether it was pressed.
static bool small_picture(Scene *scene, Rect room, const Picture *picture) {
    Ui *ui = scene->ui;
    const Command *peek = &puzzle_commands[PUZZLE_KEY_PEEK];
    const Board *board = &((const Puzzle *)scene->state)->board;
    bool plain = scene->choices[PUZZLE_PLAIN];
    Grid grid = plain ? grid_fit(room, board->columns, board->rows, (Size){1, 1}, 0)
                      : grid_fit(room, 1, 1, picture->size, 0);
    Response response = ui_widget(ui, &(Widget){.name = peek->id,
                                                .rect = grid.rect,
                                                .tooltip = command_tooltip(peek, NULL).text,
                                                .flags = WIDGET_MOUSE_ONLY,
                                                .pointer = POINTER_HAND});
    if (plain)
        puzzle_draw_solved(scene, &grid, NULL);
    else if (!scene->covered)
        draw_piece(ui, grid.rect, grid.rect, picture->name.text, ui_px(ui, PICTURE_RADIUS), 1);
    return response.pressed;
}

// The board shows the whole picture for as long as the button or the key is down.
static void follow_peek(Scene *scene, bool pressed) {
    Ui *ui = scene->ui;
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    InputKind kind = ui->input.kind;
    bool let_go =
        kind == INPUT_RELEASE || kind == INPUT_CANCEL || (kind == INPUT_KEY_UP && ui->input.key);
    if (pressed || command_pressed(ui, &puzzle_commands[PUZZLE_KEY_PEEK])) {
        round->peeking = true;
    } else if (round->peeking && (let_go || scene->covered)) {
        round->peeking = false;
        ui->unsettled = true;
    }
}

static void figures(Scene *scene, Rect rect) {
    Ui *ui = scene->ui;
    int moves = ((const Puzzle *)scene->state)->moves;
    Phrase time =
        scene->watching ? phrase_hundredths(scene->elapsed) : phrase_duration(scene->elapsed);
    Phrase caption = phrase("%s", tr_plural("move", "moves", moves));
    readout(ui, rect, "puzzle.moves", phrase("%d", moves).text);
    if (scene->watching || scene->choices[PUZZLE_CLOCK]) {
        readout(ui, rect, "puzzle.time", time.text);
        caption = phrase("%s · %s", caption.text, time.text);
    }
    draw_figure(ui, rect, phrase("%d", moves).text, caption.text, COLOR_TEXT);
}

static void averages(Scene *scene, Column *rows) {
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        Average average = scene->bests.averages[i];
        if (average.games)
            column_text(rows, phrase("puzzle.ao%d", average.games).text, note_look(scene->ui),
                        average_text(average).text);
    }
}

// The coach needs the room, so there the picture and the figures share a row.
static void picture_and_figures(Scene *scene, Column *rows, const Picture *picture, bool shared) {
    bool roomy = rows->across > 1 || column_width(rows) > ui_px(scene->ui, ROOMY_WIDTH);
    Rect room = column_flex(rows, PREVIEW_LEAST, roomy ? PREVIEW_ROOMY : PREVIEW_MOST);
    Rect numbers = shared ? rect_cut_right(&room, room.width / 2, ui_px(scene->ui, GAP))
                          : column_flex(rows, FIGURE_LEAST, FIGURE_MOST);
    follow_peek(scene, small_picture(scene, room, picture));
    figures(scene, rect_centered(numbers, numbers.width,
                                 int_min(numbers.height, ui_px(scene->ui, FIGURE_MOST))));
}

static void for_player(Scene *scene, Column *rows, const Picture *picture) {
    PuzzleView *view = scene->view;
    bool coached = round_lesson(view);
    Rect tools = column_pin(rows, ui_px(scene->ui, BUTTON));
    Rect help = column_pin(rows, ui_px(scene->ui, BUTTON));
    picture_and_figures(scene, rows, picture, coached);
    if (coached)
        lesson_card(scene->ui, rows, &view->round.tutor);
    else
        averages(scene, rows);
    advice(scene, rows);
    stage_origin(scene, rows);
    help_buttons(scene, help);
    tool_buttons(scene, tools);
}

void puzzle_panel(Scene *scene, Rect rect, const Picture *picture) {
    Column rows = stage_begin_panel(scene, rect);
    if (!scene->watching) {
        for_player(scene, &rows, picture);
    } else {
        column_center(&rows);
        if (((const PuzzleView *)scene->view)->review)
            figures(scene, column_flex(&rows, FIGURE_LEAST, FIGURE_MOST));
        else
            picture_and_figures(scene, &rows, picture, false);
        puzzle_study(scene, &rows);
        stage_origin(scene, &rows);
    }
    column_end(&rows);
}
