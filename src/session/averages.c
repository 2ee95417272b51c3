#include "session/averages.h"

typedef struct {
    int64_t board; // 0 if the mode has no open try
    PastGame figures;
} OpenTry;

static bool is_concerned(const GameSlot *slot) {
    return slot->game->scoring->timed && !slot->play.daily && !play_standing(&slot->play).level;
}

static OpenTry open_try(Store *store, Category category) {
    OpenTry open = {0};
    Values key = VALUES(TEXT(category.game), TEXT(category.mode));
    for (Rows rows = database_select(store_database(store), "open_try.get", key); rows_next(&rows);)
        open = (OpenTry){rows_number(&rows, 0),
                         {.score = int_max(0, rows_int(&rows, 1)),
                          .elapsed = int_max(0, rows_int(&rows, 2)) * MILLISECOND,
                          .ended = ENDED_GIVEN_UP}};
    return open;
}

static void close_try(Store *store, Category category) {
    store_write(store, "open_try.remove", VALUES(TEXT(category.game), TEXT(category.mode)));
}

static void enter_dnf(Store *store, Category category, OpenTry open) {
    finished_add(store, category, open.figures, true);
    close_try(store, category);
}

void averages_follow_move(Store *store, const GameSlot *slot) {
    if (!is_concerned(slot))
        return;
    const Play *play = &slot->play;
    Phrase mode = play_mode(play);
    Category category = {slot->game->name, mode.text};
    OpenTry open = open_try(store, category);
    bool is_ranked = play->ranking == RANKED;
    bool is_its_board = open.board == slot->board_key;
    bool is_the_open_try = is_its_board && is_ranked && slot->has_moved;
    if (open.board && !is_the_open_try && (is_its_board || is_ranked))
        enter_dnf(store, category, open);
    if (is_the_open_try || (is_ranked && !slot->has_moved))
        store_write(store, "open_try.put",
                    VALUES(TEXT(category.game), TEXT(category.mode), NUMBER(slot->board_key),
                           NUMBER(play_standing(play).score), NUMBER(play->elapsed / MILLISECOND)));
}

void averages_follow_help(Store *store, const GameSlot *slot) {
    if (!is_concerned(slot))
        return;
    Phrase mode = play_mode(&slot->play);
    Category category = {slot->game->name, mode.text};
    OpenTry open = open_try(store, category);
    if (open.board == slot->board_key)
        enter_dnf(store, category, open);
}

HowEnded averages_follow_end(Store *store, const GameSlot *slot) {
    if (slot->play.ranking != RANKED)
        return ENDED_UNRANKED;
    if (!is_concerned(slot))
        return ENDED_RANKED;
    Phrase mode = play_mode(&slot->play);
    Category category = {slot->game->name, mode.text};
    if (open_try(store, category).board != slot->board_key)
        return ENDED_RESUMED;
    close_try(store, category);
    return ENDED_RANKED;
}
