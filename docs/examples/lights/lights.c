#include "lights.h"

#include "base/json.h"

#include <stdlib.h>

static void press(Lights *lights, int lamp) {
    for (int i = 0; i < LIGHTS_COUNT; i++) {
        int across = abs(i % LIGHTS_SIDE - lamp % LIGHTS_SIDE);
        int down = abs(i / LIGHTS_SIDE - lamp / LIGHTS_SIDE);
        if (across + down <= 1)
            lights->lit[i] = !lights->lit[i];
    }
}

static bool is_dark(const Lights *lights) {
    for (int i = 0; i < LIGHTS_COUNT; i++)
        if (lights->lit[i])
            return false;
    return true;
}

// A board is dealt by pressing, so it can be solved.
static bool start(void *state, const Setup *setup) {
    Lights *lights = state;
    Random random = {setup->seed};
    *lights = (Lights){0};
    for (int i = 0; i < LIGHTS_COUNT || is_dark(lights); i++)
        press(lights, random_below(&random, LIGHTS_COUNT));
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    Lights *lights = state;
    if (move.verb != LIGHTS_PRESS || move.from < 0 || move.from >= LIGHTS_COUNT || is_dark(lights))
        return (Outcome){.changed = false};
    press(lights, move.from);
    lights->moves += 1;
    return (Outcome){.changed = true};
}

static Move any_move(Random *random) {
    return (Move){LIGHTS_PRESS, .from = random_below(random, LIGHTS_COUNT)};
}

static void encode(const void *state, Buffer *json) {
    const Lights *lights = state;
    json_numbers(json, "lit", lights->lit, LIGHTS_COUNT);
    json_number(json, "moves", lights->moves);
}

static int decode(void *state, const Items *items, const char *document) {
    (void)items;
    Lights *lights = state;
    bool is_whole =
        document_numbers(document, "$.lit", lights->lit, LIGHTS_COUNT) == LIGHTS_COUNT &&
        document_number(document, "$.moves", INT32_MAX, &lights->moves);
    return is_whole ? 0 : -1;
}

static Standing standing(const void *state) {
    const Lights *lights = state;
    Phase phase = lights->moves > 0 ? PHASE_RUNNING : PHASE_WAITING;
    return (Standing){is_dark(lights) ? PHASE_OVER : phase, .score = lights->moves};
}

static Phrase mode(const void *state) {
    (void)state;
    return phrase("3x3");
}

static void name_board(const Setup *setup, Buffer *name) {
    json_unsigned(name, NULL, setup->seed);
}

const Rules lights_rules = {
    .version = 1,
    .state_size = sizeof(Lights),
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
