// How the puzzle's board looks: the tiles with their numbers, and the marks of a hint, the coach
// and the review.
#include "games/puzzle/view.h"

#include <string.h>

#define REFUSAL_SHOWN (700 * MILLISECOND)

enum { DROP_MS = 240, FADE_MS = 400, RADIUS = 6 };

static void draw_tile_ring(Ui *ui, Rect rect, Color color) {
    draw_outline(ui, rect, ui_px(ui, RADIUS), ui_px(ui, 6), COLOR_BADGE);
    draw_outline(ui, rect, ui_px(ui, RADIUS), ui_px(ui, 4), color);
}

// The arrow lies where the tile meets the gap, so that it hides no number.
static void draw_way(Ui *ui, Rect tile, char verb) {
    int side = int_min(int_min(tile.width, tile.height) * 2 / 5, ui_px(ui, 44));
    int direction = puzzle_direction(verb);
    Point step = {(direction == 1) - (direction == 3), (direction == 2) - (direction == 0)};
    Rect sign = rect_moved(rect_centered(tile, side, side), step.x * (tile.width / 2 + side / 6),
                           step.y * (tile.height / 2 + side / 6));
    draw_box(ui, rect_inset(sign, -ui_px(ui, 2)), side, COLOR_BADGE);
    draw_box(ui, sign, side, COLOR_GOLD);
    draw_arrow(ui, rect_inset(sign, side / 6), direction, COLOR_INK);
}

// In the plain look, each row from the diagonal on has a colour, and shares it with that column.
static void draw_face(Scene *scene, const Grid *grid, const char *picture, int tile, Rect place,
                      double opacity) {
    static const Color colors[] = COLORS_OF_LINES;
    Ui *ui = scene->ui;
    Rect home = grid_cell_at(grid, tile - 1);
    Rect face = rect_inset(place, ui_px(ui, 1));
    if (picture) {
        draw_piece(ui, face, rect_moved(grid->rect, place.x - home.x, place.y - home.y), picture,
                   ui_px(ui, RADIUS), opacity);
        return;
    }
    int row = (tile - 1) / grid->columns;
    int column = (tile - 1) % grid->columns;
    draw_box(ui, face, ui_px(ui, RADIUS),
             colors[(row <= column ? 2 * row : 2 * column + 1) % COUNT(colors)]);
    Look look = {int_min(face.width, face.height) * 9 / 20, true, COLOR_INK, ALIGN_CENTER};
    draw_text(ui, face, look, phrase("%d", tile).text);
}

static void draw_tile(Scene *scene, const Grid *grid, const char *picture, int cell, bool hovered) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    const PuzzleRound *round = &((const PuzzleView *)scene->view)->round;
    const Lesson *lesson = round_lesson(scene->view);
    int tile = board->tiles[cell];
    Glide offset = puzzle_tile_offset(scene, board, cell);
    Rect place = rect_moved(grid_cell_at(grid, cell), int_round(offset.dx * grid->cell.width),
                            int_round(offset.dy * grid->cell.height));
    Rect face = rect_inset(place, ui_px(ui, 1));
    int radius = ui_px(ui, RADIUS);
    char verb = board_verb_from(board, cell);
    draw_face(scene, grid, picture, tile, place, 1);
    draw_outline(ui, face, radius, ui_px(ui, 1), COLOR_TILE_EDGE);
    if (hovered && verb)
        draw_box(ui, face, radius, COLOR_GLOW);
    if (lesson && lesson->finished >> cell & 1)
        draw_box(ui, face, radius, color_faded(COLOR_BACKGROUND, 0.6));
    bool marked = verb && tile == round_marked_tile(scene);
    bool refusing = round->refused_at && ui->now < round->refused_at + REFUSAL_SHOWN;
    if (lesson ? tile == tutor_marks(&round->tutor).tile : marked)
        draw_tile_ring(ui, face, lesson ? COLOR_WHITE : COLOR_GOLD);
    if (refusing && board_distance(board, cell, board->gap) == 1) { // these tiles can move
        draw_tile_ring(ui, face, COLOR_LEAF);
        ui_busy(ui);
        ui_wake_at(ui, round->refused_at + REFUSAL_SHOWN);
    }
    if (marked && (!lesson || round->tutor.trying))
        draw_way(ui, face, verb);
    // The coach's line runs over the number of a plain tile, so that is repeated in the corner.
    bool is_crossed =
        lesson && !round->tutor.trying && memchr(lesson->route, cell, (size_t)lesson->route_length);
    if (picture ? scene->choices[PUZZLE_NUMBERS] || lesson : is_crossed)
        draw_badge(ui, rect_inset(face, ui_px(ui, 3)), (Point){0, 0},
                   int_clamp(int_min(face.width, face.height) / 6, ui_px(ui, 11), ui_px(ui, 21)),
                   phrase("%d", tile).text);
}

// Draws a round sign in the cell's lower or upper right corner.
static void draw_corner_sign(Ui *ui, Rect cell, bool is_low, const char *icon) {
    int side = int_min(int_min(cell.width, cell.height) / 3, ui_px(ui, 34));
    Rect sign = {cell.x + cell.width - side * 9 / 8,
                 is_low ? cell.y + cell.height - side * 9 / 8 : cell.y + side / 8, side, side};
    draw_box(ui, rect_inset(sign, -ui_px(ui, 2)), side, COLOR_BADGE);
    draw_box(ui, sign, side, COLOR_WHITE);
    draw_icon(ui, rect_inset(sign, side / 6), icon, COLOR_INK);
}

static void draw_marks(Ui *ui, const Grid *grid, const Board *board, Marks marks) {
    for (int i = 0; i < COUNT(marks.fixed); i++)
        if (marks.fixed[i])
            draw_corner_sign(ui, grid_cell_at(grid, board_find(board, marks.fixed[i])), false,
                             "lock");
    if (marks.destination < 0)
        return;
    Rect cell = grid_cell_at(grid, marks.destination);
    draw_outline(ui, cell, ui_px(ui, RADIUS), ui_px(ui, 2), COLOR_WHITE);
    draw_corner_sign(ui, cell, true, marks.destination == marks.tile - 1 ? "home" : "flag");
}

// Draws a line from the gap through the middle of each cell that it will pass.
static void draw_route(Ui *ui, const Grid *grid, int gap, const Lesson *lesson) {
    for (int pass = 0; pass < 2; pass++) {
        int half = ui_px(ui, pass ? 3 : 5);
        Point from = rect_center(grid_cell_at(grid, gap));
        for (int i = 0; i < lesson->route_length; i++) {
            Point to = rect_center(grid_cell_at(grid, lesson->route[i]));
            Rect line = rect_union((Rect){from.x, from.y, 1, 1}, (Rect){to.x, to.y, 1, 1});
            draw_box(ui, rect_inset(line, -half), half, pass ? COLOR_GOLD : COLOR_BADGE);
            from = to;
        }
        draw_disc(ui, from, half + ui_px(ui, 4), pass ? COLOR_GOLD : COLOR_BADGE);
    }
}

static void draw_lesson(Scene *scene, const Grid *grid, const Lesson *lesson) {
    const PuzzleRound *round = &((const PuzzleView *)scene->view)->round;
    const Board *board = &round->seen;
    draw_marks(scene->ui, grid, board, tutor_marks(&round->tutor));
    if (round->tutor.trying)
        return;
    draw_route(scene->ui, grid, board->gap, lesson);
    draw_way(scene->ui, grid_cell_at(grid, lesson->route[0]),
             board_verb_from(board, lesson->route[0]));
}

void puzzle_draw_solved(Scene *scene, const Grid *grid, const char *picture) {
    int cells = grid->columns * grid->rows;
    for (int cell = 0; cell < (picture ? cells : cells - 1); cell++)
        draw_face(scene, grid, picture, cell + 1, grid_cell_at(grid, cell), 1);
}

void puzzle_draw_board(Scene *scene, const Grid *grid, const char *picture, int hovered) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    const PuzzleRound *round = &((const PuzzleView *)scene->view)->round;
    bool solved = board_is_solved(board);
    draw_frame(ui, grid->rect, COLOR_SLOT_SHADOW);
    if (scene->covered) // the clock has stopped, so there must be nothing to study
        return;
    if (!solved) // an outline shows the gap among the tiles of a dark photo
        draw_outline(ui, rect_inset(grid_cell_at(grid, board->gap), ui_px(ui, 5)),
                     ui_px(ui, RADIUS), ui_px(ui, 3), COLOR_WOOD_LIGHT);
    if (round->peeking) {
        puzzle_draw_solved(scene, grid, picture);
        return;
    }
    // A win: the last tile drops in, and then the whole picture fades in over the seams.
    double fallen = solved ? ui_progress(ui, round->solved_at, DROP_MS) : 0;
    double whole =
        fallen < 1
            ? 0
            : ui_progress(ui, round->solved_at ? round->solved_at + DROP_MS * MILLISECOND : 0,
                          FADE_MS);
    // The tiles are drawn by number, not by cell: a tile that changed places in the display list
    // would be repainted.
    for (int tile = 1; tile < board_cells(board) && (whole < 1 || !picture); tile++)
        draw_tile(scene, grid, picture, board_find(board, tile),
                  board_find(board, tile) == hovered);
    if (solved && picture && whole < 1)
        draw_face(scene, grid, picture, board_cells(board),
                  rect_moved(grid_cell_at(grid, board->gap), 0,
                             int_between(-grid->cell.height / 2, 0, fallen * fallen)),
                  fallen);
    if (picture)
        draw_picture(ui, grid->rect, picture, whole);
    if (round_lesson(scene->view))
        draw_lesson(scene, grid, round_lesson(scene->view));
}
