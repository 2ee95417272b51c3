#include "games/puzzle/view.h"

#include "base/language.h"
#include "ui/focus.h"
#include "ui/panel.h"

#include <math.h>
#include <string.h>

// A tile pulled this far goes the rest of the way. One that never got so far was only clicked.
#define PULL_COMMITS 0.3

enum { FADE_IN_MS = 400 };

static int direction_of(char verb) {
    return (int)(strchr(PUZZLE_VERBS, verb) - PUZZLE_VERBS);
}

static Point step_of(char verb) {
    static const Point steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return steps[direction_of(verb)];
}

// Where a tile is drawn now, relative to `cell`, which it is in on `board`.
static Glide offset_of(Scene *scene, const Board *board, int cell) {
    const PuzzleRound *round = &((const PuzzleView *)scene->view)->round;
    const Pull *pull = &round->pull;
    if (pull->verb && pull->part > 0 && board_verb_from(board, cell) == pull->verb &&
        board_distance(board, cell, board->gap) <= board_distance(board, pull->cell, board->gap))
        return (Glide){step_of(pull->verb).x * pull->part, step_of(pull->verb).y * pull->part, 0};
    Glide glide = round->glides[board->tiles[cell]];
    double left = 1 - ui_progress(scene->ui, glide.start, THEME_QUICK_MS);
    return (Glide){glide.dx * left, glide.dy * left, 0};
}

// Lets every tile glide from where it is drawn to its cell on `board`.
static void glide_to(Scene *scene, const Board *board) {
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    int columns = board->columns;
    for (int from = 0; from < board_cells(board); from++) {
        int tile = round->seen.tiles[from];
        int to = board_find(board, tile);
        int rows_back = from / columns - to / columns;
        Glide glide = offset_of(scene, &round->seen, from);
        glide.dx += from % columns - to % columns;
        glide.dy += rows_back;
        glide.start = glide.dx != 0 || glide.dy != 0 ? scene->ui->now : 0;
        round->glides[tile] = glide;
    }
    round->seen = *board;
    round->pull.verb = 0;
}

void puzzle_tiles_follow(Scene *scene) {
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    const Board *board = &((const Puzzle *)scene->state)->board;
    if (board_equals(board, &round->seen))
        return;
    glide_to(scene, board);
    round->hinting = false;
    round->solved_at = board_is_solved(board) ? scene->ui->now : 0;
}

static void slide(Scene *scene, char verb, int tiles) {
    ((PuzzleView *)scene->view)->round.solving = false;
    for (int i = 0; i < tiles; i++)
        scene_move(scene, (Move){.verb = verb});
}

static void follow_pull(Scene *scene, const Grid *grid, Response response) {
    const Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    Pull *pull = &((PuzzleView *)scene->view)->round.pull;
    if (response.held || response.released) {
        Point step = step_of(pull->verb);
        double along = (double)(ui->pointer.x - ui->press_point.x) * step.x / grid->cell.width +
                       (double)(ui->pointer.y - ui->press_point.y) * step.y / grid->cell.height;
        pull->part = fmin(fmax(along, 0), 1);
        pull->farthest = fmax(pull->farthest, pull->part);
    }
    if (response.held)
        return;
    int tiles = board_distance(board, pull->cell, board->gap);
    bool clicked = response.fired && pull->farthest < PULL_COMMITS;
    if ((response.released && pull->part >= PULL_COMMITS) ||
        (clicked && (tiles == 1 || scene->choices[PUZZLE_PUSH])))
        slide(scene, pull->verb, tiles);
    glide_to(scene, board);
}

static void take_input(Scene *scene, const Grid *grid, Response *responses) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    Pull *pull = &((PuzzleView *)scene->view)->round.pull;

    for (int cell = 0; cell < board_cells(board); cell++) {
        char verb = board_verb_from(board, cell);
        bool numbered = scene->choices[PUZZLE_NUMBERS] && board->tiles[cell] && !scene->covered;
        responses[cell] =
            ui_widget(ui, &(Widget){phrase("cell.%d", cell).text, grid_cell_at(grid, cell),
                                    numbered ? phrase("%d", board->tiles[cell]).text : NULL,
                                    .flags = WIDGET_MOUSE_ONLY,
                                    .pointer = verb ? POINTER_HAND : POINTER_ARROW});
        if (responses[cell].pressed)
            *pull = (Pull){.cell = cell, .verb = verb};
    }
    if (pull->verb && ui_key(ui, KEY_ESCAPE, 0))
        glide_to(scene, board);
    if (pull->verb)
        follow_pull(scene, grid, responses[pull->cell]);
    for (int direction = 0; direction < 4; direction++)
        if (ui_key(ui, KEY_UP + direction, 0))
            slide(scene, PUZZLE_VERBS[direction], 1);
}

static void draw_hint(Ui *ui, Rect tile, char verb) {
    static const char *const arrows[] = {"up", "right", "down", "left"};
    int ring = ui_px(ui, 4);
    draw_outline(ui, tile, ui_px(ui, 6), ring + ui_px(ui, 2), COLOR_BADGE);
    draw_outline(ui, tile, ui_px(ui, 6), ring, COLOR_GOLD);
    int side = int_min(int_min(tile.width, tile.height) / 2, ui_px(ui, 48));
    Rect sign = rect_centered(tile, side, side);
    draw_box(ui, rect_inset(sign, -ui_px(ui, 2)), side, COLOR_BADGE);
    draw_box(ui, sign, side, COLOR_GOLD);
    draw_icon(ui, rect_inset(sign, side / 6), arrows[direction_of(verb)], COLOR_INK);
}

static void draw_tile(Scene *scene, const Grid *grid, const char *picture, int cell, bool hovered) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    int tile = board->tiles[cell];
    Glide offset = offset_of(scene, board, cell);
    Rect place = rect_moved(grid_cell_at(grid, cell), int_round(offset.dx * grid->cell.width),
                            int_round(offset.dy * grid->cell.height));
    Rect home = grid_cell_at(grid, tile - 1);
    int radius = ui_px(ui, 6);
    Rect face = rect_inset(place, ui_px(ui, 1));
    draw_piece(ui, face, rect_moved(grid->rect, place.x - home.x, place.y - home.y), picture,
               radius, 1);
    draw_outline(ui, face, radius, ui_px(ui, 1), COLOR_GLOW);
    char verb = board_verb_from(board, cell);
    if (hovered && verb)
        draw_box(ui, face, radius, COLOR_GLOW);
    if (verb && tile == puzzle_hinted_tile(scene->view))
        draw_hint(ui, face, verb);
    if (scene->choices[PUZZLE_NUMBERS])
        draw_badge(ui, rect_inset(face, ui_px(ui, 3)), (Point){0, 0},
                   int_clamp(int_min(face.width, face.height) / 6, ui_px(ui, 11), ui_px(ui, 21)),
                   phrase("%d", tile).text);
}

void puzzle_tiles(Scene *scene, const Grid *grid, const char *picture) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    Response responses[BOARD_CELL_LIMIT] = {0};
    bool focused = ui_widget(ui, &(Widget){"board", .rect = grid->rect}).focused;
    focus_start_at(ui, "board");
    take_input(scene, grid, responses);
    draw_frame(ui, grid->rect, COLOR_SLOT_SHADOW);
    if (scene->covered) // the clock has stopped, so there must be nothing to study
        return;
    // The whole picture fades in over the tiles: it brings the missing piece and closes the seams.
    Micros solved_at = ((const PuzzleView *)scene->view)->round.solved_at;
    double whole = board_is_solved(board) ? ui_progress(ui, solved_at, FADE_IN_MS) : 0;
    // By number, not by cell: a tile that changed places in the display list would be repainted.
    for (int tile = 1; tile < board_cells(board) && whole < 1; tile++) {
        int cell = board_find(board, tile);
        draw_tile(scene, grid, picture, cell, responses[cell].hovered);
    }
    draw_picture(ui, grid->rect, picture, whole * whole);
    if (focused)
        draw_frame_focus(ui, grid->rect);
}
