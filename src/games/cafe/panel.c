#include "games/cafe/view.h"

#include "base/language.h"
#include "games/cafe/stuck.h"
#include "games/common.h"

enum { SENTENCE_LEAST = 42, SENTENCE_MOST = 54 };
enum { FIGURE_LEAST = 50, FIGURE_MOST = 86, GAP = 5 };

static const char *hint_in_words(const Scene *scene) {
    const CafeAdvisor *hint = &((const CafeView *)scene->view)->hint;
    switch (cafe_hinted_move(scene).verb) {
    case CAFE_DRAG:
        return tr("Drag the ringed stack to the flag.");
    case CAFE_BRING:
        return tr("Bring an apple to the flag.");
    case CAFE_EAT:
        return tr("Right-click the ringed stack to eat one.");
    default:
        return hint->worker.is_busy ? tr("Thinking…")
                                    : tr("I do not know a way from here, but there may be one.");
    }
}

static void sentence(Scene *scene, Rect rect) {
    Ui *ui = scene->ui;
    const Cafe *cafe = scene->state;
    const CafeAdvisor *hint = &((const CafeView *)scene->view)->hint;
    Look look = look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER);
    const char *text = tr("Make each guest’s pattern. A drag, an apple or a bite is one move.");
    Cafe first = cafe_first_position(scene);
    Phrase lesson = cafe_lesson(&first);
    Phrase why_not = why_not_in_words(scene);
    if (why_not.text[0] && !((const CafeView *)scene->view)->tried_jar) {
        text = why_not.text;
    } else if (cafe_is_stuck(cafe)) {
        text = tr("Not everyone can be served now. Undo is free.");
        look.color = COLOR_GOLD;
    } else if (((const CafeView *)scene->view)->tried_jar) {
        text = tr("A jar stays put. Add to it, eat from it, or make the pattern around it.");
        look.color = COLOR_GOLD;
    } else if (hint->worker.is_busy || hint->answered) {
        text = hint_in_words(scene);
    } else if (lesson.text[0]) {
        text = lesson.text;
    } else {
        if (levels_chapter_of(&cafe_levels, cafe->level) != cafe_levels.chapters)
            text = tr(levels_chapter_of(&cafe_levels, cafe->level)->idea);
        look.color = COLOR_TEXT_SOFT;
    }
    label_fitted(ui, rect, "cafe.step", look, text);
    ui_announce(ui, text);
}

static void moves(Scene *scene, Rect rect) {
    int made = ((const Cafe *)scene->state)->moves;
    Phrase caption =
        phrase(tr("%s · par %s"), tr_plural("move", "moves", made), cafe_par_text(scene).text);
    ui_announce(scene->ui, phrase("%d %s.", made, caption.text).text);
    readout(scene->ui, rect, "cafe.moves", phrase("%d", made).text);
    draw_figure(scene->ui, rect, phrase("%d", made).text, caption.text, COLOR_TEXT);
}

static void hint_button(Scene *scene, Rect rect) {
    CafeView *view = scene->view;
    const Cafe *cafe = scene->state;
    const char *cost = scene->daily
                           ? tr("Hint. Your streak is safe; the result is marked as helped")
                           : tr("Hint. The game will not be ranked, and pays no fruit");
    ButtonSpec spec = {
        .tooltip = scene->unranked ? NULL : cost,
        .quiet = true,
        .disabled = cafe_is_stuck(cafe) || cafe_waiting(cafe) == 0,
    };
    if (command_button(scene->ui, rect, &cafe_commands[CAFE_KEY_HINT], spec) &&
        !view->hint.worker.is_busy) {
        view->has_chosen_guest = false;
        cafe_advisor_ask(&view->hint, cafe);
        scene_ask(scene, (Ask){.kind = ASK_HELPED});
    }
}

void cafe_buttons(Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    const Cafe *cafe = scene->state;
    Phrase where = cafe->level ? phrase(tr("Level %d"), cafe->level) : phrase("%s", tr("Levels"));
    stage_share_button(scene, rect_cut_right(&row, row.height, 0));
    stage_button(scene, rect_cut_right(&row, row.height, 0), COMMON_RETRY,
                 (ButtonSpec){.name = "cafe.retry", .quiet = true});
    hint_button(scene, rect_cut_right(&row, row.height, ui_px(ui, GAP)));
    if (command_button(ui, row, &cafe_commands[CAFE_KEY_LEVELS], (ButtonSpec){.label = where.text}))
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
}

void cafe_panel(Scene *scene, Column *rows) {
    moves(scene, column_flex(rows, FIGURE_LEAST, FIGURE_MOST));
    if (scene->watching)
        return;
    sentence(scene, column_flex(rows, SENTENCE_LEAST, SENTENCE_MOST));
    if (cafe_is_stuck(scene->state))
        stage_button(scene, column_row(rows, CAFE_BUTTON), COMMON_UNDO,
                     (ButtonSpec){.name = "cafe.undo", .label = tr("Undo"), .primary = true});
    else
        stage_origin(scene, rows);
}
