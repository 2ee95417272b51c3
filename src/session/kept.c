#include "session/kept.h"

#include "session/rank.h"
#include "session/saving.h"

GameSlot session_peek(Session *session, const GameSlot *slot, int try_id) {
    GameSlot other = {slot->game, slot_blank_play(slot), .progress = slot->progress,
                      .try_id = try_id};
    if (saving_read(session->store, slot->game, try_id, &other.play) < 0) {
        other.play.exists = false;
    } else {
        slot_identify(&other, &session->album);
        rank_recall(session->store, &other, CHOSEN_BY_ORCHARD);
    }
    return other;
}

void kept_make_room(Session *session, const GameSlot *slot) {
    const Progress *progress = &slot->progress;
    const KeptGame *shortest = NULL;
    int free_games = !slot->play.daily && !play_standing(&slot->play).level;
    for (int i = 0; i < progress->kept_count; i++) {
        const KeptGame *kept = &progress->kept[i];
        if (kept->board == slot->board_key) {
            saving_remove(session->store, slot, kept->try_id);
        } else if (!kept->level && !kept->date) {
            free_games++;
            if (!shortest || kept->moves <= shortest->moves) // of equals, the oldest goes
                shortest = kept;
        }
    }
    if (shortest && free_games > FREE_GAMES_KEPT)
        saving_remove(session->store, slot, shortest->try_id);
}
