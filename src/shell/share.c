#include "shell/share.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/days.h"

// What a finished game came to.
typedef struct {
    int figure; // its score, or its steps; 0 if there is no result
    int stars, par;
    bool is_helped;
} Result;

static Result result_of_try(const GameSlot *slot) {
    Standing standing = play_standing(&slot->play);
    if (standing.phase != PHASE_OVER || standing.friendly || (standing.level && !standing.stars))
        return (Result){0};
    bool is_helped = (slot->board.help && slot->play.ranking != RANKED) ||
                     (standing.level && standing.is_unrecorded);
    return (Result){standing.steps ? standing.steps : standing.score,
                    is_helped ? 0 : standing.stars, standing.par, is_helped};
}

static Result result_of_day(const GameSlot *slot, int date) {
    Day day = progress_day(&slot->progress, date);
    return (Result){day.best, int_max(0, day_stars(slot->game, day)), day.par, day.best_helped};
}

static Phrase result_in_words(const Game *game, Result result, bool is_level) {
    static const char *const stars[] = {"", "★☆☆ ", "★★☆ ", "★★★ "};
    Phrase words =
        phrase("%s%s", stars[result.stars], game_result_words(game, result.figure, is_level).text);
    if (result.par)
        words = phrase(tr("%s, par %d"), words.text, result.par);
    return result.is_helped ? phrase("%s, %s", words.text, tr("with help")) : words;
}

int share_date(const GameSlot *slot) {
    int date = play_date(&slot->play);
    return date && board_is_of_its_day(slot->game, &slot->play.transcript.setup) ? date : 0;
}

static Result own_result(const GameSlot *slot) {
    return share_date(slot) ? result_of_day(slot, share_date(slot)) : result_of_try(slot);
}

void share_write(const GameSlot *slot, Buffer *line) {
    const Game *game = slot->game;
    int today = calendar_today();
    SharedGame shared = {game_named(game->name), share_date(slot), play_standing(&slot->play).level,
                         .setup = slot->play.transcript.setup};
    Result result = own_result(slot);
    Phrase board = shared.date ? date_in_words(shared.date, today)
                               : game->scoring->mode_title(play_mode(&slot->play).text);
    Phrase words = result_in_words(game, result, shared.level);
    int streak = shared.date == today ? progress_streak(&slot->progress, today) : 0;
    if (streak > 1)
        words = phrase(tr_plural("%s, and that is %d day in a row",
                                 "%s, and that is %d days in a row", streak),
                       words.text, streak);
    if (result.figure)
        buffer_print(line, tr("I played “%s” (%s): %s. Your turn, in Orchard:"), tr(game->title),
                     board.text, words.text);
    else
        buffer_print(line, tr("Try “%s” (%s) in Orchard:"), tr(game->title), board.text);
    buffer_add_text(line, " ");
    shared.result = result.is_helped ? 0 : result.figure;
    code_write(&shared, line);
}

Phrase share_refusal(CodeVerdict verdict, int date) {
    enum { DAY_SECONDS = 24 * 60 * 60 };
    int today = calendar_today();
    if (verdict == CODE_NEWER)
        return phrase("%s", tr("That code is from a newer Orchard."));
    if (verdict != CODE_FOUND)
        return phrase("%s", tr("That code is damaged. Ask your friend to send it again."));
    if (date > today)
        return phrase(tr("That game is not open yet. It opens on %s."),
                      moment_in_words((int64_t)calendar_day_number(date) * DAY_SECONDS).text);
    return phrase("%s", date && !day_is_open(date, today)
                            ? tr("That day is from before Orchard’s first.")
                            : "");
}

Phrase share_verdict(const GameSlot *slot) {
    int level = play_standing(&slot->play).level;
    int theirs = slot->play.challenge;
    Result own = own_result(slot);
    Phrase words = game_result_words(slot->game, theirs, level);
    bool fewer_wins = slot->game->scoring->lowest_wins || level;
    if (own.is_helped)
        return phrase(tr("Your friend needed no help for %s."), words.text);
    if (own.figure == theirs)
        return phrase("%s", tr("You are tied with your friend."));
    bool has_won = own.figure && fewer_wins == (own.figure < theirs);
    return phrase(has_won ? tr("You beat your friend’s %s!")
                          : tr("Your friend did better, with %s."),
                  words.text);
}
