#include "shell/session.h"

#include "base/json.h"
#include "shell/play_save.h"
#include "store/item_table.h"
#include "store/schema.h"

void session_open(Session *session, const char *path, StoreMode mode) {
    session->store = store_open(path, mode);
    item_table_load(session->store, &session->items);
    for (int i = 0; i < game_count; i++) {
        play_init(&session->plays[i], games[i], session->store, &session->items);
        play_load(&session->plays[i]);
    }
}

bool session_close(Session *session, Error *error) {
    for (int i = 0; i < game_count; i++)
        play_read_clock(&session->plays[i], time_now(), false);
    bool saved = store_close(session->store, error);
    for (int i = 0; i < game_count; i++)
        play_free(&session->plays[i]);
    return saved;
}

void session_remove_item(Session *session, int id) {
    item_table_remove(session->store, &session->items, id);
    for (int i = 0; i < game_count; i++) {
        if (games[i]->load_rows) {
            play_history_clear(&session->plays[i]);
            play_load(&session->plays[i]);
        }
    }
}

void session_describe(Session *session, Buffer *json) {
    json_open_object(json, NULL);
    json_number(json, "format", schema_version());
    for (int i = 0; i < game_count; i++) {
        if (session->plays[i].exists)
            play_describe(&session->plays[i], false, games[i]->name, json);
        else
            json_null(json, games[i]->name);
    }
    json_open_array(json, "records");
    records_describe(session->store, json);
    json_close_array(json);
    json_open_object(json, "harvest");
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (session->items.by_id[id].won > 0)
            json_number(json, session->items.by_id[id].name, session->items.by_id[id].won);
    json_close_object(json);
    json_close_object(json);
}
