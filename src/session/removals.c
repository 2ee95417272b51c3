#include "session/removals.h"

#include "session/results.h"
#include "session/saving.h"
#include "store/item_table.h"

static void count_removal(Session *session, const char *title) {
    session->removals.count++;
    session->removals.last_title = phrase("%s", title);
    store_note_play(session->store);
}

void session_remove_picture(Session *session, int id) {
    for (int i = 0; i < session->album.count; i++)
        if (session->album.entries[i].id == id)
            count_removal(session, session->album.entries[i].title);
    album_table_hide(session->store, &session->album, id);
}

void session_remove_item(Session *session, int id) {
    count_removal(session, session->items.by_id[id].title);
    session->removals.has_items = true;
    for (int i = 0; i < game_count; i++)
        if (games[i]->holds_items)
            saving_write(session->store, &session->slots[i]);
    item_table_hide(session->store, &session->items, id);
    for (int i = 0; i < game_count; i++) {
        GameSlot *slot = &session->slots[i];
        if (!games[i]->holds_items)
            continue;
        Play before = slot->play;
        slot->play = slot_blank_play(slot);
        // The game is read again, now without the removed item's stacks.
        saving_read(session->store, games[i], slot->try_id, &slot->play);
        saving_write(session->store, slot);
        slot_forget_game(slot);
        if (session->removals.plays[i].exists)
            play_free(&before);
        else
            session->removals.plays[i] = before;
    }
}

void session_discard_game(Session *session, GameSlot *slot, int try_id, const char *title) {
    count_removal(session, title);
    session->removals.has_games = true;
    store_write(session->store, "play.discard", VALUES(TEXT(slot->game->name), NUMBER(try_id)));
    if (slot->offered_try == try_id)
        slot->offered_try = 0;
    results_load(session, slot);
}

static void settle_games(Session *session, bool put_back) {
    if (!database_has_rows(store_database(session->store), "play.any_discarded", NO_VALUES))
        return;
    store_write(session->store, put_back ? "play.put_back" : "play.delete_discarded", NO_VALUES);
    for (GameSlot *slot = session->slots; put_back && slot < session->slots + game_count; slot++) {
        results_load(session, slot);
        if (slot_earlier_try(slot))
            slot->offered_try = slot_earlier_try(slot);
    }
}

static void put_play_back(Session *session, GameSlot *slot, Play *before) {
    play_free(&slot->play);
    slot->play = *before;
    *before = (Play){0};
    History *history = &slot->play.history;
    for (int i = 0; i < history->count; i++)
        history->steps[i].unsaved = history->steps[i].state != NULL;
    saving_write(session->store, slot);
}

int session_settle_removals(Session *session, bool put_back) {
    int deleted = album_table_settle(session->store, &session->album, put_back);
    settle_games(session, put_back);
    item_table_settle(session->store, &session->items, put_back);
    for (int i = 0; i < game_count; i++) {
        if (put_back && session->removals.plays[i].exists)
            put_play_back(session, &session->slots[i], &session->removals.plays[i]);
        play_free(&session->removals.plays[i]);
    }
    session->removals = (Removals){0};
    return deleted;
}
