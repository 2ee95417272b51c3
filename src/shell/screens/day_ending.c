// What the ending of a daily game has that others lack, the same in every game: its date and kind,
// its week, the streak, and what tomorrow brings.
#include "base/calendar.h"
#include "base/numbers.h"
#include "games/days.h"
#include "shell/screens/screens.h"

enum { WEEKDAYS = 7, STRIP_LEAST = 29, STRIP_MOST = 40, LINE = 14, GAP = 2 };

static int date_of(const Scene *scene) {
    return (int)scene->transcript->setup.seed;
}

// A day that was begun in an earlier release may have been dealt otherwise than its kind says.
static const char *kind_played(const Scene *scene) {
    const DayKind *kind = game_day_kind(scene->game, date_of(scene));
    bool is_that_kind = kind && board_is_of_its_day(scene->game, &scene->transcript->setup);
    return is_that_kind ? tr(kind->title) : "";
}

// Of the game's own wide buttons only a main one stays, and that too gives way to a day that mends
// the streak.
static void choose_wide_button(const Scene *scene, Mending mending, EndDialog *words) {
    int count = words->wide_count;
    words->wide_count = 0;
    for (int i = 0; i < count; i++) {
        EndButton own = words->wide[i];
        if (own.button.primary && !mending.date)
            words->wide[words->wide_count++] = own;
        else if (own.button.primary && words->extra_count < COUNT(words->extras))
            words->extras[words->extra_count++] = (EndButton){
                {own.button.name, own.button.label, .icon = own.button.icon}, .ask = own.ask};
    }
    if (!mending.date)
        return;
    words->wide_label = invitation_to_day(mending.date, scene->today);
    words->wide[words->wide_count++] =
        (EndButton){{"dialog.mend", words->wide_label.text, .primary = true},
                    .ask = {ASK_DAY, .value = mending.date}};
}

void day_ending_words(const Scene *scene, EndDialog *words) {
    Mending mending = progress_mending(scene->progress, scene->today);
    Phrase streak = streak_in_words(scene);
    if (mending.date)
        streak = phrase(tr_plural("One day short of %d day in a row",
                                  "One day short of %d days in a row", mending.streak),
                        mending.streak);
    words->subject =
        phrase_join(day_in_words(date_of(scene), scene->today).text, kind_played(scene));
    words->note = phrase_join(scene->game->scoring->timed ? "" : words->note.text, streak.text);
    words->is_brief = true;
    if (scene->game->scoring->timed) // the time has no row of its own
        words->caption = phrase_join(words->caption.text, phrase_hundredths(scene->elapsed).text);
    choose_wide_button(scene, mending, words);
}

// Shows the week of the day that has ended, with a tick for each day that is done.
static void week_strip(const Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    int played = date_of(scene);
    Phrase done = {""};
    for (int i = 0; i < WEEKDAYS; i++) {
        int date = calendar_days_before(played, calendar_weekday(played) - i);
        Day day = progress_day(scene->progress, date);
        Rect place = rect_column(row, i, WEEKDAYS, ui_px(ui, GAP));
        Look look = look_aligned(
            look_colored(look_small(ui), date == played ? COLOR_TEXT : COLOR_TEXT_SOFT),
            ALIGN_CENTER);
        look.size = ui_px(ui, THEME_TEXT_SMALL - 2);
        draw_text(ui, rect_cut_top(&place, ui_px(ui, LINE), ui_px(ui, GAP)), look, weekday_name(i));
        Rect disc = rect_square(place);
        Color color = day_stars(scene->game, day) == MOST_STARS ? COLOR_GOLD : COLOR_LEAF;
        if (day.finished) {
            draw_box(ui, disc, disc.width, color);
            draw_icon(ui, rect_inset(disc, disc.width / 6), "check", COLOR_INK);
            done = phrase("%s%s%s", done.text, done.text[0] ? ", " : "", weekday_name(i));
        } else {
            draw_outline(ui, disc, disc.width, ui_px(ui, 1.5),
                         date <= scene->today ? COLOR_TEXT_SOFT : COLOR_EDGE);
        }
    }
    ui->caption = tr("Done this week");
    readout(ui, row, "dialog.week", done.text);
    ui->caption = NULL;
}

void day_ending_rows(const Scene *scene, Column *rows) {
    const DayKind *kind = game_day_kind(scene->game, calendar_days_before(scene->today, -1));
    Phrase tomorrow = kind ? phrase(tr("Tomorrow brings “%s”."), tr(kind->title))
                           : phrase("%s", tr("Tomorrow brings a new one."));
    week_strip(scene, column_flex(rows, STRIP_LEAST, STRIP_MOST));
    column_text(rows, "dialog.tomorrow", look_aligned(look_small(scene->ui), ALIGN_CENTER),
                tomorrow.text);
    ui_announce(scene->ui, tomorrow.text);
}
