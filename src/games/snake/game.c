#include "base/language.h"
#include "games/snake/save.h"
#include "games/snake/view.h"

#include <stdio.h>
#include <string.h>

enum { MODE_COUNT = 3 * 3 * 3 };

static const char *const speeds[] = {TRANSLATABLE("Slow"), TRANSLATABLE("Normal"),
                                     TRANSLATABLE("Fast")};
static const char *const fields[] = {TRANSLATABLE("Small"), TRANSLATABLE("Medium"),
                                     TRANSLATABLE("Large")};
static const char *const walls[] = {TRANSLATABLE("No walls"), TRANSLATABLE("Few walls"),
                                    TRANSLATABLE("Many walls")};

static const Option options[] = {
    [SNAKE_SPEED] = {"speed", TRANSLATABLE("Speed"), 0, 2, 1, .labels = speeds},
    [SNAKE_FIELD] = {"field", TRANSLATABLE("Field"), 0, 2, 1, .labels = fields},
    [SNAKE_WALLS] = {"walls", TRANSLATABLE("Walls"), 0, 2, 1, .labels = walls},
};

static bool start(void *state, const Setup *setup) {
    snake_start(state, setup);
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    return snake_apply(state, move.verb);
}

static void write_mode(const int *chosen, Standing *standing) {
    static const char *const words[][3] = {
        {"slow", "normal", "fast"}, {"small", "medium", "large"}, {"none", "few", "many"}};
    snprintf(standing->mode, sizeof standing->mode, "%s-%s-%s", words[0][chosen[0]],
             words[1][chosen[1]], words[2][chosen[2]]);
}

static Standing standing(const void *state) {
    static const Phase phases[] = {PHASE_WAITING, PHASE_RUNNING, PHASE_WAITING, PHASE_OVER,
                                   PHASE_OVER};
    const Snake *snake = state;
    Standing result = {phases[snake->phase], snake->score, SECOND / snake_cells_a_second(snake),
                       ""};
    write_mode(snake->options, &result);
    return result;
}

static Phrase mode_title(const char *mode) {
    for (int i = 0; i < MODE_COUNT; i++) {
        int chosen[] = {i / 9, i / 3 % 3, i % 3};
        Standing named;
        write_mode(chosen, &named);
        if (strcmp(named.mode, mode) == 0)
            return phrase("%s · %s · %s", tr(speeds[chosen[0]]), tr(fields[chosen[1]]),
                          tr(walls[chosen[2]]));
    }
    return phrase("%s", mode);
}

// Every fruit that was eaten.
static Reward reward(const void *state) {
    const Snake *snake = state;
    int counts[SNAKE_FRUITS] = {0};
    for (int score = 0; score < snake->score; score++)
        counts[snake_fruit_at(snake, score)]++;
    Reward result = {0};
    for (int fruit = 0; fruit < SNAKE_FRUITS; fruit++)
        if (counts[fruit] > 0)
            result.prizes[result.count++] = (Prize){snake_fruits[fruit], counts[fruit]};
    return result;
}

static Verdict verdict(const void *state, const void *view) {
    (void)view;
    static const char *const headlines[] = {
        [CRASH_NONE] = TRANSLATABLE("You filled the whole field and won!"),
        [CRASH_FRAME] = TRANSLATABLE("The snake hit the frame."),
        [CRASH_WALL] = TRANSLATABLE("The snake hit a wall."),
        [CRASH_BODY] = TRANSLATABLE("The snake hit its own body."),
    };
    const Snake *snake = state;
    return (Verdict){tr(headlines[snake_crash(snake)]), tr("Play again"), tr("Exit"),
                     phrase(tr("Score: %d"), snake->score)};
}

static const Control controls[] = {
    {TRANSLATABLE("Start or resume"), TRANSLATABLE("Click the field"),
     TRANSLATABLE("Enter, Space")},
    {TRANSLATABLE("Turn"), TRANSLATABLE("Click beside the head"),
     TRANSLATABLE("Arrows, WASD, keypad")},
    {TRANSLATABLE("Follow the pointer"), TRANSLATABLE("Hold the button"), ""},
    {TRANSLATABLE("Pause"), "", TRANSLATABLE("Delete, Space")},
    {TRANSLATABLE("Exit"), "", "Esc"},
};

static const Scoring scoring = {TRANSLATABLE("Score"), false, false, mode_title, reward, verdict};

const Game snake_game = {
    .name = "snake",
    .title = TRANSLATABLE("Snake"),
    .card = "cards/snake.png",
    .state_size = sizeof(Snake),
    .start = start,
    .apply = apply,
    .standing = standing,
    .options = options,
    .option_count = COUNT(options),
    .scoring = &scoring,
    .tick_verb = SNAKE_TICK,
    .pause_verb = SNAKE_PAUSE,
    .view_size = sizeof(SnakeView),
    .view = snake_view,
    .controls = controls,
    .control_count = COUNT(controls),
    .escape_quits = true,
    .describe = snake_describe,
    .encode = snake_encode,
    .decode = snake_decode,
};
