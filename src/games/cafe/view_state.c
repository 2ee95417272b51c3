// What the Café's view works out from the game and remembers: the par, the hint and a best way,
// which the solver finds on another thread. The Café's commands are here too.
#include "games/cafe/view.h"

#include "base/language.h"
#include "games/cafe/deals.h"
#include "games/cafe/stuck.h"

#define EXPORT_PATIENCE (3 * SECOND)

enum { SHOWN_MOVE_MS = 1200 };

const Command cafe_commands[CAFE_COMMAND_COUNT] = {
    [CAFE_KEY_MOVE] = {.title = TRANSLATABLE("Move, add up or swap"),
                       .keys = "Arrows, Enter",
                       .mouse = TRANSLATABLE("Drag, or click twice")},
    [CAFE_KEY_EAT] = {.title = TRANSLATABLE("Eat one"),
                      .keys = "Delete, E",
                      .mouse = TRANSLATABLE("Right click")},
    [CAFE_KEY_CELL] = {.title = TRANSLATABLE("Send a stack to that cell"), .keys = "1–9"},
    [CAFE_KEY_HINT] = {.id = "cafe.hint",
                       .title = TRANSLATABLE("Hint"),
                       .keys = "H",
                       .icon = "hint"},
    [CAFE_KEY_LEVELS] = {.id = "cafe.levels",
                         .title = TRANSLATABLE("Levels and deals"),
                         .keys = "L",
                         .icon = "album"},
};

Cafe cafe_first_position(const Scene *scene) {
    Cafe first;
    scene->rules->start(&first, &scene->transcript->setup);
    return first;
}

static void begin_game(Scene *scene) {
    CafeView *view = scene->view;
    const Cafe *cafe = scene->state;
    cafe_advisor_forget(&view->hint);
    cafe_advisor_forget(&view->par);
    transcript_free(&view->solution);
    *view =
        (CafeView){.serial = scene->serial, .seen = *cafe, .hint = view->hint, .par = view->par};
}

static void seek_solution(Scene *scene) {
    CafeView *view = scene->view;
    const Cafe *cafe = scene->state;
    bool is_wanted = cafe->par == 0 || (scene->ending && cafe->moves > cafe->par);
    if (is_wanted && !view->par.worker.is_busy && !view->par.answered) {
        Cafe first = cafe_first_position(scene);
        cafe_advisor_ask(&view->par, &first);
    }
    cafe_advisor_listen(&view->par);
    view->solution.rules = scene->rules->version;
    view->solution.setup = scene->transcript->setup;
    for (int i = view->solution.count; i < view->par.plan.length; i++)
        transcript_add(&view->solution,
                       (Entry){view->par.plan.moves[i], .ms = (i + 1) * SHOWN_MOVE_MS});
}

static void notice_move(Scene *scene) {
    CafeView *view = scene->view;
    const Cafe *cafe = scene->state;
    grip_notice(&view->grip, scene->ui, view->seen.cells, cafe->cells);
    if (cafe_waiting(cafe) != cafe_waiting(&view->seen))
        drag_cancel(&view->grip.drag);
    view->moved = cafe->moves == view->seen.moves + 1 ? scene->ui->now : 0;
    view->tried_jar = false;
    if (cafe->guests[view->chosen_guest].served || cafe_is_stuck(cafe))
        view->has_chosen_guest = false;
    view->seen = *cafe;
    cafe_advisor_forget(&view->hint);
}

void cafe_follow(Scene *scene) {
    CafeView *view = scene->view;
    if (view->serial != scene->serial)
        begin_game(scene);
    if (((const Cafe *)scene->state)->moves != view->seen.moves)
        notice_move(scene);
    cafe_advisor_listen(&view->hint);
    seek_solution(scene);
    if (view->hint.worker.is_busy || view->par.worker.is_busy)
        ui_busy(scene->ui);
}

static bool is_seeking_par(const Scene *scene) {
    const CafeView *view = scene->view;
    return ((const Cafe *)scene->state)->par == 0 && view && !view->par.answered;
}

int cafe_known_par(const Scene *scene) {
    const Cafe *cafe = scene->state;
    const CafeView *view = scene->view;
    if (cafe->par || view)
        return cafe->par ? cafe->par : view->par.plan.length;
    Cafe first = cafe_first_position(scene); // with no window, solving holds up no frame
    CafeLimits limits = {CAFE_PLAN_LIMIT, .deadline = time_now() + EXPORT_PATIENCE};
    CafePlan plan;
    return cafe_solve(&first, limits, &plan) ? plan.length : 0;
}

int cafe_earned_stars(const Scene *scene) {
    const Cafe *cafe = scene->state;
    if (cafe_waiting(cafe) > 0 || is_seeking_par(scene))
        return 0;
    return cafe_stars(cafe->moves, cafe_known_par(scene));
}

Phrase cafe_par_text(const Scene *scene) {
    int par = cafe_known_par(scene);
    return par ? phrase("%d", par) : phrase("%s", is_seeking_par(scene) ? "…" : "?");
}

Move cafe_hinted_move(const Scene *scene) {
    const CafeView *view = scene->view;
    return view && view->hint.plan.length > 0 ? view->hint.plan.moves[0] : (Move){0};
}

Move cafe_move_between(int from_place, int to_place) {
    if (from_place == CAFE_SOURCE)
        return (Move){CAFE_BRING, .to = to_place};
    return (Move){CAFE_DRAG, .from = from_place, .to = to_place};
}

const Cafe *cafe_foreseen(const Scene *scene, Cafe *room) {
    const Drag *drag = &((const CafeView *)scene->view)->grip.drag;
    *room = *(const Cafe *)scene->state;
    bool moves = drag->mode != DRAG_NONE &&
                 cafe_apply(room, cafe_move_between(drag->origin, drag->target)).changed;
    return moves ? room : NULL;
}
