#include "session/session.h"

#include "base/utf8.h"
#include "session/rank.h"
#include "session/removals.h"
#include "session/results.h"
#include "session/saving.h"
#include "session/upgrade.h"
#include "store/item_table.h"
#include "store/progress_table.h"
#include "store/rescue.h"
#include "store/settings.h"
#include "store/transcript_row.h"

static void load_what_is_known(Session *session, GameSlot *slot) {
    results_load(session, slot);
    slot_identify(slot, &session->album);
    rank_recall(session->store, slot, CHOSEN_BY_ORCHARD);
    slot->offered_try = slot_earlier_try(slot);
}

static void load(Session *session) {
    session_settle_removals(session, false); // a run that was killed may have left some
    item_table_load(session->store, &session->items);
    album_table_load(session->store, &session->album);
    session->last_played =
        int_max(0, game_named(settings_text(session->store, "played.game").text));
    for (int i = 0; i < game_count; i++) {
        session->slots[i] = slot_new(games[i], &session->items);
        saving_load(session->store, &session->slots[i]);
        progress_table_load_days(session->store, games[i]->name, &session->slots[i].progress);
        load_what_is_known(session, &session->slots[i]);
    }
    if (upgrade_boards(session))
        for (int i = 0; i < game_count; i++)
            load_what_is_known(session, &session->slots[i]);
}

void session_load(Session *session, Store *store) {
    *session = (Session){.store = store};
    load(session);
}

void session_open(Session *session, const char *path, StoreMode mode) {
    session_load(session, store_open(path, mode));
}

void session_find_more_days(Session *session) {
    for (int i = 0; i < game_count; i++)
        progress_table_load_days(session->store, games[i]->name, &session->slots[i].progress);
}

void session_commit(Session *session) {
    for (int i = 0; i < game_count; i++)
        if (session->slots[i].play.save_due)
            saving_write(session->store, &session->slots[i]);
    store_commit(session->store);
}

static void put_games_away(Session *session) {
    for (int i = 0; i < game_count; i++)
        play_read_clock(&session->slots[i].play, time_now(), false);
    session_commit(session);
}

static void free_slots(Session *session) {
    for (int i = 0; i < game_count; i++)
        slot_free(&session->slots[i]);
}

bool session_close(Session *session, Error *error) {
    session_settle_removals(session, false);
    put_games_away(session);
    bool saved = store_close(session->store, error);
    free_slots(session);
    album_table_free(&session->album);
    return saved;
}

void session_choose(Session *session, GameSlot *slot, int option, int value) {
    slot->choices[option] = value;
    settings_set_number(session->store, saving_choice_key(slot, option).text, value);
}

void session_set_number(Session *session, const char *setting, int number) {
    settings_set_number(session->store, setting, number);
}

bool session_is_first_time(Session *session, const char *setting) {
    bool is_first = !settings_number(session->store, setting, 0, 1, 0);
    if (is_first)
        settings_set_number(session->store, setting, 1);
    return is_first;
}

void session_set_text(Session *session, const char *setting, const char *text) {
    settings_set_text(session->store, setting, text);
}

bool session_read_record(Session *session, const Game *game, int64_t id, Transcript *transcript) {
    return saving_read_record(session->store, game, id, transcript);
}

void session_rename_record(Session *session, int64_t id, const char *name) {
    store_note_play(session->store);
    records_rename(session->store, id, name);
    for (GameSlot *slot = session->slots; slot < session->slots + game_count; slot++)
        if (slot->earned.record.id == id)
            utf8_copy(slot->earned.record.name, sizeof slot->earned.record.name, name);
}

int session_add_picture(Session *session, bool as_item, const NewPicture *picture) {
    store_note_play(session->store);
    if (as_item && session->removals.has_items) // the new kind may need a removed one's place
        session_settle_removals(session, false);
    return as_item
               ? item_table_add_own(session->store, &session->items, picture->title, picture->png)
               : album_table_add(session->store, &session->album, picture);
}

void session_keep_render(Session *session, const char *name, Bytes png) {
    album_table_put_render(session->store, name, png);
}

void session_rename_item(Session *session, int id, const char *title) {
    store_note_play(session->store);
    item_table_rename(session->store, &session->items, id, title);
}

bool session_choose_save(Session *session, Rescue *rescue, const char *path, bool takes_it) {
    if (takes_it) {
        session_settle_removals(session, false);
        put_games_away(session);
    }
    if (!rescue_answer(rescue, session->store, path, takes_it))
        return false;
    free_slots(session);
    load(session);
    return true;
}
