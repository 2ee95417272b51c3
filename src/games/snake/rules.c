#include "games/snake/rules.h"

#include "base/json.h"
#include "base/phrase.h"
#include "games/snake/trail.h"

#include <inttypes.h>
#include <string.h>

const char *const snake_mode_words[SNAKE_LEVEL][3] = {
    {"slow", "normal", "fast"}, {"small", "medium", "large"},
    {"none", "few", "many"},    {NULL, "wrap"},
    {NULL, "portals"},          {NULL, "three", "five"},
    {NULL, "computer", "duel"}, {"gentle", NULL, "sharp"}};

static bool start(void *state, const Setup *setup) {
    snake_start(state, setup);
    return true;
}

static Outcome apply(void *state, Move move, const Items *items) {
    (void)items;
    return snake_apply(state, move.verb);
}

static Move any_move(Random *random) {
    static const char verbs[] = "TTTTTTTTGGGPB" SNAKE_TURN_VERBS SNAKE_RIVAL_VERBS;
    return (Move){.verb = verbs[random_below(random, COUNT(verbs) - 1)]};
}

// A number for each kind of rival that a match is played against.
static int opponent(const Snake *snake) {
    const int *options = snake->options;
    if (options[SNAKE_LEVEL] || options[SNAKE_RIVAL] == RIVAL_NONE)
        return 0;
    return options[SNAKE_RIVAL] == RIVAL_HUMAN ? 1 : 2 + options[SNAKE_SKILL];
}

static Standing standing(const void *state) {
    static const Phase phases[] = {PHASE_WAITING, PHASE_RUNNING, PHASE_WAITING, PHASE_OVER,
                                   PHASE_OVER};
    const Snake *snake = state;
    return (Standing){
        .phase = phases[snake->phase],
        .score = snake->runners[0].score,
        .tick = SECOND / snake_cells_a_second(snake),
        .friendly = snake->options[SNAKE_RIVAL] == RIVAL_HUMAN,
        .level = snake->options[SNAKE_LEVEL],
        .stars = trail_stars(snake),
        .steps = trail_stars(snake) ? snake->tick : 0,
        .is_unrecorded =
            snake->options[SNAKE_LEVEL] && (snake->rewound || snake->phase != SNAKE_WON),
        .opponent = opponent(snake),
        .winner = snake_winner(snake),
    };
}

static Phrase mode(const void *state) {
    const int *options = ((const Snake *)state)->options;
    if (options[SNAKE_LEVEL])
        return level_mode(options[SNAKE_LEVEL]);
    Phrase name = {""};
    for (int i = 0; i < SNAKE_LEVEL; i++) {
        const char *word = snake_mode_words[i][options[i]];
        if (word && (i != SNAKE_SKILL || options[SNAKE_RIVAL] == RIVAL_COMPUTER))
            name = phrase("%s%s%s", name.text, name.text[0] ? "-" : "", word);
    }
    return name;
}

// The speed and the rival's skill leave the field as it is, so they are no part of a board's name.
static void name_board(const Setup *setup, Buffer *name) {
    buffer_print(name, "seed %" PRIu64, setup->seed);
    for (int option = SNAKE_FIELD; option <= SNAKE_RIVAL; option++)
        buffer_print(name, " %d", setup->options[option]);
}

void snake_write_cell(Buffer *json, const char *name, Cell cell) {
    json_numbers(json, name, (int[]){cell.x, cell.y}, 2);
}

void snake_write_runner(Buffer *json, const Runner *runner) {
    json_number(json, "score", runner->score);
    json_open_array(json, "snake");
    for (int i = 0; i < runner->length; i++)
        snake_write_cell(json, NULL, runner->body[i]);
    json_close_array(json);
}

void snake_write_field(Buffer *json, const Snake *snake) {
    const Field *field = &snake->field;
    json_number(json, "tick", snake->tick);
    json_open_array(json, "walls");
    for (int i = 0; i < field->columns * field->rows; i++)
        if (field->walls[i])
            snake_write_cell(json, NULL, field_cell(field, i));
    json_close_array(json);
    if (snake->bonus_count == 0)
        json_null(json, "bonus");
    else
        snake_write_cell(json, "bonus", snake->bonuses[0].cell);
}

static void encode_runner(const Runner *runner, Buffer *json) {
    json_number(json, "heading", runner->heading);
    json_numbers(json, "turns", runner->turns, runner->turn_count);
    snake_write_runner(json, runner);
}

// With one snake and one bonus, the score tells which bonuses have been eaten and which is out.
static bool is_simple(const Snake *snake) {
    return !snake->options[SNAKE_RIVAL] && !snake->options[SNAKE_BONUSES] &&
           !snake->options[SNAKE_LEVEL];
}

static void encode(const void *state, Buffer *json) {
    const Snake *snake = state;
    json_number(json, "phase", snake->phase);
    encode_runner(&snake->runners[0], json);
    snake_write_field(json, snake);
    if (is_simple(snake))
        return;
    if (snake->rewound)
        json_number(json, "rewound", 1);
    json_numbers(json, "meals", snake->meals, snake->runners[0].score);
    json_open_array(json, "numbers");
    for (int i = 0; i < snake->bonus_count; i++)
        json_number(json, NULL, snake->bonuses[i].number);
    json_close_array(json);
    json_open_array(json, "more");
    for (int i = 1; i < snake->bonus_count; i++)
        snake_write_cell(json, NULL, snake->bonuses[i].cell);
    json_close_array(json);
    json_open_object(json, "rival");
    encode_runner(&snake->runners[1], json);
    json_close_object(json);
}

// Reads a list of cells. Returns how many, or -1 if any is off the field.
static int read_cells(const char *document, const char *path, const Field *field, Cell *cells,
                      int limit) {
    int numbers[2 * FIELD_CELL_LIMIT];
    int count = document_numbers(document, path, numbers, 2 * limit);
    for (int i = 0; i + 1 < count; i += 2) {
        if (numbers[i] >= field->columns || numbers[i + 1] >= field->rows)
            return -1;
        cells[i / 2] = (Cell){(uint8_t)numbers[i], (uint8_t)numbers[i + 1]};
    }
    return count % 2 == 0 ? count / 2 : -1;
}

static bool decode_runner(Runner *runner, const Field *field, const char *document,
                          const char *root) {
    runner->length =
        read_cells(document, phrase("%s.snake", root).text, field, runner->body, FIELD_CELL_LIMIT);
    runner->turn_count =
        document_numbers(document, phrase("%s.turns", root).text, runner->turns, SNAKE_TURN_LIMIT);
    runner->vacated = runner->body[int_max(0, runner->length - 1)];
    return runner->length >= SNAKE_FIRST_LENGTH && runner->turn_count >= 0 &&
           document_number(document, phrase("%s.heading", root).text, 3, &runner->heading) &&
           document_number(document, phrase("%s.score", root).text, FIELD_CELL_LIMIT,
                           &runner->score);
}

// On a level, a rival that has crashed is gone, and is saved with no length.
static bool decode_rival(Snake *snake, const char *document) {
    Runner *rival = &snake->runners[1];
    if (!snake->options[SNAKE_RIVAL] || decode_runner(rival, &snake->field, document, "$.rival"))
        return true;
    bool gone = snake->options[SNAKE_LEVEL] && rival->length == 0;
    memset(rival, 0, sizeof *rival);
    return gone;
}

static bool decode_bonuses(Snake *snake, const char *document) {
    Cell cells[SNAKE_BONUS_LIMIT] = {{0}};
    int score = snake->runners[0].score;
    int numbers[SNAKE_BONUS_LIMIT] = {score};
    int first = read_cells(document, "$.bonus", &snake->field, cells, 1);
    int more =
        read_cells(document, "$.more", &snake->field, cells + 1, snake_bonuses_wanted(snake) - 1);
    snake->bonus_count = first == 1 ? 1 + int_max(0, more) : 0;
    for (int i = 0; i < score; i++)
        snake->meals[i] = snake_fruit_at(snake->seed, i);
    bool valid =
        is_simple(snake) ||
        (document_numbers(document, "$.numbers", numbers, COUNT(numbers)) == snake->bonus_count &&
         document_numbers(document, "$.meals", snake->meals, FIELD_CELL_LIMIT) >= 0);
    for (int i = 0; i < score; i++)
        valid &= snake->meals[i] < SNAKE_FRUITS;
    for (int i = 0; i < snake->bonus_count; i++)
        snake->bonuses[i] = (Bonus){cells[i], numbers[i]};
    return valid;
}

static int decode(void *state, const Items *items, const char *document) {
    (void)items;
    Snake *snake = state;
    Field *field = &snake->field;
    Cell walls[FIELD_CELL_LIMIT] = {{0}};
    int wall_count = read_cells(document, "$.walls", field, walls, FIELD_CELL_LIMIT);
    memset(field->walls, 0, sizeof field->walls);
    for (int i = 0; i < wall_count; i++)
        field->walls[field_index(field, walls[i])] = true;
    int phase = 0;
    bool valid = wall_count >= 0 && document_number(document, "$.phase", SNAKE_WON, &phase) &&
                 document_number(document, "$.tick", INT32_MAX, &snake->tick) &&
                 decode_runner(&snake->runners[0], field, document, "$") &&
                 decode_rival(snake, document) && decode_bonuses(snake, document);
    snake->phase = (SnakePhase)phase;
    snake->rewound = document_number(document, "$.rewound", 1, &(int){0});
    return valid && snake_is_sound(snake) ? 0 : -1;
}

// Version 2 added the modes, and turns in a pause; version 3 the levels and the skills; version 4
// the rewind.
const Rules snake_rules = {
    .version = 4,
    .state_size = sizeof(Snake),
    .start = start,
    .apply = apply,
    .any_move = any_move,
    .encode = encode,
    .decode = decode,
    .standing = standing,
    .mode = mode,
    .name_board = name_board,
    .tick_verb = SNAKE_TICK,
    .pause_verb = SNAKE_PAUSE,
    .rewind_verb = SNAKE_REWIND,
};
