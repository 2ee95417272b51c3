#include "games/cafe/rules.h"

#include "base/json.h"
#include "games/cafe/deals.h"

#include <string.h>

static bool start(void *state, const Setup *setup) {
    Cafe *cafe = state;
    if (setup->position[0])
        return cafe_read_line(cafe, setup->position);
    const int *options = setup->options;
    if (options[CAFE_LEVEL])
        *cafe = cafe_level(options[CAFE_LEVEL]);
    else if (options[CAFE_DAY])
        *cafe = cafe_daily_deal(setup->seed);
    else if (options[CAFE_IDEAS])
        *cafe = cafe_deal_with((CafeIdeas)options[CAFE_IDEAS], options[CAFE_GUESTS], setup->seed);
    else
        *cafe = cafe_deal(options[CAFE_GUESTS], setup->seed);
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    return cafe_apply(state, move);
}

static Move any_move(Random *random) {
    return cafe_move_at(random_below(random, CAFE_MOVE_COUNT));
}

static Standing standing(const void *state) {
    const Cafe *cafe = state;
    Standing result = {
        .phase = cafe->moves > 0 ? PHASE_RUNNING : PHASE_WAITING,
        .score = cafe->moves,
        .level = cafe->level,
        .par = cafe->level ? 0 : cafe->par,
    };
    if (cafe_waiting(cafe) == 0) {
        result.phase = PHASE_OVER;
        result.stars = cafe->level ? cafe_stars(cafe->moves, cafe->par) : 0;
    }
    return result;
}

const char *const cafe_idea_modes[IDEAS_SEVERAL + 1] = {NULL, "portions", "jars", "plates",
                                                        "several"};

static Phrase mode(const void *state) {
    const Cafe *cafe = state;
    if (cafe_ideas(cafe))
        return phrase("%s", cafe_idea_modes[cafe_ideas(cafe)]);
    return cafe->level ? level_mode(cafe->level) : phrase("guests-%d", cafe->guest_count);
}

static void name_board(const Setup *setup, Buffer *name) {
    Cafe cafe;
    start(&cafe, setup);
    cafe_write_cells(&cafe, name);
    cafe_write_orders(&cafe, name);
}

static void encode(const void *state, Buffer *json) {
    const Cafe *cafe = state;
    json_open_array(json, "cells");
    for (int i = 0; i < GRID_CELLS; i++)
        json_numbers(json, NULL, (int[]){cafe->cells[i].item, cafe->cells[i].count}, 2);
    json_close_array(json);
    json_open_array(json, "guests");
    for (int i = 0; i < cafe->guest_count; i++)
        json_numbers(json, NULL, (int[]){cafe->guests[i].recipe, cafe->guests[i].served}, 2);
    json_close_array(json);
    json_open_array(json, "jars");
    for (int i = 0; i < GRID_CELLS; i++)
        if (cafe->jars[i])
            json_number(json, NULL, i);
    json_close_array(json);
    json_number(json, "moves", cafe->moves);
}

static int decode(void *state, const Items *items, const char *document) {
    (void)items;
    Cafe *cafe = state;
    int cells[GRID_CELLS][2] = {0};
    int guests[GUEST_LIMIT][2] = {0};
    bool valid =
        document_numbers(document, "$.cells", (int *)cells, 2 * GRID_CELLS) == 2 * GRID_CELLS &&
        document_numbers(document, "$.guests", (int *)guests, 2 * GUEST_LIMIT) ==
            2 * cafe->guest_count &&
        document_number(document, "$.moves", INT32_MAX, &cafe->moves);
    for (int i = 0; i < GRID_CELLS; i++) {
        Stack stack = cafe->cells[i] = (Stack){cells[i][0], cells[i][1]};
        valid &=
            stack.item <= FRUIT_LAST && stack.count <= STACK_LIMIT && !stack.item == !stack.count;
    }
    int jars[GRID_CELLS];
    memset(cafe->jars, 0, sizeof cafe->jars);
    for (int i = document_numbers(document, "$.jars", jars, GRID_CELLS) - 1; i >= 0; i--) {
        valid &= is_grid_cell(jars[i]) && cafe->cells[jars[i]].count > 0;
        cafe->jars[jars[i] % GRID_CELLS] = true;
    }
    for (int i = 0; i < cafe->guest_count; i++) {
        valid &= guests[i][0] == cafe->guests[i].recipe;
        cafe->guests[i].served = guests[i][1];
    }
    return valid ? 0 : -1;
}

// Version 2 added the week's deals.
const Rules cafe_rules = {
    .version = 2,
    .state_size = sizeof(Cafe),
    .start = start,
    .apply = apply,
    .any_move = any_move,
    .encode = encode,
    .decode = decode,
    .standing = standing,
    .mode = mode,
    .name_board = name_board,
    .leisurely = true,
};
