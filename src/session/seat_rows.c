#include "session/seat_rows.h"

#include "store/settings.h"
#include "store/transcript_row.h"

#include <string.h>

// The columns of play.get after the transcript's.
enum { POSITION = 5, ELAPSED, UNRANKED, DAILY, STEP, STATE, PAID };

static const char *const ranking_names[RANKING_COUNT] = {
    NULL,          "seed",   "position", "hint",      "retry",
    "daily-again", "edited", "friendly", "late-hint", "race"};

Phrase seat_rows_choice_key(const Seat *seat, int option) {
    return phrase("%s.%s", seat->game->name, seat->game->options[option].name);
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

void seat_rows_write_day(Store *store, const Seat *seat) {
    const Play *play = &seat->play;
    if (play->daily && play_can_continue(play))
        transcript_row_write(store, "day.put_try", VALUES(TEXT(seat->game->name)),
                             &play->transcript,
                             VALUES(NUMBER(play->elapsed / MILLISECOND),
                                    TEXT(ranking_names[play->ranking]), NUMBER(play->paid)));
}

void seat_rows_finish_day(Store *store, const Seat *seat, bool is_best) {
    const Play *play = &seat->play;
    Value game = TEXT(seat->game->name);
    Value date = NUMBER(play->transcript.setup.seed);
    bool is_free = play->undo->is_free;
    Ranking next_try = is_free ? play->ranking : UNRANKED_DAILY_AGAIN;
    store_write(store, "day.finish", VALUES(game, date, TEXT(ranking_names[next_try])));
    Buffer log = {0};
    Buffer times = {0};
    transcript_write(&play->transcript, &log, &times);
    if (is_best)
        store_write(store, "day.put_best",
                    VALUES(game, date, NUMBER(play_standing(play).score),
                           NUMBER(play_is_helped(play)), NUMBER(play->elapsed / MILLISECOND),
                           TEXT(is_free ? log.data : NULL)));
    buffer_free(&log);
    buffer_free(&times);
}

void seat_rows_write(Store *store, Seat *seat) {
    Play *play = &seat->play;
    Value game = TEXT(seat->game->name);
    Buffer state = {0};
    rules_encode(play->rules, play->state, &state);
    transcript_row_write(
        store, "play.put", VALUES(game), &play->transcript,
        VALUES(TEXT(play->transcript.setup.position), NUMBER(play->elapsed / MILLISECOND),
               TEXT(ranking_names[play->ranking]), NUMBER(play->daily),
               NUMBER(play->history.present), TEXT(state.data), NUMBER(play->paid)));
    Phrase scatter = phrase("%s.scatter", seat->game->name);
    if (database_has_query(scatter.text))
        store_write(store, scatter.text, VALUES(TEXT(state.data)));
    buffer_free(&state);
    seat_rows_write_day(store, seat);
    if (play->undo->outlasts)
        write_history(store, game, &play->history);
    play->unsaved = play->save_due = false;
    play->saved_elapsed = play->elapsed;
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

bool seat_rows_read_record(Store *store, const Game *game, int64_t id, Transcript *transcript) {
    Rows rows = database_select(store_database(store), "result.transcript", VALUES(NUMBER(id)));
    bool valid = rows_next(&rows) && read_transcript(game, &rows, transcript) == ROW_WHOLE;
    rows_finish(&rows);
    return valid;
}

static Ranking ranking_named(const char *name) {
    for (int i = RANKED + 1; i < RANKING_COUNT; i++)
        if (strcmp(name, ranking_names[i]) == 0)
            return (Ranking)i;
    return *name ? UNRANKED_EDITED : RANKED;
}

void seat_rows_resume_day(Store *store, Seat *seat) {
    enum { DAY_ELAPSED = 5, DAY_UNRANKED, DAY_PAID };
    Play *play = &seat->play;
    Transcript kept = {0};
    Rows rows =
        database_select(store_database(store), "day.get_try",
                        VALUES(TEXT(seat->game->name), NUMBER(play->transcript.setup.seed)));
    if (rows_next(&rows) && read_transcript(seat->game, &rows, &kept) == ROW_WHOLE) {
        for (int i = 0; i < kept.count; i++)
            if (play->rules->apply(play->state, kept.entries[i].move, play->items).changed)
                transcript_add(&play->transcript, kept.entries[i]);
        play->transcript.untimed = kept.untimed;
        play->elapsed = int_max(0, rows_int(&rows, DAY_ELAPSED)) * MILLISECOND;
        play->ranking = ranking_named(rows_text(&rows, DAY_UNRANKED));
        play->paid = int_max(0, rows_int(&rows, DAY_PAID));
        play_pause(play);
    }
    rows_finish(&rows);
    transcript_free(&kept);
}

// Returns how many things were wrong, or -1 if the state is no use.
static int read_state(Store *store, Seat *seat, const char *json) {
    Play *play = &seat->play;
    Phrase gather = phrase("%s.gather", seat->game->name);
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

static int read_row(Store *store, Seat *seat, const Rows *rows) {
    Play *play = &seat->play;
    Setup *setup = &play->transcript.setup;
    RowCondition condition = read_transcript(seat->game, rows, &play->transcript);
    if (condition == ROW_BAD_SETUP &&
        play->undo->outlasts) // its state does not depend on the setup
        *setup = game_usual_setup(seat->game, 0);
    else if (condition == ROW_BAD_SETUP)
        return -1;
    utf8_copy(setup->position, sizeof setup->position, rows_text(rows, POSITION));
    int bad = read_state(store, seat, rows_text(rows, STATE));
    play->transcript.rules = play->rules->version;
    play->elapsed = play->saved_elapsed = rows_int(rows, ELAPSED) * MILLISECOND;
    play->ranking = ranking_named(rows_text(rows, UNRANKED));
    play->daily = rows_number(rows, DAILY);
    play->history.present = rows_number(rows, STEP);
    play->paid = int_max(0, rows_int(rows, PAID));
    // A record must be able to replay, so a state that its moves do not lead to cannot be ranked.
    if (bad >= 0 && seat->game->scoring && play->ranking == RANKED && !play_is_faithful(play))
        play->ranking = UNRANKED_EDITED;
    return bad < 0 ? bad : bad + (condition != ROW_WHOLE);
}

// A game's own tables may hold a state although there is no row for it.
static int read_without_row(Store *store, Seat *seat) {
    Play *play = &seat->play;
    Play fresh = play_new(play->rules, play->undo, play->items, &play->transcript.setup);
    int bad = read_state(store, seat, "{}");
    play->exists = memcmp(fresh.state, play->state, play->rules->state_size) != 0;
    play_free(&fresh);
    return bad;
}

static void read_history(Store *store, Seat *seat) {
    History *history = &seat->play.history;
    Values range = VALUES(TEXT(seat->game->name), NUMBER(history->present - HISTORY_LIMIT),
                          NUMBER(history->present + HISTORY_LIMIT));
    for (Rows rows = database_select(store_database(store), "history.between", range);
         rows_next(&rows);)
        history_put(history, rows_number(&rows, 0), rows_text(&rows, 1), false);
}

void seat_rows_read(Store *store, Seat *seat) {
    const Game *game = seat->game;
    Play *play = &seat->play;
    for (int i = 0; i < game->option_count; i++)
        seat->choices[i] =
            settings_number(store, seat_rows_choice_key(seat, i).text, game->options[i].least,
                            game->options[i].most, game_first_choice(game, i));
    Rows rows = database_select(store_database(store), "play.get", VALUES(TEXT(game->name)));
    int bad = 0;
    play->exists = rows_next(&rows);
    if (play->exists)
        bad = read_row(store, seat, &rows);
    else if (play->undo->outlasts)
        bad = read_without_row(store, seat);
    rows_finish(&rows);
    if (play->undo->outlasts)
        read_history(store, seat);

    store_note_bad_rows(store, bad < 0 ? 1 : bad);
    play->save_due = bad > 0;
    if (bad < 0) {
        Setup setup = game_usual_setup(game, 0);
        Play fresh = play_new(play->rules, play->undo, play->items, &setup);
        play_free(play);
        *play = fresh;
        store_write(store, "play.remove", VALUES(TEXT(game->name)));
    }
    play_pause(play);
}
