#include "shell/play_save.h"

#include "base/json.h"
#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

enum { HISTORY_LIMIT = 1000 };

static const char *const ranking_names[RANKING_COUNT] = {NULL,    "seed",        "position", "hint",
                                                         "retry", "daily-again", "edited"};

static void encode_state(const Game *game, const void *state, Buffer *json) {
    json_open_object(json, NULL);
    game->encode(state, json);
    json_close_object(json);
}

void play_encode(const Play *play, Buffer *json) {
    encode_state(play->game, play->state, json);
}

void play_describe(const Play *play, bool with_view, const char *name, Buffer *json) {
    json_open_object(json, name);
    play->game->describe(play->state, with_view ? play->view : NULL, play->items, json);
    if (play->game->scoring) {
        json_text(json, "mode", play_standing(play).mode);
        json_unsigned(json, "seed", play->setup.seed);
        json_bool(json, "daily", play->daily);
        json_bool(json, "ranked", play->ranking == RANKED);
    }
    json_close_object(json);
}

Phrase play_choice_key(const Play *play, int option) {
    return phrase("%s.%s", play->game->name, play->game->options[option].name);
}

// Adds the step's state to `state`, if that is not NULL. False if there is no such step.
static bool read_step(const Play *play, int64_t step, Buffer *state) {
    Rows rows = database_select(store_database(play->store), "history.get",
                                VALUES(TEXT(play->game->name), NUMBER(step)));
    bool found = rows_next(&rows);
    if (found && state)
        buffer_add_text(state, rows_text(&rows, 0));
    rows_finish(&rows);
    return found;
}

static void refresh_undo(Play *play) {
    const Game *game = play->game;
    if (game->restart_verb) {
        play->can_undo = read_step(play, play->step - 1, NULL);
        play->can_redo = read_step(play, play->step + 1, NULL);
    } else {
        play->can_undo = game->inverse && play_can_continue(play) && move_log_undoable(&play->log);
    }
}

void play_load_best(Play *play) {
    if (!play->store || !play->game->scoring)
        return;
    RecordTable table;
    records_load(play->store, play->game->name, play_standing(play).mode, &table);
    play->best = table.best[0].score;
}

typedef struct {
    Buffer options, log;
} Recipe;

static Recipe write_recipe(const Play *play) {
    Recipe recipe = {0};
    json_numbers(&recipe.options, NULL, play->setup.options, play->game->option_count);
    move_log_write(&play->log, &recipe.log);
    return recipe;
}

static void recipe_free(Recipe *recipe) {
    buffer_free(&recipe->options);
    buffer_free(&recipe->log);
}

void play_save(Play *play) {
    const Game *game = play->game;
    play->unsaved = false;
    if (!play->store)
        return;
    Buffer state = {0};
    if (game->save_rows)
        game->save_rows(play->state, play->items, play->store);
    else
        play_encode(play, &state);
    Recipe recipe = write_recipe(play);
    store_write(play->store, "play.put",
                VALUES(TEXT(game->name), NUMBER(play->setup.seed), TEXT(recipe.options.data),
                       TEXT(play->setup.position), TEXT(buffer_text(&recipe.log)),
                       NUMBER(play->elapsed / MILLISECOND), TEXT(ranking_names[play->ranking]),
                       NUMBER(play->daily), NUMBER(play->step), TEXT(state.data)));
    recipe_free(&recipe);
    buffer_free(&state);
    refresh_undo(play);
}

int play_save_result(Play *play, Record *record) {
    Standing standing = play_standing(play);
    Recipe recipe = write_recipe(play);
    Result result = {play->game->name,
                     standing.mode,
                     standing.score,
                     play->game->scoring->lowest_wins,
                     play->daily,
                     play->elapsed,
                     play->setup.seed,
                     recipe.options.data,
                     buffer_text(&recipe.log)};
    int place = records_add(play->store, &result, record);
    recipe_free(&recipe);
    return place;
}

// Options that a later version added are missing from an older row, and take their usual values.
static bool read_setup(const Game *game, const Rows *rows, Setup *setup) {
    *setup = game_usual_setup(game, (uint64_t)rows_number(rows, 0));
    bool valid = document_numbers((Document){rows->database, rows_text(rows, 1)}, "$",
                                  setup->options, game->option_count) >= 0;
    for (int i = 0; i < game->option_count; i++)
        valid &= setup->options[i] >= game->options[i].least &&
                 setup->options[i] <= game->options[i].most;
    return valid;
}

bool play_load_record(Play *play, Store *store, int64_t id, MoveLog *moves) {
    Rows rows = database_select(store_database(store), "result.replay", VALUES(NUMBER(id)));
    Setup setup;
    bool valid = rows_next(&rows) && read_setup(play->game, &rows, &setup) &&
                 move_log_read(moves, rows_text(&rows, 2));
    rows_finish(&rows);
    if (valid)
        play_start(play, &setup, RANKED);
    return valid;
}

// A record must be able to replay, so a state that its log does not lead to cannot be ranked.
static bool log_leads_to_state(const Play *play) {
    const Game *game = play->game;
    void *replayed = memory_new(game->state_size);
    game->start(replayed, &play->setup);
    for (size_t i = 0; i < play->log.verbs.size; i++)
        game->apply(replayed, (Move){.verb = move_log_verb(&play->log, i)}, play->items);
    Buffer expected = {0};
    Buffer found = {0};
    encode_state(game, replayed, &expected);
    play_encode(play, &found);
    bool same = strcmp(buffer_text(&expected), buffer_text(&found)) == 0;
    buffer_free(&expected);
    buffer_free(&found);
    free(replayed);
    return same;
}

static Ranking ranking_named(const char *name) {
    for (int i = RANKED + 1; i < RANKING_COUNT; i++)
        if (strcmp(name, ranking_names[i]) == 0)
            return (Ranking)i;
    return *name ? UNRANKED_EDITED : RANKED;
}

// Returns the number of things that were wrong.
static int read_row(Play *play, const Rows *rows) {
    const Game *game = play->game;
    bool valid = read_setup(game, rows, &play->setup);
    utf8_copy(play->setup.position, sizeof play->setup.position, rows_text(rows, 2));
    play->exists =
        valid && game->start(play->state, &play->setup) &&
        (game->load_rows ||
         game->decode(play->state, play->items, (Document){rows->database, rows_text(rows, 8)}));
    if (!play->exists) {
        play->setup = game_usual_setup(game, 0);
        game->start(play->state, &play->setup);
        return 1;
    }
    bool log_is_valid = move_log_read(&play->log, rows_text(rows, 3));
    play->elapsed = rows_int(rows, 4) * MILLISECOND;
    play->ranking = ranking_named(rows_text(rows, 5));
    play->daily = rows_number(rows, 6);
    play->step = rows_number(rows, 7);
    if (!log_is_valid)
        buffer_clear(&play->log.verbs);
    if (game->scoring && play->ranking == RANKED && !log_leads_to_state(play))
        play->ranking = UNRANKED_EDITED;
    return !log_is_valid;
}

static int read_own_rows(Play *play) {
    const Game *game = play->game;
    void *fresh = memcpy(memory_new(game->state_size), play->state, game->state_size);
    int bad = game->load_rows(play->state, play->items, play->store);
    play->exists |= memcmp(fresh, play->state, game->state_size) != 0;
    free(fresh);
    return bad;
}

void play_load(Play *play) {
    const Game *game = play->game;
    for (int i = 0; i < game->option_count; i++)
        play->choices[i] =
            settings_number(play->store, play_choice_key(play, i).text, game->options[i].least,
                            game->options[i].most, game->options[i].usual);
    game->start(play->state, &play->setup);
    Rows rows = database_select(store_database(play->store), "play.get", VALUES(TEXT(game->name)));
    int bad = rows_next(&rows) ? read_row(play, &rows) : 0;
    rows_finish(&rows);
    bad += game->load_rows ? read_own_rows(play) : 0;
    play->serial++;

    store_note_bad_rows(play->store, bad);
    if (bad)
        play_save(play);
    if (bad && !play->exists)
        store_write(play->store, "play.remove", VALUES(TEXT(game->name)));
    play_pause(play);
    refresh_undo(play);
    play_load_best(play);
}

static void keep_steps(Play *play, int64_t first, int64_t last) {
    store_write(play->store, "history.keep_between",
                VALUES(TEXT(play->game->name), NUMBER(first), NUMBER(last)));
}

static void write_step(Play *play, const char *state) {
    store_write(play->store, "history.put",
                VALUES(TEXT(play->game->name), NUMBER(play->step), TEXT(state)));
}

void play_history_push(Play *play, const char *left_state) {
    write_step(play, left_state);
    keep_steps(play, play->step - HISTORY_LIMIT + 1, play->step);
    play->step++;
}

void play_history_clear(Play *play) {
    keep_steps(play, 1, 0);
    refresh_undo(play);
}

bool play_history_go(Play *play, int steps) {
    const Game *game = play->game;
    Buffer text = {0};
    void *state = memory_new(game->state_size);
    bool valid = read_step(play, play->step + steps, &text) && game->start(state, &play->setup) &&
                 game->decode(state, play->items,
                              (Document){store_database(play->store), buffer_text(&text)});
    if (valid) {
        buffer_clear(&text);
        play_encode(play, &text);
        write_step(play, buffer_text(&text));
        memcpy(play->state, state, game->state_size);
        play->step += steps;
        play_save(play);
    } else { // edited by hand: the history ends here
        keep_steps(play, steps < 0 ? play->step : 0, steps < 0 ? INT64_MAX : play->step);
        refresh_undo(play);
    }
    free(state);
    buffer_free(&text);
    return valid;
}
