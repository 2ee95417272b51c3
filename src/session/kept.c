#include "session/kept.h"

#include "base/calendar.h"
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
