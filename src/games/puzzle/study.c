// The review beside a replay of the puzzle: a chart of the fewest moves that were left after each
// move.
#include "games/puzzle/view.h"

#include "base/language.h"
#include "model/playback.h"

#include <stdlib.h>

static Review *start_review(const Scene *scene) {
    int count = scene->transcript->count + 1;
    Board *boards = memory_new((size_t)count * sizeof *boards);
    Playback playback = playback_new(scene->rules, scene->transcript, scene->items);
    bool sound = true;
    for (int i = 0; i < count; i++) {
        playback_seek(&playback, i);
        boards[i] = ((const Puzzle *)playback.state)->board;
        sound &= ((const Puzzle *)playback.state)->moves == i;
    }
    playback_free(&playback);
    if (sound && board_is_solved(&boards[count - 1]))
        return review_start(boards, count);
    free(boards); // the record has been edited
    return NULL;
}

static void plot(Scene *scene, Rect rect, Review *review, const int *distances) {
    Ui *ui = scene->ui;
    Response response = ui_widget(
        ui, &(Widget){"review.plot", rect, .flags = WIDGET_MOUSE_ONLY, .pointer = POINTER_HAND});
    Chart line = chart(ui, rect, distances, review_count(review));
    int reach = ui_px(ui, 12);
    int wanted = chart_index_at(&line, ui->pointer.x);
    for (int i = 0, nearest = reach; i < line.count; i++) {
        Point point = chart_point(&line, i);
        if (!round_better_tile(scene, i))
            continue;
        draw_disc(ui, point, ui_px(ui, 6), COLOR_WELL);
        draw_disc(ui, point, ui_px(ui, 5), COLOR_GOLD);
        if (abs(point.x - ui->pointer.x) < nearest) { // a click near a mark means that mark
            nearest = abs(point.x - ui->pointer.x);
            wanted = i;
        }
    }
    draw_box(ui, (Rect){chart_point(&line, scene->made).x, rect.y, ui_px(ui, 1), rect.height}, 0,
             COLOR_TEXT);
    if (response.held && wanted != scene->made)
        scene_ask(scene, (Ask){ASK_SEEK, .value = wanted});
}

void puzzle_study(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    PuzzleView *view = scene->view;
    if (!solver_seeks_shortest(&view->round.first))
        return;
    if (!view->review &&
        (scene->studying || button(ui, column_row(rows, THEME_BUTTON),
                                   (ButtonSpec){"puzzle.review", tr("Review"), .icon = "chart"})))
        view->review = start_review(scene);
    if (!view->review)
        return;
    const int *distances = review_distances(view->review);
    int lost = 0;
    for (int i = 0; i < review_count(view->review); i++)
        lost += round_better_tile(scene, i) != 0;
    if (distances[0] < 0)
        ui_busy(ui);
    column_text(rows, "review.left",
                look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER),
                phrase(tr("Fewest moves left: %s"),
                       distances[scene->made] < 0 ? "…" : phrase("%d", distances[scene->made]).text)
                    .text);
    plot(scene, column_flex(rows, 70, 300), view->review, distances);
    Phrase text =
        phrase(tr_plural("%d move lost ground. Click a gold dot to see a better one.",
                         "%d moves lost ground. Click a gold dot to see a better one.", lost),
               lost);
    if (round_better_tile(scene, scene->made))
        text = phrase("%s", tr("The next move lost ground; the marked tile was better."));
    else if (lost == 0 && distances[0] < 0)
        text = phrase("%s", tr("Thinking…"));
    else if (lost == 0 && distances[0] < scene->transcript->count)
        text = phrase(tr("The coach’s way is the easy one, not the shortest: %d moves against %d."),
                      scene->transcript->count, distances[0]);
    else if (lost == 0)
        text = phrase("%s", tr("Not a move was wasted."));
    Rect note = column_row(rows, 48);
    ui_widget(ui, &(Widget){"review.note", note, text.text, .flags = WIDGET_DISABLED});
    draw_fitted(ui, note, look_aligned(look_small(ui), ALIGN_CENTER), text.text);
}
