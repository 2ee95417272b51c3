// Snake as the shell sees it: its options, week and pay, and its state for scripts.
#include "games/game.h"
#include "base/json.h"
#include "base/language.h"
#include "games/snake/rival.h"
#include "games/snake/rules.h"
#include "games/snake/trail.h"
#include "games/snake/view.h"
#include "play/undo.h"

#include <stdlib.h>
#include <string.h>

static const char *const speeds[] = {TRANSLATABLE("Slow"), TRANSLATABLE("Normal"),
                                     TRANSLATABLE("Fast")};
static const char *const fields[] = {TRANSLATABLE("Small"), TRANSLATABLE("Medium"),
                                     TRANSLATABLE("Large")};
static const char *const walls[] = {TRANSLATABLE("No walls"), TRANSLATABLE("Few walls"),
                                    TRANSLATABLE("Many walls")};
static const char *const fruits[] = {TRANSLATABLE("1 fruit"), TRANSLATABLE("3 fruits"),
                                     TRANSLATABLE("5 fruits")};
static const char *const rivals[] = {TRANSLATABLE("Alone"), TRANSLATABLE("Computer"),
                                     TRANSLATABLE("Two players")};

static bool is_off_trail(const int *choices) {
    return choices[SNAKE_LEVEL] == 0;
}

static bool has_computer(const int *choices) {
    return is_off_trail(choices) && choices[SNAKE_RIVAL] == RIVAL_COMPUTER;
}

static const Option options[SNAKE_OPTION_COUNT] = {
    [SNAKE_SPEED] = {"speed", TRANSLATABLE("Speed"), 0, 2, 1, .labels = speeds},
    [SNAKE_FIELD] = {"field", TRANSLATABLE("Field"), 0, 2, 1, .labels = fields,
                     .applies = is_off_trail},
    [SNAKE_WALLS] = {"walls", TRANSLATABLE("Walls"), 0, 2, 1, .labels = walls,
                     .applies = is_off_trail},
    [SNAKE_WRAP] = {"wrap", TRANSLATABLE("No edges"), .most = 1, .applies = is_off_trail},
    [SNAKE_PORTALS] = {"portals", TRANSLATABLE("Portals"), .most = 1, .applies = is_off_trail},
    [SNAKE_BONUSES] = {"fruits", TRANSLATABLE("At a time"), .most = 2, .labels = fruits,
                       .applies = is_off_trail},
    [SNAKE_RIVAL] = {"rival", TRANSLATABLE("Rival"), .most = 2, .labels = rivals,
                     .applies = is_off_trail},
    [SNAKE_SKILL] = {"skill", TRANSLATABLE("Skill"), .most = SKILL_SHARP, .usual = SKILL_USUAL,
                     .labels = snake_skills, .since = 3, .applies = has_computer},
    [SNAKE_LEVEL] = {.name = "level", .most = TRAIL_LEVELS},
};

static Phrase mode_title(const char *mode) {
    int level = level_of_mode(mode);
    if (level > 0 && level <= TRAIL_LEVELS)
        return trail_title(level);
    Phrase title = {""};
    for (int i = 0; i < 3 * SNAKE_LEVEL; i++) {
        const Option *option = &options[i / 3];
        const char *word = snake_mode_words[i / 3][i % 3];
        if (word && strstr(mode, word))
            title =
                phrase_join(title.text, tr(option->labels ? option->labels[i % 3] : option->title));
    }
    return title.text[0] ? title : phrase("%s", mode);
}

// A round pays every fruit that was eaten in it.
static Reward reward(const RewardBasis *earning) {
    const Snake *snake = earning->state;
    Reward result = {0};
    for (int meal = earning->paid; meal < snake->runners[0].score; meal++)
        reward_add(&result, snake_fruits[snake->meals[meal]], 1);
    return result;
}

// To pay an item, Snake picks a seed whose first fruit is that item.
static bool pays(const char *item, Setup *setup) {
    for (int kind = 0; kind < SNAKE_FRUITS; kind++) {
        if (strcmp(item, snake_fruits[kind]) != 0)
            continue;
        while (snake_fruit_at(setup->seed, 0) != kind)
            setup->seed++;
        return true;
    }
    return false;
}

static const char *const directions[] = {"up", "right", "down", "left"};

static void describe_other(const char *name, const Runner *runner, bool heading, Buffer *json) {
    if (!runner || runner->length == 0) {
        json_null(json, name);
        return;
    }
    json_open_object(json, name);
    snake_write_runner(json, runner);
    if (heading)
        json_text(json, "heading", directions[runner->heading]);
    json_close_object(json);
}

static void describe(const Scene *scene, Buffer *json) {
    static const char *const phases[] = {"ready", "running", "paused", "lost", "won"};
    static const char *const crashes[] = {NULL, "frame", "wall", "body", "rival"};
    static const char *const winners[] = {NULL, "player", "rival", "draw"};
    const Snake *snake = scene->state;
    const Snake *ghost = scene->ghost;
    const Field *field = &snake->field;
    json_text(json, "phase", phases[snake->phase]);
    json_number(json, "columns", field->columns);
    json_number(json, "rows", field->rows);
    snake_write_runner(json, snake->runners);
    json_text(json, "heading", directions[snake->runners[0].heading]);
    json_open_array(json, "turns");
    for (int i = 0; i < snake->runners[0].turn_count; i++)
        json_text(json, NULL, directions[snake->runners[0].turns[i]]);
    json_close_array(json);
    snake_write_field(json, snake);
    json_text(
        json, "fruit",
        snake_fruits[snake_fruit_at(snake->seed, snake->bonus_count ? snake->bonuses[0].number
                                                                    : snake->runners[0].score)]);
    json_text(json, "crash", crashes[snake_crash(snake, 0)]);
    json_bool(json, "wrap", field->wraps);
    json_open_array(json, "portals");
    for (int i = 0; i < field->portal_count; i += 2) {
        json_open_array(json, NULL);
        snake_write_cell(json, NULL, field->portals[i]);
        snake_write_cell(json, NULL, field->portals[i + 1]);
        json_close_array(json);
    }
    json_close_array(json);
    json_open_array(json, "bonuses");
    for (int i = 0; i < snake->bonus_count; i++)
        snake_write_cell(json, NULL, snake->bonuses[i].cell);
    json_close_array(json);
    describe_other("rival", &snake->runners[1], true, json);
    describe_other("ghost", ghost ? ghost->runners : NULL, false, json);
    json_text(json, "winner", winners[snake_winner(snake)]);
    json_number(json, "level", snake->options[SNAKE_LEVEL]);
    json_number(json, "target", snake->target);
    json_number(json, "stars", trail_stars(snake));
    json_bool(json, "rewound", snake->rewound);
    json_numbers(json, "match", (int[]){scene->match.won, scene->match.lost}, 2);
}

// Giving any option of the random field asks for a random field, even if the trail was played last.
static void imply_options(int *chosen) {
    for (int i = SNAKE_FIELD; i < SNAKE_LEVEL; i++)
        if (chosen[i] >= 0 && chosen[SNAKE_LEVEL] < 0)
            chosen[SNAKE_LEVEL] = 0;
}

static const char *speed_name(const Setup *setup) {
    return tr(speeds[setup->options[SNAKE_SPEED]]);
}

static Phrase result(int figure, bool is_level) {
    return phrase(is_level ? tr_plural("%d step", "%d steps", figure)
                           : tr_plural("%d fruit", "%d fruits", figure),
                  figure);
}

static const Week week = {
    .since = 20270111,
    .days =
        {
            {TRANSLATABLE("Stroll"), "items/cherry.png", "speed=0,field=0"},
            {TRANSLATABLE("No edges"), "icons/endless.png", "wrap=1"},
            {TRANSLATABLE("Feast"), "items/fruit-salad.png", "fruits=2"},
            {TRANSLATABLE("Portals"), "icons/retry.png", "portals=1"},
            {TRANSLATABLE("Sprint"), "icons/flag.png", "speed=2"},
            {TRANSLATABLE("Rival"), "cards/snake.png", "fruits=1,rival=1"},
            {TRANSLATABLE("All at once"), "items/golden-apple.png",
             "speed=2,wrap=1,portals=1,fruits=2,rival=1"},
        },
};

static const Scoring scoring = {
    .title = TRANSLATABLE("Score"),
    .mode_title = mode_title,
    .end_dialog = snake_end_dialog,
    .reward = reward,
    .week = &week,
    .result = result,
    .pays = pays,
    .speed = speed_name,
};

const Game snake_game = {
    .name = "snake",
    .title = TRANSLATABLE("Snake"),
    .daily = TRANSLATABLE("Today’s Snake"),
    .card = "cards/snake.png",
    .rules = &snake_rules,
    .undo = &undo_never,
    .commands = {snake_commands, SNAKE_COMMAND_COUNT},
    .basics =
        {
            {{"icons/left.png", "icons/up.png", "icons/right.png"},
             .text = TRANSLATABLE("Steer with the arrows.")},
            {{"items/strawberry.png", "cards/snake.png"},
             .text = TRANSLATABLE("Eat the fruit. Keep off the walls and your own tail.")},
            {{"Delete", "Enter"}, .text = TRANSLATABLE("Delete pauses, and Enter resumes.")},
            {{"Esc"}, .text = TRANSLATABLE("Escape quits. The round is saved.")},
        },
    .options = options,
    .option_count = COUNT(options),
    .view_size = sizeof(SnakeView),
    .view = snake_view,
    .describe = describe,
    .options_view = snake_options_view,
    .scoring = &scoring,
    .levels = &snake_levels,
    .imply_options = imply_options,
    .overlay = &snake_level_list,
};
