#include "session/upgrade.h"

#include "base/calendar.h"
#include "session/kept.h"
#include "store/progress_table.h"
#include "store/settings.h"

// Format 4 knew a day's board by its deal, as it did any other. A day that could have been opened
// takes those facts along. For a later day they came from a free game, and no longer count.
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

static void name_board(Session *session, const GameSlot *slot, int try_id) {
    GameSlot other = session_peek(session, slot, try_id);
    const Play *play = &other.play;
    store_write(session->store, "play.name_board",
                VALUES(TEXT(slot->game->name), NUMBER(try_id), NUMBER(other.board_key),
                       NUMBER(play->transcript.count), TEXT(other.subject.text),
                       NUMBER(play_is_under_way(play)), NUMBER(play_standing(play).score)));
    play_free(&other.play);
}

// Before format 5 every day had the usual options, whatever its weekday.
static void move_facts_to_days(Store *store, const Game *game) {
    enum { DAY_SECONDS = 24 * 60 * 60, MOST_DAYS = 3660 };
    int last = (int)(store_last_played(store) / DAY_SECONDS);
    for (int day = int_max(calendar_day_number(FIRST_DAY), last - MOST_DAYS); day <= last; day++) {
        Setup setup = game_usual_setup(game, (uint64_t)calendar_date(day));
        for (int i = 0; i < game->option_count; i++)
            setup.options[i] |= game->options[i].is_daily;
        move_facts_to_day(store, game, &setup, calendar_date(day));
    }
}

bool upgrade_boards(Session *session) {
    if (!settings_number(session->store, "upgrade.boards", 0, 1, 0))
        return false;
    for (const GameSlot *slot = session->slots; slot < session->slots + game_count; slot++) {
        const Progress *progress = &slot->progress;
        if (!slot->game->scoring)
            continue;
        if (slot->play.exists)
            name_board(session, slot, slot->try_id);
        for (int i = 0; i < progress->kept_count; i++)
            name_board(session, slot, progress->kept[i].try_id);
        move_facts_to_days(session->store, slot->game);
    }
    store_write(session->store, "setting.remove", VALUES(TEXT("upgrade.boards")));
    return true;
}
