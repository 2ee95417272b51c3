#include "session/kept.h"

#include "base/calendar.h"
#include "session/rank.h"
#include "session/saving.h"

int session_list_earlier(const GameSlot *slot, KeptGame earlier[EARLIER_LIMIT]) {
    int today = calendar_today();
    int count = 0;
    for (int i = 0; i < slot->progress.kept_count && count < EARLIER_LIMIT; i++) {
        KeptGame kept = slot->progress.kept[i];
        bool has_button =
            kept.level || kept.date == today || (kept.date && slot->game->scoring->keeps_streak);
        if (!has_button)
            earlier[count++] = kept;
    }
    return count;
}

GameSlot session_peek(Session *session, const GameSlot *slot, int turn) {
    GameSlot other = {slot->game, slot_blank_play(slot), .progress = slot->progress};
    if (saving_read(session->store, slot->game, turn, &other.play) < 0)
        other.play.exists = false;
    else
        rank_recall(session->store, &other, CHOSEN_BY_ORCHARD);
    return other;
}
