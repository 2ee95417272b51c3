#include "games/puzzle/view.h"

#include "base/language.h"
#include "games/puzzle/likeness.h"
#include "games/puzzle/rules.h"
#include "games/stage.h"

#define HINT_PATIENCE (2900 * MILLISECOND)
#define PAR_PATIENCE (20 * SECOND)

static void offer_numbers_if_alike(Scene *scene, const Board *board, const Picture *picture) {
    int longest = int_max(THUMBNAIL_SIDE, int_max(picture->size.width, picture->size.height));
    Size small = {int_max(1, picture->size.width * THUMBNAIL_SIDE / longest),
                  int_max(1, picture->size.height * THUMBNAIL_SIDE / longest)};
    Image image = pictures_image(&scene->ui->pictures, picture->name.text, small);
    if (image.pixels &&
        likeness_least_difference(&image, board->columns, board->rows) < LIKENESS_THRESHOLD)
        scene_ask(scene,
                  (Ask){ASK_OFFER, .option = PUZZLE_NUMBERS, .value = 1, .about = picture->value,
                        .text = TRANSLATABLE("Some tiles of this picture look alike."),
                        .label = TRANSLATABLE("Show numbers")});
    image_free(&image);
}

static void begin_round(Scene *scene, const Picture *picture) {
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    const Board *board = &((const Puzzle *)scene->state)->board;
    *round = (PuzzleRound){.serial = scene->serial, .seen = *board, .glide_ms = THEME_QUICK_MS};
    puzzle_first_board(&scene->transcript->setup, &round->first);
    if (picture->value >= PICTURE_COUNT && !scene->choices[PUZZLE_NUMBERS] &&
        !scene->choices[PUZZLE_PLAIN] && !scene->watching)
        offer_numbers_if_alike(scene, board, picture);
}

static void play_solution(Scene *scene, const Board *board) {
    PuzzleView *view = scene->view;
    Ui *ui = scene->ui;
    int tile = advisor_next_tile(&view->advisor);
    if (!tile || scene->covered || scene->ask_count > 0)
        return;
    if (ui->now >= view->round.next_solving_move) {
        scene_move(scene, (Move){.verb = board_verb_from(board, board_find(board, tile)),
                                 .from = PUZZLE_BY_SOLVER});
        // A long solution goes faster, so that any is over in about ten seconds.
        int pause = int_clamp(8000 / view->advisor.plan.length, 20, 160);
        view->round.next_solving_move = ui->now + pause * MILLISECOND;
    }
    ui_busy(ui);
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

// After a move, a screen reader says the rows that have changed.
static void announce_rows(Ui *ui, const Board *board) {
    for (int row = 0; row < board->rows; row++) {
        Phrase words = phrase(tr("Row %d:"), row + 1);
        for (int column = 0; column < board->columns; column++) {
            int tile = board->tiles[row * board->columns + column];
            words = phrase("%s %s,", words.text, tile ? phrase("%d", tile).text : tr("gap"));
        }
        ui_announce(ui, words.text);
    }
}

// Says how hover play starts, on the frame, where the words hide no tile.
static void say_how_hover_starts(Ui *ui, Rect board) {
    const char *text = tr("Click a tile to start; then they follow the pointer");
    Look look = look_aligned(look_colored(look_small(ui), COLOR_INK), ALIGN_CENTER);
    Rect sign = {board.x, board.y + board.height - look.size / 3, board.width, look.size * 5 / 3};
    sign = rect_centered(sign, int_min(sign.width, text_width(ui, look, text) + 2 * look.size),
                         sign.height);
    draw_box(ui, sign, sign.height, COLOR_GOLD);
    label(ui, sign, "puzzle.hover", look, text);
}

static Stage lay_out(Scene *scene, const Picture *picture) {
    const Board *board = &((const Puzzle *)scene->state)->board;
    Size cell = {picture->size.width * board->rows, picture->size.height * board->columns};
    if (scene->choices[PUZZLE_PLAIN])
        cell = (Size){1, 1};
    return scene_stage(scene, (BoardShape){board->columns, board->rows, .cell_shape = cell});
}

int puzzle_first_pictures(Scene *scene, NamedPicture *pictures) {
    if (scene->choices[PUZZLE_PLAIN])
        return 0;
    Picture picture = album_picture_of(scene);
    Rect board = lay_out(scene, &picture).grid.rect;
    pictures[0] = (NamedPicture){picture.name, {board.width, board.height}};
    return 1;
}

void puzzle_view(Scene *scene) {
    Ui *ui = scene->ui;
    PuzzleView *view = scene->view;
    const Board *board = &((const Puzzle *)scene->state)->board;
    Picture picture = album_picture_of(scene);
    bool plain = scene->choices[PUZZLE_PLAIN];
    if (view->round.serial != scene->serial)
        begin_round(scene, &picture);
    puzzle_tiles_follow(scene);
    consult(scene, board);
    review_listen(view->review);

    Stage stage = lay_out(scene, &picture);
    bool focused =
        ui_widget(
            ui,
            &(Widget){"board", stage.grid.rect, .flags = scene->watching ? WIDGET_DISABLED : 0,
                      .spoken = tr("The board. An arrow slides a tile that way, into the gap.")})
            .focused;
    if (!scene->watching)
        focus_start_at(ui, "board");
    announce_rows(ui, board);
    ui->keep_clear = stage.grid.rect;
    puzzle_draw_board(scene, &stage.grid, plain ? NULL : picture.name.text,
                      puzzle_tiles_take_input(scene, &stage.grid));
    if (focused)
        draw_frame_focus(ui, stage.grid.rect);
    if (scene->choices[PUZZLE_HOVER] && !view->round.hovers && !scene->watching && !scene->ending)
        say_how_hover_starts(ui, stage.grid.rect);
    if (rect_is_empty(stage.panel))
        view->round.peeking = false;
    else
        puzzle_panel(scene, stage.panel, &picture);
    if (view->round.solving)
        play_solution(scene, board);
}
