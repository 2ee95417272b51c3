#include "session/kept.h"

#include "base/calendar.h"
#include "base/json.h"
#include "session/rank.h"
#include "session/saving.h"

int session_list_earlier(const Seat *seat, KeptGame earlier[EARLIER_LIMIT]) {
    int today = calendar_today();
    int count = 0;
    for (int i = 0; i < seat->progress.kept_count && count < EARLIER_LIMIT; i++) {
        KeptGame kept = seat->progress.kept[i];
        bool has_button =
            kept.level || kept.date == today || (kept.date && seat->game->scoring->keeps_streak);
        if (!has_button)
            earlier[count++] = kept;
    }
    return count;
}

Seat session_peek(Session *session, const Seat *seat, int turn) {
    Seat other = {seat->game, seat_blank_play(seat), .progress = seat->progress};
    if (saving_read(session->store, seat->game, turn, &other.play) < 0)
        other.play.exists = false;
    else
        rank_recall(session->store, &other, CHOSEN_BY_ORCHARD);
    return other;
}

static void describe(const Session *session, const Seat *seat, Buffer *json) {
    Standing standing = play_standing(&seat->play);
    const char *kind = seat->play.daily ? "day" : "free";
    Scene scene = seat_scene(seat, &session->album);
    scene.view = NULL;
    json_open_object(json, NULL);
    json_text(json, "game", seat->game->name);
    json_text(json, "kind", standing.level ? "level" : kind);
    json_text(json, "mode", play_mode(&seat->play).text);
    json_number(json, "score", standing.score);
    json_number(json, "elapsed_ms", seat->play.elapsed / MILLISECOND);
    scene_describe(seat->game, &scene, "state", json);
    json_close_object(json);
}

void session_describe_unfinished(Session *session, const Seat *seat, Buffer *json) {
    if (play_is_under_way(&seat->play))
        describe(session, seat, json);
    for (int i = 0; i < seat->progress.kept_count; i++) {
        Seat other = session_peek(session, seat, seat->progress.kept[i].turn);
        if (other.play.exists)
            describe(session, &other, json);
        play_free(&other.play);
    }
}
