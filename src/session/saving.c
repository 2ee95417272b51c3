#include "session/saving.h"

#include "base/utf8.h"
#include "store/finished.h"
#include "store/settings.h"
#include "store/transcript_row.h"

#include <string.h>

// The columns of the query play.get that follow those of the transcript.
enum { POSITION = 5, ELAPSED, UNRANKED, DAILY, STEP, STATE, PAID, CHALLENGE, DATE, HAS_NO_STATE };

static const char *const ranking_names[RANKING_COUNT] = {
    NULL,     "seed",     "position", "hint",     "retry",    "daily-again",
    "edited", "friendly", "race",     "solution", "finished", "given-up"};

Phrase saving_choice_key(const GameSlot *slot, int option) {
    return phrase("%s.%s", slot->game->name, slot->game->options[option].name);
}

static void write_history(Store *store, Value game, History *history) {
    for (int i = 0; i < history->count; i++) {
        Step *step = &history->steps[i];
        if (step->unsaved)
            store_write(store, "history.put",
                        VALUES(game, NUMBER(history->first + i), TEXT(step->state)));
        step->unsaved = false;
    }
    store_write(store, "history.keep_between",
                VALUES(game, NUMBER(history->first), NUMBER(history->first + history->count - 1)));
}

void saving_write(Store *store, GameSlot *slot) {
    Play *play = &slot->play;
    Value game = TEXT(slot->game->name);
    Phrase date = play->last_played[0] ? phrase("%s", play->last_played) : finished_today();
    Buffer state = {0};
    rules_encode(play->rules, play->state, &state);
    transcript_row_write(
        store, "play.put", VALUES(game, NUMBER(slot->try_id)), &play->transcript,
        VALUES(TEXT(play->transcript.setup.position), NUMBER(play->elapsed / MILLISECOND),
               TEXT(ranking_names[play->ranking]), NUMBER(play->daily),
               NUMBER(play->history.present), TEXT(state.data), NUMBER(play->paid),
               NUMBER(play_standing(play).level), TEXT(date.text), NUMBER(slot->board_key),
               NUMBER(play->transcript.count), TEXT(slot->subject.text),
               NUMBER(play_standing(play).score), NUMBER(play->challenge)));
    Phrase scatter = phrase("%s.scatter", slot->game->name);
    if (database_has_query(scatter.text))
        store_write(store, scatter.text, VALUES(TEXT(state.data)));
    buffer_free(&state);
    if (play->undo->saves_steps)
        write_history(store, game, &play->history);
    play->unsaved = play->save_due = false;
    play->saved_elapsed = play->elapsed;
}

void saving_remove(Store *store, const GameSlot *slot, int try_id) {
    store_write(store, "play.remove", VALUES(TEXT(slot->game->name), NUMBER(try_id)));
}

// Options that a later version added take their usual values in an older row.
static RowCondition read_transcript(const Game *game, const Rows *rows, Transcript *transcript) {
    transcript->setup = game_usual_setup(game, 0);
    RowCondition condition = transcript_row_read(rows, transcript);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        int *value = &transcript->setup.options[i];
        if (transcript->rules < option->since)
            *value = option->usual;
        if (*value < option->least || *value > option->most)
            condition = ROW_BAD_SETUP;
    }
    return transcript->rules > game->rules->version ? ROW_BAD_SETUP : condition;
}

bool saving_read_record(Store *store, const Game *game, int64_t id, Transcript *transcript) {
    Rows rows = database_select(store_database(store), "result.transcript", VALUES(NUMBER(id)));
    bool valid = rows_next(&rows) && read_transcript(game, &rows, transcript) == ROW_WHOLE;
    rows_finish(&rows);
    return valid;
}

typedef struct {
    const Game *game;
    Transcript *transcript;
    Micros elapsed;
    bool is_valid;
} DayReading;

static bool take_day(const Rows *rows, void *context) {
    enum { BEST_MS = 5 };
    DayReading *day = context;
    day->is_valid = read_transcript(day->game, rows, day->transcript) == ROW_WHOLE;
    day->elapsed = int_max(0, rows_int(rows, BEST_MS)) * MILLISECOND;
    return false;
}

bool saving_read_day(Store *store, const Game *game, int date, Transcript *transcript,
                     Micros *elapsed) {
    DayReading day = {game, .transcript = transcript};
    store_read_cold(store, "day.transcript", VALUES(TEXT(game->name), NUMBER(date)), take_day,
                    &day);
    *elapsed = day.elapsed;
    return day.is_valid;
}

static Ranking ranking_named(const char *name) {
    for (int i = RANKED + 1; i < RANKING_COUNT; i++)
        if (strcmp(name, ranking_names[i]) == 0)
            return (Ranking)i;
    return *name ? UNRANKED_EDITED : RANKED;
}

// Decodes a saved state into `play`. Returns how many things were wrong, or -1 if the state is no
// use.
static int read_state(Store *store, const Game *game, Play *play, const char *json) {
    Phrase gather = phrase("%s.gather", game->name);
    Rows rows = {0};
    if (database_has_query(gather.text))
        rows = database_select(store_database(store), gather.text, VALUES(TEXT(json)));
    const char *document = rows_next(&rows) ? rows_text(&rows, 0) : json;
    int bad = play->rules->start(play->state, &play->transcript.setup)
                  ? play->rules->decode(play->state, play->items, document)
                  : -1;
    rows_finish(&rows);
    return bad;
}

static int read_row(Store *store, const Game *game, Play *play, const Rows *rows) {
    Setup *setup = &play->transcript.setup;
    RowCondition condition = read_transcript(game, rows, &play->transcript);
    if (condition == ROW_BAD_SETUP && !game->is_endless)
        return -1;
    if (condition == ROW_BAD_SETUP) // an endless game's state does not depend on its setup
        *setup = game_usual_setup(game, 0);
    utf8_copy(setup->position, sizeof setup->position, rows_text(rows, POSITION));
    int bad = 0;
    if (rows_number(rows, HAS_NO_STATE) && !game->is_endless)
        bad = play_retrace(play) ? 0 : -1;
    else
        bad = read_state(store, game, play, rows_text(rows, STATE));
    play->exists = true;
    play->transcript.rules = play->rules->version;
    play->elapsed = play->saved_elapsed = rows_int(rows, ELAPSED) * MILLISECOND;
    play->ranking = ranking_named(rows_text(rows, UNRANKED));
    play->daily = rows_number(rows, DAILY);
    play->history.present = rows_number(rows, STEP);
    play->paid = int_max(0, rows_int(rows, PAID));
    utf8_copy(play->last_played, sizeof play->last_played, rows_text(rows, DATE));
    play->challenge = int_max(0, rows_int(rows, CHALLENGE));
    if (bad < 0)
        return bad;
    // A record must be able to replay, so a state that its moves do not lead to cannot be ranked.
    if (game->scoring && play->ranking == RANKED && !play_is_faithful(play))
        play->ranking = UNRANKED_EDITED;
    play_pause(play);
    return bad + (condition != ROW_WHOLE);
}

int saving_read(Store *store, const Game *game, int try_id, Play *play) {
    Rows rows = database_select(store_database(store), "play.get",
                                VALUES(TEXT(game->name), NUMBER(try_id)));
    int bad = rows_next(&rows) ? read_row(store, game, play, &rows) : -1;
    rows_finish(&rows);
    return bad;
}

// An endless game's own tables may hold a state although there is no row for it.
static void load_without_row(Store *store, GameSlot *slot) {
    Play *play = &slot->play;
    Play blank = slot_blank_play(slot);
    int bad = read_state(store, slot->game, play, "{}");
    play->exists = memcmp(blank.state, play->state, play->rules->state_size) != 0;
    play->save_due = bad > 0;
    slot->try_id = 1;
    store_note_bad_rows(store, bad);
    play_free(&blank);
}

// Returns the id of the game that was last on the screen before the one with that id, or 0 if none
// is saved.
static int try_before(Store *store, const Game *game, int later) {
    int try_id = 0;
    for (Rows rows = database_select(store_database(store), "play.last_turn",
                                     VALUES(TEXT(game->name), NUMBER(later)));
         rows_next(&rows);)
        try_id = rows_int(&rows, 0);
    return try_id;
}

static void load_last_game(Store *store, GameSlot *slot) {
    slot->try_id = INT32_MAX;
    while (!slot->play.exists && (slot->try_id = try_before(store, slot->game, slot->try_id))) {
        int bad = saving_read(store, slot->game, slot->try_id, &slot->play);
        store_note_bad_rows(store, bad < 0 ? 1 : bad);
        slot->play.save_due |= bad > 0;
        if (bad < 0) {
            Play blank = slot_blank_play(slot);
            play_free(&slot->play);
            slot->play = blank;
            saving_remove(store, slot, slot->try_id);
        }
    }
}

void saving_load(Store *store, GameSlot *slot) {
    const Game *game = slot->game;
    for (int i = 0; i < game->option_count; i++)
        slot->choices[i] =
            settings_number(store, saving_choice_key(slot, i).text, game->options[i].least,
                            game->options[i].most, game_first_choice(game, i));
    load_last_game(store, slot);
    if (!slot->play.exists && game->is_endless)
        load_without_row(store, slot);
    History *history = &slot->play.history;
    Values range = VALUES(TEXT(game->name), NUMBER(history->present - HISTORY_LIMIT),
                          NUMBER(history->present + HISTORY_LIMIT));
    Rows rows = game->undo->saves_steps
                    ? database_select(store_database(store), "history.between", range)
                    : (Rows){0};
    while (rows_next(&rows))
        history_put(history, rows_number(&rows, 0), rows_text(&rows, 1), false);
}
