#include "games/puzzle/view.h"

#include "base/language.h"
#include "games/puzzle/likeness.h"
#include "ui/button.h"
#include "ui/panel.h"

#define HINT_PATIENCE (2900 * MILLISECOND)
#define PAR_PATIENCE (20 * SECOND)

const char *const puzzle_pictures[PICTURE_COUNT] = {
    "pictures/any.png",      "puzzle",
    "pictures/orchard.png",  "pictures/harbour.png",
    "pictures/balloons.png", "pictures/reef.png",
};

static const char *const tips[] = {
    TRANSLATABLE("Click a tile next to the gap, or use the arrow keys."),
    TRANSLATABLE("Drag a tile to push its row or column."),
    NULL,
};

static int picture_of(Scene *scene) {
    enum { CHOSEN_BY_SEED = 4 }; // stays 4 when pictures are added: a seed keeps its picture
    int picture = scene->setup->options[PUZZLE_PICTURE];
    if (picture == PICTURE_ANY || !gallery_size(scene->ui->gallery, puzzle_pictures[picture]).width)
        return PICTURE_FIRST_BUILT_IN + (int)(scene->setup->seed % CHOSEN_BY_SEED);
    return picture;
}

static void offer_numbers_if_alike(Scene *scene, const Board *board) {
    Gallery *gallery = scene->ui->gallery;
    const char *name = puzzle_pictures[PICTURE_OWN];
    Size size = gallery_size(gallery, name);

    Image image = gallery_image(gallery, name, size);
    if (likeness_least_difference(&image, board->columns, board->rows) < LIKENESS_THRESHOLD)
        scene_ask(scene, (Ask){ASK_OFFER, .option = PUZZLE_NUMBERS, .value = 1,
                               .text = tr("Some tiles of this picture look alike."),
                               .label = tr("Show numbers")});
    image_free(&image);
}

static void begin_round(Scene *scene) {
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    const Board *board = &((const Puzzle *)scene->state)->board;
    *round = (PuzzleRound){.serial = scene->serial, .seen = *board};
    puzzle_first_board(scene->setup, &round->first);
    if (picture_of(scene) == PICTURE_OWN && !scene->choices[PUZZLE_NUMBERS] && !scene->watching)
        offer_numbers_if_alike(scene, board);
}

int puzzle_hinted_tile(const PuzzleView *view) {
    return view->round.hinting ? advisor_next_tile(&view->advisor) : 0;
}

static void play_solution(Scene *scene, const Board *board) {
    PuzzleView *view = scene->view;
    Ui *ui = scene->ui;
    int tile = advisor_next_tile(&view->advisor);
    if (!tile || scene->covered || scene->ask_count > 0)
        return;
    if (ui->now >= view->round.next_solving_move) {
        scene_move(scene, (Move){.verb = board_verb_from(board, board_find(board, tile))});
        // A long solution goes faster, so that any is over in about ten seconds.
        int pause = int_clamp(8000 / view->advisor.plan.length, 20, 160);
        view->round.next_solving_move = ui->now + pause * MILLISECOND;
    }
    ui->animating = true;
    ui_wake_at(ui, view->round.next_solving_move);
}

// Once the picture is whole, the question is the par: the shortest solution of the first board.
static void consult(Scene *scene, const Board *board) {
    PuzzleView *view = scene->view;
    PuzzleRound *round = &view->round;
    bool solved = board_is_solved(board);
    advisor_follow(&view->advisor, solved ? &round->first : board);
    if (solved) {
        round->solving = false;
        if (solver_seeks_shortest(board) && !scene->watching)
            advisor_ask(&view->advisor, &round->first, PAR_PATIENCE);
    } else if (round->hinting || round->solving) {
        advisor_ask(&view->advisor, board, HINT_PATIENCE);
    }
}

// Two buttons side by side where there is room for their words, else one above the other.
static void cut_pair(Ui *ui, Rect *area, bool side_by_side, Rect *pair) {
    int height = ui_px(ui, THEME_BUTTON - 2);
    int gap = ui_px(ui, 6);
    Rect row = rect_cut_top(area, height, gap);
    pair[0] = side_by_side ? rect_column(row, 0, 2, gap) : row;
    pair[1] = side_by_side ? rect_column(row, 1, 2, gap) : rect_cut_top(area, height, gap);
}

static void buttons(Scene *scene, Rect *area) {
    Ui *ui = scene->ui;
    PuzzleView *view = scene->view;
    PuzzleRound *round = &view->round;
    bool wide = area->width >= ui_px(ui, 200);
    bool thinking = view->advisor.thinking;
    Rect pair[2];
    cut_pair(ui, area, wide, pair);
    ButtonSpec hint = {"puzzle.hint", thinking && round->hinting ? tr("Thinking…") : tr("Hint"),
                       "hint", tr("Mark the tile to move next (H)"), .primary = true};
    if (button(ui, pair[0], hint) || ui_key(ui, 'h', 0)) {
        round->hinting = true;
        scene_ask(scene, (Ask){.kind = ASK_HELPED});
    }
    ButtonSpec solve = {"puzzle.solve", round->solving ? tr("Stop") : tr("Solve"),
                        round->solving ? "pause" : "play", tr("Play the solution out (S)"),
                        .selected = round->solving};
    if (button(ui, pair[1], solve) || ui_key_once(ui, 's', 0)) {
        round->solving = !round->solving;
        scene_ask(scene, (Ask){.kind = ASK_HELPED});
    }
    cut_pair(ui, area, true, pair);
    bool numbered = scene->choices[PUZZLE_NUMBERS];
    ButtonSpec numbers = {"puzzle.numbers", wide ? tr("Numbers") : NULL, "numbers",
                          tr("Show tile numbers (N)"), .selected = numbered};
    if (button(ui, pair[0], numbers) || ui_key_once(ui, 'n', 0))
        scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_NUMBERS, .value = !numbered});
    ButtonSpec retry = {"puzzle.retry", wide ? tr("Retry") : NULL, "retry",
                        .tooltip = tr("The same shuffle again (Ctrl+R)")};
    if (button(ui, pair[1], retry) || ui_key_once(ui, 'r', MODIFIER_CONTROL))
        scene_ask(scene, (Ask){.kind = ASK_RETRY});
}

static void draw_advice(Scene *scene, Rect *area) {
    Ui *ui = scene->ui;
    const PuzzleView *view = scene->view;
    int left = advisor_moves_left(&view->advisor);
    if (!puzzle_hinted_tile(view))
        return;
    Phrase text =
        advisor_is_exact(&view->advisor)
            ? phrase(tr_plural("Shortest way: %d move", "Shortest way: %d moves", left), left)
            : phrase(tr_plural("A good way: %d move", "A good way: %d moves", left), left);
    label(ui, rect_cut_top(area, ui_px(ui, 18), 0), "puzzle.advice",
          look_colored(look_small(ui), COLOR_TEXT), text.text);
}

static void side_panel(Scene *scene, Rect rect, Size shape, const char *picture) {
    Ui *ui = scene->ui;
    const Puzzle *puzzle = scene->state;
    Rect area = panel(ui, rect);
    int gap = ui_px(ui, THEME_GAP);
    // The preview gets what the rest of the panel can spare.
    Rect room = area;
    room.height = int_clamp(area.height - ui_px(ui, scene->watching ? 80 : 262), ui_px(ui, 40),
                            ui_px(ui, 150));
    Rect preview = grid_fit(room, 1, 1, shape, 0).rect;
    preview.y = rect_cut_top(&area, preview.height, gap).y;
    ui_widget(ui, &(Widget){"puzzle.preview", preview, .flags = WIDGET_DISABLED});
    if (!scene->covered)
        draw_piece(ui, preview, preview, picture, ui_px(ui, 6), 1);

    figure(ui, &area, "puzzle.moves", tr("Moves"), phrase("%d", puzzle->moves).text);
    if (!scene->watching) {
        figure(ui, &area, "puzzle.time", tr("Time"), phrase_duration(scene->elapsed).text);
        rect_cut_top(&area, 0, gap / 2);
        buttons(scene, &area);
        draw_advice(scene, &area);
    }
    scene_draw_origin(scene, &area);
    if (!scene->watching)
        draw_tips(ui, area, tips);
}

void puzzle_view(Scene *scene) {
    PuzzleView *view = scene->view;
    const Board *board = &((const Puzzle *)scene->state)->board;
    if (view->round.serial != scene->serial)
        begin_round(scene);
    puzzle_tiles_follow(scene);
    consult(scene, board);

    const char *picture = puzzle_pictures[picture_of(scene)];
    Size shape = gallery_size(scene->ui->gallery, picture);
    Stage stage = scene_stage(scene, board->columns, board->rows,
                              (Size){shape.width * board->rows, shape.height * board->columns}, 0);
    puzzle_tiles(scene, &stage.grid, picture);
    if (!rect_is_empty(stage.panel))
        side_panel(scene, stage.panel, shape, picture);
    if (view->round.solving)
        play_solution(scene, board);
}
