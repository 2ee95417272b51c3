// The Café as the shell sees it: its options, flags, ending and pay, and its state for scripts.
#include "base/json.h"
#include "base/language.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "games/cafe/deals.h"
#include "games/cafe/rules.h"
#include "games/cafe/stuck.h"
#include "games/cafe/view.h"
#include "games/common.h"
#include "games/days.h"
#include "play/undo.h"

#include <stdlib.h>
#include <string.h>

enum { FRUIT_FOR_STAR = 2, FRUIT_FOR_DAY = 5, LEVEL_THAT_NAMES_CHAPTERS = 12 };
enum { FLAG_CELLS, FLAG_ORDERS };

static Phrase mode_title(const char *mode) {
    uint64_t guests = 0;
    if (level_of_mode(mode))
        return phrase(tr("Level %d"), level_of_mode(mode));
    for (int ideas = IDEAS_PORTIONS; ideas <= IDEAS_SEVERAL; ideas++)
        if (strcmp(mode, cafe_idea_modes[ideas]) == 0)
            return phrase("%s", tr(cafe_levels.chapters[ideas].title));
    if (strncmp(mode, "guests-", 7) != 0 || !text_to_number(mode + 7, &guests) ||
        guests > GUEST_LIMIT)
        return phrase("%s", mode);
    return phrase(tr_plural("%d guest", "%d guests", (int)guests), (int)guests);
}

// The Café pays first in what is wanted elsewhere, and then in each kind of fruit in turn.
static Reward reward(const RewardBasis *earning) {
    const Cafe *cafe = earning->state;
    Reward result = {0};
    int left = FRUIT_FOR_STAR * earning->new_stars;
    if (earning->new_day)
        left = FRUIT_FOR_DAY;
    for (int i = 0; i < earning->wanted.count && left > 0; i++) {
        Prize wanted = earning->wanted.prizes[i];
        reward_add(&result, wanted.item, int_min(left, wanted.count));
        left -= int_min(left, wanted.count);
    }
    for (int turn = cafe->level + cafe->guests[0].recipe; left > 0; turn++) {
        int count = int_min(left, FRUIT_FOR_STAR);
        reward_add(&result, fruit_name(FRUIT_APPLE + 1 + turn % (FRUIT_LAST - FRUIT_APPLE)), count);
        left -= count;
    }
    return result;
}

static Phrase moves_and_par(const Scene *scene, int moves) {
    return phrase(tr("Moves: %d · Par: %s"), moves, cafe_par_text(scene).text);
}

static Day day_of(const Scene *scene) {
    return progress_day(scene->progress, scene->daily ? (int)scene->transcript->setup.seed : 0);
}

// Above par there is more to do than to go on.
static void offer_another_try(const Scene *scene, EndDialog *words) {
    const Transcript *solution = &((const CafeView *)scene->view)->solution;
    EndButton retry = {{"dialog.retry", tr("Retry"), .icon = "retry"},
                       .ask = {ASK_COMMAND, .value = COMMON_RETRY}};
    if (day_of(scene).best > cafe_known_par(scene) && !scene->helped) {
        retry.button.label = tr("Try for par");
        retry.button.primary = true;
        words->wide[words->wide_count++] = retry;
    } else {
        words->extras[words->extra_count++] = retry;
    }
    if (cafe_earned_stars(scene) < MOST_STARS && cafe_known_par(scene))
        words->extras[words->extra_count++] = (EndButton){
            {"dialog.solution", .icon = "hint",
             .tooltip =
                 ((const Cafe *)scene->state)->level
                     ? tr("Show a best way")
                     : tr("Show a best way. Later tries at this deal will be marked as helped"),
             .disabled = solution->count == 0},
            .ask = {ASK_SOLUTION, .solution = solution}};
}

// Whether the game that has just ended came after help. A best way that is shown afterwards does
// not change that.
static bool was_helped(const Scene *scene) {
    return scene->helped && scene->unranked;
}

// A finish with help earns no stars, so its ending shows what the list does: those from before, or
// a tick.
static int shown_stars(const Scene *scene) {
    const Cafe *cafe = scene->state;
    if (!was_helped(scene))
        return cafe_earned_stars(scene);
    return int_max(DONE_WITH_HELP, cafe->level ? scene->progress->stars[cafe->level]
                                               : day_stars(scene->game, day_of(scene)));
}

static Phrase ending_note(const Scene *scene) {
    const char *mark =
        shown_stars(scene) ? tr("with help; your earlier stars stand") : tr("with help");
    return phrase("%s", was_helped(scene) ? mark : "");
}

// After a level comes the next one. After another day comes today, while that is not done, and
// otherwise another deal of the same kind.
static Ask next_game(const Scene *scene) {
    const Cafe *cafe = scene->state;
    if (cafe->level == CAFE_LEVEL_COUNT)
        return (Ask){ASK_COMMAND, .value = COMMON_NEW};
    if (cafe->level)
        return (Ask){ASK_DEAL, .option = CAFE_LEVEL, .value = cafe->level + 1};
    if (scene->daily && !progress_day(scene->progress, scene->today).finished)
        return (Ask){ASK_DAY, .value = scene->today};
    if (cafe_ideas(cafe))
        return (Ask){ASK_DEAL, .option = CAFE_IDEAS, .value = (int)cafe_ideas(cafe)};
    return (Ask){ASK_DEAL, .option = CAFE_GUESTS,
                 .value = int_max(CAFE_LEAST_GUESTS, cafe->guest_count)};
}

static EndDialog end_dialog(const Scene *scene) {
    const Cafe *cafe = scene->state;
    EndDialog words = {
        .headline = phrase("%s", tr("Everyone is served!")),
        .again = tr("Next"),
        .again_asks = next_game(scene),
        .is_brief = cafe->level || scene->daily,
        .figure = phrase("%d", cafe->moves),
        .caption = phrase(tr("%s · par %s"), tr_plural("move", "moves", cafe->moves),
                          cafe_par_text(scene).text),
        .detail = moves_and_par(scene, cafe->moves),
        .note = ending_note(scene),
        .has_stars = cafe_earned_stars(scene) > 0,
        .stars = shown_stars(scene),
        .extras =
            {
                {{"dialog.watch", tr("Watch"), .icon = "play"}, .ask = {.kind = ASK_WATCH}},
                {{"cafe.levels", tr("Levels and deals"), .icon = "album"},
                 .ask = {.kind = ASK_OVERLAY}},
            },
        .extra_count = 2,
    };
    offer_another_try(scene, &words);
    if (cafe->level == LEVEL_THAT_NAMES_CHAPTERS)
        words.note =
            phrase("%s", tr("Every chapter is open: try Portions, Jars or Plates from the list."));
    return words;
}

static void describe_hint(Move hint, Buffer *json) {
    if (!hint.verb) {
        json_null(json, "hint");
        return;
    }
    json_open_object(json, "hint");
    json_text(json, "from",
              hint.verb == CAFE_BRING ? "source.apple" : phrase("cell.%d", hint.from).text);
    json_text(json, "to", hint.verb == CAFE_EAT ? NULL : phrase("cell.%d", hint.to).text);
    json_close_object(json);
}

// Writes a guest's portions cell by cell beside the recipe's `pattern`, which need not touch the
// top left corner.
static void describe_portions(const Guest *guest, Buffer *json) {
    const Order *order = &guest->order;
    int shift = 0;
    while (!recipe_at(guest->recipe)->pattern[shift])
        shift++;
    for (int cell = 0; !order->fruits[cell]; cell++)
        shift--;
    json_open_array(json, "portions");
    for (int cell = -shift; cell < GRID_CELLS - shift; cell++) {
        if (cell >= 0 && (order->portions[cell] || order->plates[cell]))
            json_number(json, NULL, order->portions[cell]);
        else
            json_null(json, NULL);
    }
    json_close_array(json);
}

static void describe(const Scene *scene, Buffer *json) {
    const Cafe *cafe = scene->state;
    int par = cafe_known_par(scene);
    json_open_array(json, "cells");
    for (int i = 0; i < GRID_CELLS; i++)
        stack_describe(json, cafe->cells[i], fruit_name(cafe->cells[i].item), cafe->jars[i]);
    json_close_array(json);
    json_open_array(json, "guests");
    for (int i = 0; i < cafe->guest_count; i++) {
        json_open_object(json, NULL);
        recipe_describe(recipe_at(cafe->guests[i].recipe), json);
        describe_portions(&cafe->guests[i], json);
        json_bool(json, "served", cafe->guests[i].served);
        json_close_object(json);
    }
    json_close_array(json);
    json_number(json, "moves", cafe->moves);
    if (par)
        json_number(json, "par", par);
    else
        json_null(json, "par");
    json_bool(json, "stuck", cafe_is_stuck(cafe));
    json_number(json, "stars", cafe_earned_stars(scene));
    json_number(json, "level", cafe->level);
    json_number(json, "streak", progress_streak(scene->progress, scene->today));
    describe_hint(cafe_hinted_move(scene), json);
}

static bool read_position(FlagValues values, Setup *setup, Error *error) {
    Cafe cafe;
    if (!values[FLAG_ORDERS])
        return error_set(error, "%s", tr("--cells needs --orders in the Café"));
    if (!cafe_read(&cafe, values[FLAG_CELLS] ? values[FLAG_CELLS] : "", values[FLAG_ORDERS], error))
        return false;
    if (cafe_is_stuck(&cafe))
        return error_set(
            error, "%s",
            tr("the guests cannot all be served from these cells; stacks do not split"));
    Buffer text = {0};
    cafe_write_cells(&cafe, &text);
    buffer_add_text(&text, " ");
    cafe_write_orders(&cafe, &text);
    utf8_copy(setup->position, sizeof setup->position, text.data);
    buffer_free(&text);
    return true;
}

// Any option of a deal asks for a deal, and a number of guests by itself for one without ideas.
static void imply_options(int *chosen) {
    if (chosen[CAFE_GUESTS] >= 0 && chosen[CAFE_IDEAS] < 0)
        chosen[CAFE_IDEAS] = IDEAS_NONE;
    if ((chosen[CAFE_IDEAS] >= 0 || chosen[CAFE_DAY] > 0) && chosen[CAFE_LEVEL] < 0)
        chosen[CAFE_LEVEL] = 0;
}

static int configure(Setup *setup, FlagValues values, Error *error) {
    bool has_position = values[FLAG_CELLS] || values[FLAG_ORDERS];
    return !has_position || read_position(values, setup, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void release_view(void *view) {
    cafe_advisor_free(&((CafeView *)view)->hint);
    cafe_advisor_free(&((CafeView *)view)->par);
    transcript_free(&((CafeView *)view)->solution);
}

static const Option options[] = {
    [CAFE_LEVEL] = {.name = "level", .most = CAFE_LEVEL_COUNT},
    [CAFE_GUESTS] = {.name = "guests",
                     .least = CAFE_LEAST_GUESTS,
                     .most = GUEST_LIMIT,
                     .usual = GUEST_LIMIT},
    [CAFE_IDEAS] = {.name = "ideas", .most = IDEAS_SEVERAL, .since = 2},
    [CAFE_DAY] = {.name = "day", .most = 1, .is_daily = true, .since = 2},
};

static const Scoring scoring = {
    .title = TRANSLATABLE("Moves"),
    .lowest_wins = true,
    .ranks_every_try = true,
    .pays_helped_days = true,
    .mode_title = mode_title,
    .end_dialog = end_dialog,
    .reward = reward,
    .week = &cafe_week,
    .result = moves_in_words,
};

static const CommandLine command_line = {
    .flags =
        {
            [FLAG_CELLS] = {"--cells", "FRUIT:N,...",
                            .help = TRANSLATABLE("an unranked deal with these cells")},
            [FLAG_ORDERS] = {"--orders", "DISH,...",
                             .help = TRANSLATABLE(
                                 "and with guests who want these dishes, as compote,jelly")},
        },
    .configure = configure,
};

const Game cafe_game = {
    .name = "cafe",
    .title = TRANSLATABLE("Café"),
    .daily = TRANSLATABLE("Today’s deal"),
    .card = "cards/cafe.png",
    .rules = &cafe_rules,
    .undo = &undo_for_free,
    .commands = {cafe_commands, CAFE_COMMAND_COUNT},
    .basics =
        {
            {{"guests/bear.png", "items/pancakes.png"},
             .text = TRANSLATABLE(
                 "Make each guest’s pattern, anywhere in the grid. Its mirror image counts too.")},
            {{"items/plum.png", "icons/right.png", "items/pear.png"},
             .text = TRANSLATABLE("Drag a stack, bring an apple or eat one: each is a move."),
             .by_keys = TRANSLATABLE(
                 "A digit sends the stack or the apple to that cell, and E eats one: each "
                 "is a move.")},
            {{"icons/star.png", "icons/star.png", "icons/star.png"},
             .text = TRANSLATABLE("Serve everyone at par for three stars.")},
            {{"items/cherry-jam.png", "icons/undo.png"},
             .text = TRANSLATABLE(
                 "A jar stays put, but you can eat from it. Undo is free, so try things.")},
        },
    .options = options,
    .option_count = COUNT(options),
    .view_size = sizeof(CafeView),
    .view = cafe_view,
    .first_pictures = cafe_first_pictures,
    .describe = describe,
    .release_view = release_view,
    .imply_options = imply_options,
    .scoring = &scoring,
    .levels = &cafe_levels,
    .command_line = &command_line,
    .overlay = &cafe_list,
};
