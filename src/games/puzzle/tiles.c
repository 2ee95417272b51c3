// The puzzle's tiles in motion: how clicks, drags and keys become moves, and how a tile glides to
// its cell.
#include "base/language.h"
#include "games/puzzle/view.h"
#include "games/speech.h"

#include <math.h>

// A tile pulled this far goes the rest of the way. One that never got so far was only clicked.
#define PULL_COMMITS 0.3

static Point step_of(char verb) {
    static const Point steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return steps[puzzle_direction(verb)];
}

Glide puzzle_tile_offset(Scene *scene, const Board *board, int cell) {
    const PuzzleRound *round = &((const PuzzleView *)scene->view)->round;
    const Pull *pull = &round->pull;
    if (pull->verb && pull->part > 0 && board_verb_from(board, cell) == pull->verb &&
        board_distance(board, cell, board->gap) <= board_distance(board, pull->cell, board->gap))
        return (Glide){step_of(pull->verb).x * pull->part, step_of(pull->verb).y * pull->part, 0};
    Glide glide = round->glides[board->tiles[cell]];
    double left = 1 - ui_progress(scene->ui, glide.start, round->glide_ms);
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
        Glide glide = puzzle_tile_offset(scene, &round->seen, from);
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
    // Quick moves glide for no longer than they are apart, so the picture never lags behind.
    round->glide_ms =
        (int)time_earlier(THEME_QUICK_MS, 1 + (scene->ui->now - round->moved_at) / MILLISECOND);
    round->moved_at = scene->ui->now;
    round->hinting = round->hinting == HINT_KEPT ? HINT_KEPT : HINT_OFF;
    round->refused_at = 0;
    round->solved_at = board_is_solved(board) ? scene->ui->now : 0;
}

static void slide(Scene *scene, char verb, int tiles) {
    PuzzleView *view = scene->view;
    const Board *board = &view->round.seen;
    const Lesson *lesson = round_lesson(view);
    bool led = lesson && !view->round.tutor.trying &&
               board_verb_from(board, board_find(board, lesson->tiles[0])) == verb;
    view->round.solving = false;
    for (int i = 0; i < tiles; i++)
        scene_move(scene, (Move){.verb = verb, .from = led && i == 0 ? PUZZLE_LED : 0});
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
        (clicked && (tiles == 1 || scene->choices[PUZZLE_PUSH] || scene->choices[PUZZLE_HOVER])))
        slide(scene, pull->verb, tiles);
    else if (clicked)
        ((PuzzleView *)scene->view)->round.refused_at = ui->now;
    glide_to(scene, board);
}

static void take_keys(Scene *scene) {
    Ui *ui = scene->ui;
    bool pushes = ui->input.modifiers & MODIFIER_SHIFT;
    int direction = command_key(ui, &puzzle_commands[pushes ? PUZZLE_KEY_PUSH : PUZZLE_KEY_SLIDE]);
    if (direction < 0 && scene->choices[PUZZLE_LETTERS])
        direction = command_key(ui, &puzzle_commands[PUZZLE_KEY_LETTERS]);
    if (direction >= 0)
        slide(scene, PUZZLE_VERBS[(direction + 2 * scene->choices[PUZZLE_REVERSE]) % 4],
              pushes ? BOARD_SIDE_LIMIT - 1 : 1);
}

// Brings the gap under the pointer, if the two share a row or column.
static void lead_gap(Scene *scene, const Grid *grid) {
    const Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    for (int cell = 0; cell < board_cells(board); cell++)
        if (rect_contains(grid_cell_at(grid, cell), ui->pointer) && board_verb_from(board, cell))
            slide(scene, board_verb_from(board, cell), board_distance(board, cell, board->gap));
}

int puzzle_tiles_take_input(Scene *scene, const Grid *grid) {
    Ui *ui = scene->ui;
    const Board *board = &((const Puzzle *)scene->state)->board;
    PuzzleRound *round = &((PuzzleView *)scene->view)->round;
    Response pulled = {0};
    int hovered = -1;
    for (int cell = 0; cell < board_cells(board); cell++) {
        char verb = board_verb_from(board, cell);
        bool numbered = (scene->choices[PUZZLE_NUMBERS] || scene->choices[PUZZLE_PLAIN]) &&
                        board->tiles[cell] && !scene->covered;
        Phrase tile =
            board->tiles[cell] ? phrase("%d", board->tiles[cell]) : phrase("%s", tr("gap"));
        Response response = ui_widget(
            ui, &(Widget){phrase("cell.%d", cell).text, grid_cell_at(grid, cell),
                          numbered ? phrase("%d", board->tiles[cell]).text : NULL,
                          .flags = scene->watching ? WIDGET_DISABLED : WIDGET_MOUSE_ONLY,
                          .pointer = verb || cell == board->gap ? POINTER_HAND : POINTER_ARROW,
                          .spoken = spoken_cell(cell, board->columns, tile.text).text});
        if (response.pressed) {
            round->pull = (Pull){.cell = cell, .verb = verb};
            round->leads_gap = cell == board->gap;
        }
        round->hovers |= response.fired;
        if (response.fired && !verb && !round->leads_gap)
            round->refused_at = ui->now;
        if (cell == round->pull.cell)
            pulled = response;
        if (response.hovered)
            hovered = cell;
    }
    round->leads_gap &= ui->left_down;
    round->hovers &= scene->choices[PUZZLE_HOVER] && !scene->covered;
    if (scene->watching)
        return -1;
    const Input *key = ui_pending_key(ui);
    if (round->pull.verb && (ui_key(ui, KEY_ESCAPE, 0) || (key && key->key >= KEY_F1)))
        glide_to(scene, board);
    if (round->pull.verb)
        follow_pull(scene, grid, pulled);
    else if (ui->input.kind == INPUT_MOTION && ui_on_top(ui) && (round->leads_gap || round->hovers))
        lead_gap(scene, grid);
    take_keys(scene);
    return hovered;
}
