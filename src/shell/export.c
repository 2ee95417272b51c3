#include "shell/export.h"

#include "base/json.h"
#include "base/language.h"
#include "session/kept.h"
#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>

// The version of export's layout, which is not that of the save. It stays as it is while fields are
// only added.
enum { EXPORT_FORMAT = 1 };

static void describe_state(const Session *session, const GameSlot *slot, const char *name,
                           Buffer *json) {
    Scene scene = slot_scene(slot, &session->album);
    scene.view = NULL;
    if (slot->play.exists)
        scene_describe(slot->game, &scene, name, json);
    else
        json_null(json, name);
}

static void describe_if_under_way(const Session *session, const GameSlot *slot, Buffer *json) {
    if (!play_is_under_way(&slot->play))
        return;
    Standing standing = play_standing(&slot->play);
    const char *kind = slot->play.daily ? "day" : "free";
    json_open_object(json, NULL);
    json_text(json, "game", slot->game->name);
    json_text(json, "kind", standing.level ? "level" : kind);
    json_text(json, "mode", play_mode(&slot->play).text);
    json_number(json, "score", standing.score);
    json_number(json, "elapsed_ms", slot->play.elapsed / MILLISECOND);
    describe_state(session, slot, "state", json);
    json_close_object(json);
}

static void describe_unfinished(Session *session, Buffer *json) {
    json_open_array(json, "unfinished");
    for (const GameSlot *slot = session->slots; slot < session->slots + game_count; slot++) {
        describe_if_under_way(session, slot, json);
        for (int i = 0; i < slot->progress.kept_count; i++) {
            GameSlot other = session_peek(session, slot, slot->progress.kept[i].try_id);
            describe_if_under_way(session, &other, json);
            play_free(&other.play);
        }
    }
    json_close_array(json);
}

// Writes the whole save. Returns false if the file stayed locked, so that the history is not whole.
static bool describe(Session *session, Buffer *json) {
    json_open_object(json, NULL);
    json_number(json, "format", EXPORT_FORMAT);
    for (int i = 0; i < game_count; i++)
        describe_state(session, &session->slots[i], games[i]->name, json);
    json_open_array(json, "records");
    records_describe(session->store, json);
    json_close_array(json);
    json_open_array(json, "history");
    bool whole = finished_describe(session->store, json);
    json_close_array(json);
    json_open_object(json, "harvest");
    for (int id = 0; id < ITEM_LIMIT; id++)
        if (session->items.by_id[id].won > 0)
            json_number(json, session->items.by_id[id].name, session->items.by_id[id].won);
    json_close_object(json);
    album_table_describe(&session->album, json);
    describe_unfinished(session, json);
    json_close_object(json);
    return whole;
}

int export_save(const char *path) {
    Session session;
    session_open(&session, path, STORE_READ);
    Trouble trouble = store_trouble(session.store);
    Buffer json = {0};
    Buffer remark = {0};
    if (!trouble.kind && !describe(&session, &json))
        trouble.kind = TROUBLE_LOCKED;
    bool is_printed = !trouble.kind && puts(buffer_text(&json)) >= 0 && fflush(stdout) == 0;
    if (trouble.kind)
        buffer_print(&remark, tr("Cannot open “%s”: %s."), store_path(session.store),
                     trouble_cause(trouble).text);
    else if (store_is_missing(session.store))
        buffer_print(&remark, tr("There is no such save: “%s”."), store_path(session.store));
    else
        store_report(session.store, &remark);
    Error error;
    error_set(&error, "%s", buffer_text(&remark));
    if (remark.size)
        error_print(&error);
    buffer_free(&remark);
    buffer_free(&json);
    session_close(&session, &error);
    return is_printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
