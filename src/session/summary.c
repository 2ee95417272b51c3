#include "session/summary.h"

SaveSummary session_summary(Session *session) {
    SaveSummary summary = {.last_played = store_last_played(session->store),
                           .pictures = session->album.count};
    for (Rows rows = database_select(store_database(session->store), "tally.all", NO_VALUES);
         rows_next(&rows);)
        summary.finished = rows_int(&rows, 0);
    for (int id = ITEM_FIRST_OWN; id < ITEM_FIRST_OWN + ITEM_OWN_LIMIT; id++)
        summary.pictures += item_exists(&session->items, id);
    for (const GameSlot *slot = session->slots; slot < session->slots + game_count; slot++) {
        if (!slot->game->scoring)
            continue;
        summary.unfinished += slot->progress.kept_count + play_is_under_way(&slot->play);
        for (int level = 1; level <= LEVEL_LIMIT; level++)
            summary.stars += int_max(0, slot->progress.stars[level]);
    }
    return summary;
}
