#include "session/rank.h"

#include "store/progress_table.h"

// A try that has lost its rank never gets it back, and one that is over keeps what it had.
static Ranking rank_of(const Play *play, const Scoring *scoring, BoardFacts board,
                       Chooser chooser) {
    Standing standing = play_standing(play);
    bool has_moves = play->transcript.count > 0;
    if (!scoring || play->ranking != RANKED || standing.phase == PHASE_OVER)
        return play->ranking;
    if (standing.friendly)
        return UNRANKED_FRIENDLY;
    if (chooser != CHOSEN_BY_ORCHARD && !standing.level)
        return chooser == CHOSEN_BY_SEED ? UNRANKED_SEED : UNRANKED_RACE;
    if (play->transcript.setup.position[0])
        return UNRANKED_POSITION;
    if (board.help == HELP_HINTS)
        return UNRANKED_HINT;
    if (board.help == HELP_SOLUTION)
        return UNRANKED_SOLUTION;
    if (scoring->ranks_every_try || standing.level)
        return RANKED;
    if (has_moves)
        return board.finished ? UNRANKED_FINISHED : RANKED;
    if (board.tried || board.finished)
        return play->daily ? UNRANKED_DAILY_AGAIN : UNRANKED_RETRY;
    return RANKED;
}

// Each try at a level stands by itself, so nothing is saved about a level's board.
static bool has_saved_board(const GameSlot *slot) {
    return slot->game->scoring && slot->play.exists && !play_standing(&slot->play).level;
}

Chooser rank_chooser_of(const Play *play) {
    if (play->ranking == UNRANKED_RACE)
        return CHOSEN_FOR_RACE;
    return play->ranking == UNRANKED_SEED ? CHOSEN_BY_SEED : CHOSEN_BY_ORCHARD;
}

void rank_recall(Store *store, GameSlot *slot, Chooser chooser) {
    Play *play = &slot->play;
    BoardFacts board = {0};
    if (has_saved_board(slot))
        board = progress_table_board(store, slot->game->name, slot->board_key);
    // A game from an earlier format shows what is known only by its own state and rank.
    board.tried |= play->transcript.count > 0 || play->ranking == UNRANKED_RETRY;
    board.finished |= play_standing(play).phase == PHASE_OVER ||
                      progress_day(&slot->progress, play_date(play)).finished;
    if (play->ranking == UNRANKED_HINT)
        board.help = HELP_HINTS;
    slot->board = board;
    play->ranking = rank_of(play, slot->game->scoring, board, chooser);
}

void rank_remember(Store *store, GameSlot *slot) {
    Play *play = &slot->play;
    if (has_saved_board(slot))
        progress_table_put_board(store, slot->game->name, slot->board_key, slot->board);
    play_rank(play, rank_of(play, slot->game->scoring, slot->board, CHOSEN_BY_ORCHARD));
}
