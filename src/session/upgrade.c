#include "session/upgrade.h"

#include "session/kept.h"
#include "store/progress_table.h"
#include "store/settings.h"

// Format 4 knew a day's board by its deal, as it did any other. A day that has been played takes
// those facts along. For any other day they came from a free game, and no longer count.
static void move_facts_to_day(Store *store, const Game *game, const Setup *setup, int date) {
    BoardFacts day = progress_table_board(store, game->name, date);
    BoardFacts deal = progress_table_board(store, game->name, board_key_of(game, setup));
    day.tried |= deal.tried;
    day.finished |= deal.finished;
    day.prized |= deal.prized;
    day.help = deal.help > day.help ? deal.help : day.help;
    if (deal.tried || deal.help)
        progress_table_put_board(store, game->name, date, day);
}

static void name_board(Session *session, const GameSlot *slot, int turn) {
    GameSlot other = session_peek(session, slot, turn);
    const Play *play = &other.play;
    store_write(session->store, "play.name_board",
                VALUES(TEXT(slot->game->name), NUMBER(turn), NUMBER(other.board_key),
                       NUMBER(play->transcript.count), TEXT(other.subject.text),
                       NUMBER(play_is_under_way(play)), NUMBER(play_standing(play).score)));
    if (play->exists && play->daily)
        move_facts_to_day(session->store, slot->game, &play->transcript.setup, play_date(play));
    play_free(&other.play);
}

bool upgrade_boards(Session *session) {
    if (!settings_number(session->store, "upgrade.boards", 0, 1, 0))
        return false;
    for (const GameSlot *slot = session->slots; slot < session->slots + game_count; slot++) {
        const Progress *progress = &slot->progress;
        if (!slot->game->scoring)
            continue;
        if (slot->play.exists)
            name_board(session, slot, slot->turn);
        for (int i = 0; i < progress->kept_count; i++)
            name_board(session, slot, progress->kept[i].turn);
        // Only where every try is ranked can the facts about a finished day still matter.
        for (int i = 0; i < progress->day_count && slot->game->scoring->ranks_every_try; i++) {
            Setup setup = game_daily_setup(slot->game, progress->days[i].date);
            move_facts_to_day(session->store, slot->game, &setup, progress->days[i].date);
        }
    }
    store_write(session->store, "setting.remove", VALUES(TEXT("upgrade.boards")));
    return true;
}
