#include "games/snake/snake.h"
#include "games/snake/rival.h"
#include "games/snake/trail.h"

#include <stdlib.h>
#include <string.h>

const char *const snake_fruits[SNAKE_FRUITS] = {"pear", "plum", "cherry", "orange", "strawberry"};

enum { CLEAR_AHEAD = 5 };

int snake_cells_a_second(const Snake *snake) {
    static const int speeds[] = {5, 8, 12};
    return speeds[snake->options[SNAKE_SPEED]];
}

int snake_runner_count(const Snake *snake) {
    return snake->runners[1].length > 0 ? 2 : 1;
}

int snake_bonuses_wanted(const Snake *snake) {
    return snake->options[SNAKE_LEVEL] ? SNAKE_BONUS_LIMIT : 1 + 2 * snake->options[SNAKE_BONUSES];
}

int runner_last_heading(const Runner *runner) {
    return runner->turn_count ? runner->turns[runner->turn_count - 1] : runner->heading;
}

int snake_fruit_at(uint64_t seed, int number) {
    Random random = snake_random_for(seed, number);
    return random_below(&random, SNAKE_FRUITS);
}

// Puts a bonus on one of the free cells that have the highest `merits`, which may be NULL.
static void place_bonus(Snake *snake, int number, const int *merits) {
    const Field *field = &snake->field;
    bool taken[FIELD_CELL_LIMIT];
    snake_mark_taken(snake, taken);
    for (int i = 0; i < snake->bonus_count; i++)
        taken[field_index(field, snake->bonuses[i].cell)] = true;
    for (int i = 0; i < field->portal_count; i++)
        taken[field_index(field, field->portals[i])] = true;
    int open[FIELD_CELL_LIMIT];
    int count = 0;
    for (int i = 0; i < field->columns * field->rows; i++) {
        if (taken[i] || (merits && count > 0 && merits[i] < merits[open[0]]))
            continue;
        count = merits && count > 0 && merits[i] > merits[open[0]] ? 0 : count;
        open[count++] = i;
    }
    Random random = snake_random_for(snake->seed, number);
    random_next(&random); // the first number decided the kind
    if (count > 0)
        snake->bonuses[snake->bonus_count++] =
            (Bonus){field_cell(field, open[random_below(&random, count)]), number};
}

static int plain_distance(Cell a, Cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Against a rival, the first bonus is as many steps from one head as from the other, and if it can
// be it also looks so. The others come in opposite pairs.
static void place_fair_bonuses(Snake *snake) {
    const Field *field = &snake->field;
    bool taken[FIELD_CELL_LIMIT];
    int steps[FIELD_CELL_LIMIT];
    int merits[FIELD_CELL_LIMIT] = {0};
    snake_mark_taken(snake, taken);
    field_distances(field, taken, snake->runners[0].body, 1, steps);
    for (int i = 0; i < field->columns * field->rows; i++) {
        Cell cell = field_cell(field, i);
        merits[i] = -2 * abs(steps[i] - steps[field_index(field, field_opposite(field, cell))]) +
                    (plain_distance(cell, snake->runners[0].body[0]) ==
                     plain_distance(cell, snake->runners[1].body[0]));
    }
    place_bonus(snake, 0, merits);
    for (int number = 1; number < snake_bonuses_wanted(snake); number += 2) {
        // A bonus's opposite must be free too.
        for (int i = 0; i < field->columns * field->rows; i++)
            merits[i] =
                !cell_equals(field_opposite(field, field_cell(field, i)), snake->bonuses[0].cell) &&
                2 * i + 1 != field->columns * field->rows;
        place_bonus(snake, number, merits);
        snake->bonuses[number + 1] =
            (Bonus){field_opposite(field, snake->bonuses[number].cell), number + 1};
        snake->bonus_count++;
    }
}

void snake_start(Snake *snake, const Setup *setup) {
    static const int sides[] = {14, 19, 26};
    const int *options = setup->options;
    int level = options[SNAKE_LEVEL];
    if (level) { // on a level, the speed is the only other part of the setup that counts
        *snake = (Snake){.seed = (uint64_t)level,
                         .growth = 1,
                         .options = {[SNAKE_SPEED] = options[SNAKE_SPEED], [SNAKE_LEVEL] = level}};
        trail_lay_out(snake, level);
        return;
    }
    int side = sides[options[SNAKE_FIELD]];
    bool rival = options[SNAKE_RIVAL];
    *snake = (Snake){
        .seed = setup->seed, .field = {side, side, .wraps = options[SNAKE_WRAP]}, .growth = 1};
    memcpy(snake->options, options, sizeof snake->options);
    Cell head = {(uint8_t)(side / 4), (uint8_t)(rival ? side / 3 : side / 2)};
    runner_lay_out(&snake->runners[0], head, SNAKE_RIGHT);
    snake->runners[1].heading = SNAKE_LEFT;
    if (rival)
        runner_lay_out(&snake->runners[1], field_opposite(&snake->field, head), SNAKE_LEFT);

    // What a seed gives without the modes is fixed. With any of them, the whole first row is clear.
    Rect clear = {snake->runners[0].vacated.x, head.y, SNAKE_FIRST_LENGTH + CLEAR_AHEAD, 1};
    if (rival || options[SNAKE_WRAP] || options[SNAKE_PORTALS] || options[SNAKE_BONUSES])
        clear = (Rect){0, head.y, side, 1};
    field_build_walls(&snake->field, (WallPlan){setup->seed, options[SNAKE_WALLS],
                                                options[SNAKE_PORTALS], rival, clear});
    if (rival)
        place_fair_bonuses(snake);
    for (int number = 0; !rival && number < snake_bonuses_wanted(snake); number++)
        place_bonus(snake, number, NULL);
}

bool snake_is_starved(const Snake *snake) {
    return !snake->wave_count && snake->runners[0].score + snake->bonus_count < snake->target;
}

// Nothing moves on the tick of a crash, so its cause is still there to be seen.
Crash snake_crash(const Snake *snake, int who) {
    bool crashed =
        snake->phase >= SNAKE_LOST && snake->bonus_count > 0 && who < snake_runner_count(snake);
    if (snake->options[SNAKE_LEVEL])
        crashed = who == 0 && snake->phase == SNAKE_LOST && !snake_is_starved(snake);
    return crashed ? snake_obstacle(snake, who, snake->runners[who].heading) : CRASH_NONE;
}

Winner snake_winner(const Snake *snake) {
    if (!snake->options[SNAKE_RIVAL] || snake->options[SNAKE_LEVEL] || snake->phase < SNAKE_LOST)
        return WINNER_NONE;
    int lead = snake->bonus_count > 0 ? !snake_crash(snake, 0) - !snake_crash(snake, 1)
                                      : snake->runners[0].score - snake->runners[1].score;
    if (lead == 0)
        return WINNER_DRAW;
    return lead > 0 ? WINNER_PLAYER : WINNER_RIVAL;
}

// A turn is checked against the one before it, not against the present heading. That refuses both
// a reversal and a repeat, and lets two quick turns make a U. In a pause it replaces any that wait.
static Outcome turn(Runner *runner, int direction, bool paused) {
    int waiting = paused ? 0 : runner->turn_count;
    if (waiting == SNAKE_TURN_LIMIT ||
        direction % 2 == (paused ? runner->heading : runner_last_heading(runner)) % 2)
        return (Outcome){0};
    memset(runner->turns + waiting, 0, (size_t)(SNAKE_TURN_LIMIT - waiting) * sizeof(int));
    runner->turns[waiting] = direction;
    runner->turn_count = waiting + 1;
    return (Outcome){true, .fleeting = !paused};
}

static void take_turn(Runner *runner) {
    if (runner->turn_count == 0)
        return;
    runner->heading = runner->turns[0];
    memmove(runner->turns, runner->turns + 1, (SNAKE_TURN_LIMIT - 1) * sizeof(int));
    runner->turns[SNAKE_TURN_LIMIT - 1] = 0;
    runner->turn_count--;
}

// Moves a snake one cell on, and returns whether it ate.
static bool advance(Snake *snake, int who) {
    Runner *runner = &snake->runners[who];
    Cell head = snake_next_cell(snake, who);
    int bonus = snake_bonus_at(snake, head);
    runner->vacated = runner->body[runner->length - 1];
    runner->length += bonus >= 0 || runner->length < runner_full_length(snake, who);
    memmove(runner->body + 1, runner->body, (size_t)(runner->length - 1) * sizeof(Cell));
    runner->body[0] = head;
    if (bonus < 0)
        return false;
    if (who == 0)
        snake->meals[runner->score] = snake_fruit_at(snake->seed, snake->bonuses[bonus].number);
    runner->score++;
    memmove(snake->bonuses + bonus, snake->bonuses + bonus + 1,
            (size_t)(--snake->bonus_count - bonus) * sizeof(Bonus));
    return true;
}

static Outcome judge_level(Snake *snake, int eaten) {
    if (snake->runners[0].score >= snake->target) {
        snake->phase = SNAKE_WON;
        return (Outcome){.changed = true, .cue = "bells"};
    }
    if (snake->bonus_count == 0)
        snake->bonus_count = trail_next_wave(snake, snake->bonuses);
    if (snake_is_starved(snake))
        snake->phase = SNAKE_LOST;
    return (Outcome){.changed = true, .fleeting = !eaten, .cue = eaten ? "bite" : NULL};
}

static Outcome tick(Snake *snake) {
    snake->tick++;
    // The computer chooses before the player's turn is made, so it cannot see that turn coming.
    if (snake->options[SNAKE_RIVAL] == RIVAL_COMPUTER && snake_runner_count(snake) == 2)
        snake->runners[1].heading = rival_heading(snake, 1, snake->options[SNAKE_SKILL]);
    take_turn(&snake->runners[0]);
    take_turn(&snake->runners[1]);
    for (int who = 0; who < snake_runner_count(snake); who++) {
        if (!snake_obstacle(snake, who, snake->runners[who].heading))
            continue;
        if (who == 1 && snake->options[SNAKE_LEVEL]) { // the rival leaves, and the level goes on
            memset(&snake->runners[1], 0, sizeof(Runner));
        } else {
            snake->phase = who ? SNAKE_WON : SNAKE_LOST;
            return (Outcome){true, .cue = "crash"};
        }
    }
    int number = snake_bonuses_wanted(snake) + snake->runners[0].score + snake->runners[1].score;
    int eaten = 0;
    for (int who = 0; who < snake_runner_count(snake); who++)
        eaten += advance(snake, who);
    if (snake->options[SNAKE_LEVEL])
        return judge_level(snake, eaten);
    for (int i = 0; i < eaten; i++)
        place_bonus(snake, number + i, NULL);
    if (snake->bonus_count == 0)
        snake->phase = snake->runners[0].score > snake->runners[1].score ? SNAKE_WON : SNAKE_LOST;
    return (Outcome){true, !eaten, eaten ? "bite" : NULL};
}

// The turns that were waiting are dropped, since they led to the loss.
static Outcome stand_rewound(Snake *snake) {
    Runner *runner = &snake->runners[0];
    memset(runner->turns, 0, sizeof runner->turns);
    runner->turn_count = 0;
    snake->rewound = true;
    snake->phase = SNAKE_PAUSED;
    return (Outcome){.changed = true};
}

Outcome snake_apply(Snake *snake, char verb) {
    bool paused = snake->phase == SNAKE_PAUSED;
    bool running = snake->phase == SNAKE_RUNNING;
    if (verb == SNAKE_GO ? paused || snake->phase == SNAKE_READY : verb == SNAKE_PAUSE && running) {
        snake->phase = running ? SNAKE_PAUSED : SNAKE_RUNNING;
        return (Outcome){.changed = true};
    }
    if (verb == SNAKE_REWIND && snake->options[SNAKE_LEVEL] &&
        (running || snake->phase == SNAKE_READY))
        return stand_rewound(snake);
    for (int direction = 0; direction < 4 && (running || paused); direction++) {
        if (verb == SNAKE_TURN_VERBS[direction])
            return turn(&snake->runners[0], direction, paused);
        if (verb == SNAKE_RIVAL_VERBS[direction] && snake->options[SNAKE_RIVAL] == RIVAL_HUMAN)
            return turn(&snake->runners[1], direction, paused);
    }
    return verb == SNAKE_TICK && running ? tick(snake) : (Outcome){0};
}

// Marks the cell as taken; false if it was already.
static bool claim(const Field *field, bool *taken, Cell cell) {
    bool was_free = !taken[field_index(field, cell)];
    taken[field_index(field, cell)] = true;
    return was_free;
}

bool snake_is_sound(const Snake *snake) {
    const Field *field = &snake->field;
    Field marked = *field;
    bool sound = snake->bonus_count > 0 || snake->phase >= SNAKE_LOST;
    for (const Runner *runner = snake->runners; runner < snake->runners + snake_runner_count(snake);
         runner++) {
        sound &= runner->length >= SNAKE_FIRST_LENGTH + runner->score &&
                 runner->length <= SNAKE_FIRST_LENGTH + snake->growth * runner->score;
        for (int i = 0; i < runner->length; i++)
            sound &= claim(field, marked.walls, runner->body[i]) &&
                     (i == 0 || field_direction(field, runner->body[i], runner->body[i - 1]) >= 0);
        for (int i = 0; i < runner->turn_count; i++)
            sound &= runner->turns[i] <= 3 && runner->turns[i] % 2 != (runner->heading + i) % 2;
    }
    if (snake->wave_count) // a wave's fruit may lie under the snake
        marked = *field;
    for (int i = 0; i < snake->bonus_count; i++)
        sound &= claim(field, marked.walls, snake->bonuses[i].cell) &&
                 field_portal_at(field, snake->bonuses[i].cell) < 0;
    return sound;
}
