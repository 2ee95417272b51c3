#include "session/moves.h"

#include "session/averages.h"
#include "session/kept.h"
#include "session/rank.h"
#include "session/removals.h"
#include "session/results.h"
#include "store/settings.h"

static void note_last_played(Session *session, const GameSlot *slot) {
    int game = (int)(slot - session->slots);
    store_note_play(session->store);
    if (game != session->last_played)
        settings_set_text(session->store, "played.game", slot->game->name);
    session->last_played = game;
}

static void follow_first_move(Session *session, GameSlot *slot) {
    kept_make_room(session, slot);
    slot->has_moved = slot->board.tried = true;
    rank_remember(session->store, slot);
    results_load(session, slot);
}

void session_follow(Session *session, GameSlot *slot, Outcome outcome) {
    if (!outcome.changed)
        return;
    note_last_played(session, slot);
    if (session->removals.count > 0)
        session_settle_removals(session, false);
    if (!slot->game->scoring)
        return;
    slot->play.last_played[0] = '\0';
    slot->may_be_slip = false;
    slot->offered_try = 0;
    averages_follow_move(session->store, slot);
    if (!slot->has_moved)
        follow_first_move(session, slot);
    if (play_standing(&slot->play).phase == PHASE_OVER)
        results_finish(session, slot);
}

static void mark_board_as_helped(Session *session, GameSlot *slot, HelpTaken help) {
    if (help > slot->board.help)
        slot->board.help = help;
    rank_remember(session->store, slot);
}

void session_note_help(Session *session, GameSlot *slot, HelpTaken help) {
    slot->may_be_slip = false;
    mark_board_as_helped(session, slot, help);
    averages_follow_help(session->store, slot);
    results_load(session, slot);
}

void session_note_possible_slip(Session *session, GameSlot *slot) {
    if (slot->board.help || slot->board.forgiven) {
        session_note_help(session, slot, HELP_HINTS);
        return;
    }
    slot->may_be_slip = true;
    slot->ranking_before_slip = slot->play.ranking;
    mark_board_as_helped(session, slot, HELP_HINTS);
}

void session_forgive_slip(Session *session, GameSlot *slot) {
    if (!slot->may_be_slip)
        return;
    slot->may_be_slip = false;
    slot->play.ranking = slot->ranking_before_slip;
    slot->board.help = HELP_NONE;
    slot->board.forgiven = true;
    rank_remember(session->store, slot);
}
