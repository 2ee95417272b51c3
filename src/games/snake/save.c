#include "games/snake/save.h"

#include "base/json.h"
#include "games/snake/snake.h"

static void write_cell(Buffer *json, const char *name, int x, int y) {
    json_numbers(json, name, (int[]){x, y}, 2);
}

// The members that the save and the public description have in common.
static void write_shared(const Snake *snake, Buffer *json) {
    json_number(json, "tick", snake->tick);
    json_number(json, "score", snake->score);
    json_open_array(json, "snake");
    for (int i = 0; i < snake->length; i++)
        write_cell(json, NULL, snake->body[i].x, snake->body[i].y);
    json_close_array(json);
    const Field *field = &snake->field;
    json_open_array(json, "walls");
    for (int i = 0; i < field->columns * field->rows; i++)
        if (field->walls[i])
            write_cell(json, NULL, i % field->columns, i / field->columns);
    json_close_array(json);
    if (snake->phase == SNAKE_WON)
        json_null(json, "bonus");
    else
        write_cell(json, "bonus", snake->bonus.x, snake->bonus.y);
}

void snake_describe(const void *state, const void *view, const Items *items, Buffer *json) {
    (void)view, (void)items;
    static const char *const phases[] = {"ready", "running", "paused", "lost", "won"};
    static const char *const directions[] = {"up", "right", "down", "left"};
    static const char *const crashes[] = {NULL, "frame", "wall", "body"};
    const Snake *snake = state;
    json_text(json, "phase", phases[snake->phase]);
    json_number(json, "columns", snake->field.columns);
    json_number(json, "rows", snake->field.rows);
    write_shared(snake, json);
    json_text(json, "fruit", snake_fruits[snake_fruit_at(snake, snake->score)]);
    json_text(json, "heading", directions[snake->heading]);
    json_open_array(json, "turns");
    for (int i = 0; i < snake->turn_count; i++)
        json_text(json, NULL, directions[snake->turns[i]]);
    json_close_array(json);
    json_text(json, "crash", crashes[snake_crash(snake)]);
}

void snake_encode(const void *state, Buffer *json) {
    const Snake *snake = state;
    json_number(json, "phase", snake->phase);
    json_number(json, "heading", snake->heading);
    json_numbers(json, "turns", snake->turns, snake->turn_count);
    write_shared(snake, json);
}

// Returns the number of cells, or -1 if any is off the field.
static int read_cells(Document document, const char *path, const Field *field, Cell *cells,
                      int limit) {
    int numbers[2 * SNAKE_CELL_LIMIT];
    int count = document_numbers(document, path, numbers, 2 * limit);
    for (int i = 0; i + 1 < count; i += 2) {
        if (numbers[i] >= field->columns || numbers[i + 1] >= field->rows)
            return -1;
        cells[i / 2] = (Cell){(uint8_t)numbers[i], (uint8_t)numbers[i + 1]};
    }
    return count % 2 == 0 ? count / 2 : -1;
}

bool snake_decode(void *state, const Items *items, Document document) {
    (void)items;
    Snake *snake = state;
    Field *field = &snake->field;
    Cell walls[SNAKE_CELL_LIMIT] = {{0}};
    int wall_count = read_cells(document, "$.walls", field, walls, SNAKE_CELL_LIMIT);
    *field = (Field){field->columns, field->rows, {false}};
    for (int i = 0; i < wall_count; i++)
        field->walls[walls[i].y * field->columns + walls[i].x] = true;
    snake->length = read_cells(document, "$.snake", field, snake->body, SNAKE_CELL_LIMIT);
    snake->turn_count = document_numbers(document, "$.turns", snake->turns, SNAKE_TURN_LIMIT);
    int phase = 0;
    if (wall_count < 0 || snake->length < SNAKE_FIRST_LENGTH || snake->turn_count < 0 ||
        !document_number(document, "$.phase", SNAKE_WON, &phase) ||
        !document_number(document, "$.heading", 3, &snake->heading) ||
        !document_number(document, "$.tick", INT32_MAX, &snake->tick) ||
        !document_number(document, "$.score", SNAKE_CELL_LIMIT, &snake->score))
        return false;
    snake->phase = (SnakePhase)phase;
    snake->vacated = snake->body[snake->length - 1];
    return (phase == SNAKE_WON || read_cells(document, "$.bonus", field, &snake->bonus, 1) == 1) &&
           snake_is_sound(snake);
}
