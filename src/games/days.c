#include "games/days.h"

#include "base/calendar.h"
#include "base/language.h"

enum { LINE = 16 };

const char *weekday_name(int weekday) {
    static const char *const names[] = {
        TRANSLATABLE("Mon"), TRANSLATABLE("Tue"), TRANSLATABLE("Wed"), TRANSLATABLE("Thu"),
        TRANSLATABLE("Fri"), TRANSLATABLE("Sat"), TRANSLATABLE("Sun")};
    return tr(names[weekday]);
}

const char *weekday_full_name(int weekday) {
    static const char *const names[] = {TRANSLATABLE("Monday"),    TRANSLATABLE("Tuesday"),
                                        TRANSLATABLE("Wednesday"), TRANSLATABLE("Thursday"),
                                        TRANSLATABLE("Friday"),    TRANSLATABLE("Saturday"),
                                        TRANSLATABLE("Sunday")};
    return tr(names[weekday]);
}

Phrase date_in_words(int date, int today) {
    static const char *const months[] = {
        TRANSLATABLE("%d January"), TRANSLATABLE("%d February"), TRANSLATABLE("%d March"),
        TRANSLATABLE("%d April"),   TRANSLATABLE("%d May"),      TRANSLATABLE("%d June"),
        TRANSLATABLE("%d July"),    TRANSLATABLE("%d August"),   TRANSLATABLE("%d September"),
        TRANSLATABLE("%d October"), TRANSLATABLE("%d November"), TRANSLATABLE("%d December")};
    Phrase day = phrase(tr(months[int_clamp(date / 100 % 100, 1, COUNT(months)) - 1]), date % 100);
    return date / 10000 == today / 10000 ? day : phrase("%s %d", day.text, date / 10000);
}

Phrase streak_in_words(const Scene *scene) {
    int streak = progress_streak(scene->progress, scene->today);
    return streak ? phrase(tr_plural("%d day in a row", "%d days in a row", streak), streak)
                  : (Phrase){""};
}

Phrase mending_in_words(Mending mending) {
    if (!mending.date)
        return (Phrase){""};
    return phrase(tr_plural("Play %s, %s, and your streak is %d day.",
                            "Play %s, %s, and your streak is %d days.", mending.streak),
                  weekday_name(calendar_weekday(mending.date)), calendar_text(mending.date).text,
                  mending.streak);
}

static Phrase day_tooltip(const Scene *scene, const Week *week, int date) {
    Phrase when = date == scene->today
                      ? phrase(tr("The same for everyone until %s"), calendar_turning_time().text)
                      : calendar_text(date);
    return phrase_join(date >= week->since ? tr(week->days[calendar_weekday(date)].title) : "",
                       when.text);
}

// Returns "Wednesday, 6 January, Jars", with "Today" before it on that day.
static Phrase spoken_day(const Scene *scene, const Week *week, int date) {
    int weekday = calendar_weekday(date);
    Phrase day =
        phrase("%s, %s", weekday_full_name(weekday), date_in_words(date, scene->today).text);
    if (date == scene->today)
        day = phrase("%s, %s", tr("Today"), day.text);
    return date >= week->since ? phrase("%s, %s", day.text, tr(week->days[weekday].title)) : day;
}

Days days_of(Scene *scene, const Week *week) {
    return (Days){scene, week, progress_mending(scene->progress, scene->today)};
}

bool day_card(const Days *days, int date, Rect rect, const char *name, const char *title) {
    const Scene *scene = days->scene;
    const Week *week = days->week;
    Ui *ui = scene->ui;
    int radius = ui_px(ui, THEME_RADIUS);
    int stars = week->stars(progress_day(scene->progress, date));
    bool is_on_screen = scene->daily && scene->transcript->setup.seed == (uint64_t)date;
    bool is_under_way =
        progress_kept_turn(scene->progress, 0, date) ||
        (is_on_screen && rules_standing(scene->rules, scene->state).phase == PHASE_RUNNING);
    Phrase result = stars_in_words(stars);
    if (is_under_way && stars == LEVEL_NOT_DONE)
        result = phrase("%s", tr("under way"));
    Response response = card(
        ui,
        (Widget){.name = name,
                 .rect = rect,
                 .text = phrase("%s: %s", title, result.text).text,
                 .tooltip = day_tooltip(scene, week, date).text,
                 .spoken = phrase("%s: %s", spoken_day(scene, week, date).text, result.text).text,
                 .flags = is_on_screen ? WIDGET_SELECTED : 0});
    Look look = look_aligned(look_strong(ui), ALIGN_CENTER);
    Rect inside = rect_centered(rect, rect.width - ui_px(ui, 10),
                                int_min(rect.height - ui_px(ui, 4), 2 * ui_px(ui, LINE + 1)));
    if (date == scene->today && stars == LEVEL_NOT_DONE && !is_on_screen && !is_under_way) {
        draw_box(ui, rect, radius, response.hovered ? COLOR_GOLD_HOVER : COLOR_GOLD);
        draw_text(ui, inside, look_colored(look, COLOR_INK), title);
        return response.fired;
    }
    if (stars != LEVEL_NOT_DONE && !response.hovered)
        draw_box(ui, rect_inset(rect, is_on_screen ? ui_px(ui, 2) : 0), radius, COLOR_CONTROL);
    if (date == days->mending.date)
        draw_outline(ui, rect, radius, ui_px(ui, 2), COLOR_TEXT);
    bool has_mark = stars != LEVEL_NOT_DONE || is_under_way;
    draw_text(ui, has_mark ? rect_cut_top(&inside, inside.height / 2, 0) : inside, look, title);
    if (stars != LEVEL_NOT_DONE)
        draw_stars_won(ui, rect_inset(inside, ui_px(ui, 1)), stars);
    else if (is_under_way)
        draw_icon(ui, inside, "pause", COLOR_GOLD);
    if (is_under_way && stars != LEVEL_NOT_DONE)
        draw_under_way(ui, rect);
    return response.fired;
}

void days_mending_row(const Days *days, Column *rows, const char *name, Look look) {
    Phrase words = mending_in_words(days->mending);
    if (words.text[0]) {
        column_text(rows, name, look_aligned(look, ALIGN_CENTER), words.text);
        ui_announce(days->scene->ui, words.text);
    }
}
