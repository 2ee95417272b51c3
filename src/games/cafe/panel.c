// The panel beside the Café's grid: the guiding sentence, the moves and the par, and the buttons.
#include "games/cafe/view.h"

#include "base/language.h"
#include "games/cafe/stuck.h"
#include "games/common.h"

enum { SENTENCE_LEAST = 42, SENTENCE_MOST = 54 };
enum { FIGURE_LEAST = 50, FIGURE_MOST = 86, GAP = 5 };

static Guidance hint_in_words(const Scene *scene) {
    const CafeAdvisor *hint = &((const CafeView *)scene->view)->hint;
    Move move = cafe_hinted_move(scene);
    switch (move.verb) {
    case CAFE_DRAG:
        return guidance(tr("Drag the ringed stack to the flag."),
                        phrase(tr("Go to the ringed stack, and press %d."), move.to + 1).text);
    case CAFE_BRING:
        return guidance(tr("Bring an apple to the flag."),
                        phrase(tr("Go to the apples, and press %d."), move.to + 1).text);
    case CAFE_EAT:
        return guidance(tr("Right-click the ringed stack to eat one."),
                        tr("Go to the ringed stack, and press E to eat one."));
    default:
        return guidance(hint->worker.is_busy
                            ? tr("Thinking…")
                            : tr("I do not know a way from here, but there may be one."),
                        NULL);
    }
}

static bool has_mirror_image(const Cafe *cafe) {
    for (int i = 0; i < cafe->guest_count; i++)
        if (!order_is_symmetric(&cafe->guests[i].order))
            return true;
    return false;
}

// The sentence with which the game begins. A daily player may never have seen the level that
// teaches mirror images, so a day's says that too.
static Guidance first_sentence(const Scene *scene) {
    Cafe first = cafe_first_position(scene);
    const Chapter *chapter = levels_chapter_of(&cafe_levels, first.level);
    Guidance text = cafe_lesson(&first);
    if (!text.shown.text[0] && chapter != cafe_levels.chapters)
        text = guidance(tr(chapter->idea), NULL);
    else if (!text.shown.text[0])
        text = guidance(tr("Make each guest’s pattern. A drag, an apple or a bite is one move."),
                        tr("Make each guest’s pattern. A digit sends a stack or an apple to "
                           "that cell, and E eats one."));
    if (!scene->daily || !has_mirror_image(&first))
        return text;
    const char *mirror = tr("Mirror images count.");
    return guidance(phrase("%s %s", text.shown.text, mirror).text,
                    phrase("%s %s", guidance_spoken(&text), mirror).text);
}

// The row is as tall as the first sentence needs, so that nothing moves when another takes its
// place.
static void sentence(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    const Cafe *cafe = scene->state;
    const CafeView *view = scene->view;
    Look look = look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER);
    Guidance text = first_sentence(scene);
    int needed =
        int_round(paragraph_height(ui, column_width(rows), look, text.shown.text) / ui->unit) + 1;
    Rect rect = column_flex(rows, int_max(SENTENCE_LEAST, scene->daily ? needed : 0),
                            int_max(SENTENCE_MOST, needed));
    Guidance why_not = why_not_in_words(scene);
    if (why_not.shown.text[0] && !view->tried_jar) {
        text = why_not;
    } else if (cafe_is_stuck(cafe)) {
        text = guidance(tr("Not everyone can be served now. Undo is free."), NULL);
        look.color = COLOR_GOLD;
    } else if (view->tried_jar) {
        text = guidance(
            tr("A jar stays put. Add to it, eat from it, or make the pattern around it."), NULL);
        look.color = COLOR_GOLD;
    } else if (view->hint.worker.is_busy || view->hint.answered) {
        text = hint_in_words(scene);
    }
    guidance_label(scene->ui, rect, "cafe.step", look, text);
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
    // At a dead end Undo takes most of the room of the levels' button, so that no row moves.
    if (cafe_is_stuck(cafe)) {
        Rect undo = rect_cut_left(&row, row.width - row.height - ui_px(ui, GAP), ui_px(ui, GAP));
        stage_button(scene, undo, COMMON_UNDO,
                     (ButtonSpec){.name = "cafe.undo", .label = tr("Undo"), .primary = true});
    }
    if (command_button(ui, row, &cafe_commands[CAFE_KEY_LEVELS], (ButtonSpec){.label = where.text}))
        scene_ask(scene, (Ask){.kind = ASK_OVERLAY});
}

void cafe_panel(Scene *scene, Column *rows) {
    moves(scene, column_flex(rows, FIGURE_LEAST, FIGURE_MOST));
    if (scene->watching)
        return;
    sentence(scene, rows);
    stage_origin(scene, rows);
}
