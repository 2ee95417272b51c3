#include "games/days.h"

#include "base/calendar.h"
#include "base/language.h"

#include <time.h>

enum { LINE = 16, WEEKDAYS = 7 };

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

Phrase saved_date_in_words(const char *text) {
    int date = calendar_read(text);
    return date ? date_in_words(date, calendar_today()) : (Phrase){""};
}

Phrase day_in_words(int date, int today) {
    return phrase("%s, %s", weekday_full_name(calendar_weekday(date)),
                  date_in_words(date, today).text);
}

Phrase moment_in_words(int64_t seconds) {
    struct tm local = {.tm_mday = 1};
    localtime_r(&(time_t){(time_t)seconds}, &local);
    int date = (local.tm_year + 1900) * 10000 + (local.tm_mon + 1) * 100 + local.tm_mday;
    return phrase("%s, %02d:%02d", date_in_words(date, calendar_today()).text, local.tm_hour,
                  local.tm_min);
}

Phrase moves_in_words(int moves, bool is_level) {
    (void)is_level;
    return phrase(tr_plural("%d move", "%d moves", moves), moves);
}

int day_stars(const Game *game, Day day) {
    const Week *week = game->scoring->week;
    if (!day.finished)
        return LEVEL_NOT_DONE;
    if (day.best_helped)
        return DONE_WITH_HELP;
    return day.best && week && week->stars ? week->stars(day) : DONE_UNRATED;
}

static bool is_on_screen(const Scene *scene, int date) {
    return scene->daily && scene->transcript->setup.seed == (uint64_t)date;
}

DayState day_state(const Scene *scene, int date) {
    DayState state = {.day = progress_day(scene->progress, date)};
    for (int i = 0; i < scene->progress->kept_count; i++)
        if (scene->progress->kept[i].date == date)
            state = (DayState){state.day, true, .score_so_far = scene->progress->kept[i].score};
    if (is_on_screen(scene, date) && scene->under_way)
        state = (DayState){state.day, true,
                           .score_so_far = rules_standing(scene->rules, scene->state).score};
    int stars = day_stars(scene->game, state.day);
    if (stars == DONE_UNRATED && state.day.best)
        state.words = game_result_words(scene->game, state.day.best, false);
    else if (state.day.finished)
        state.words = stars_in_words(stars);
    else if (state.is_under_way)
        state.words = phrase(scene->game->scoring->lowest_wins ? tr("%s in") : tr("%s so far"),
                             game_result_words(scene->game, state.score_so_far, false).text);
    return state;
}

Phrase streak_in_words(const Scene *scene) {
    int streak = progress_streak(scene->progress, scene->today);
    return streak ? phrase(tr_plural("%d day in a row", "%d days in a row", streak), streak)
                  : (Phrase){""};
}

Phrase invitation_to_day(int date, int today) {
    static const char *const invitations[] = {
        TRANSLATABLE("Play Monday’s game"),    TRANSLATABLE("Play Tuesday’s game"),
        TRANSLATABLE("Play Wednesday’s game"), TRANSLATABLE("Play Thursday’s game"),
        TRANSLATABLE("Play Friday’s game"),    TRANSLATABLE("Play Saturday’s game"),
        TRANSLATABLE("Play Sunday’s game")};
    if (date <= calendar_days_before(today, WEEKDAYS))
        return phrase(tr("Play the game of %s"), date_in_words(date, today).text);
    return phrase("%s", tr(invitations[calendar_weekday(date)]));
}

Phrase mending_in_words(Mending mending, int today) {
    if (!mending.date)
        return (Phrase){""};
    return phrase(tr_plural("%s, and your streak is %d day.", "%s, and your streak is %d days.",
                            mending.streak),
                  invitation_to_day(mending.date, today).text, mending.streak);
}

static const char *kind_title(const Scene *scene, int date) {
    const DayKind *kind = game_day_kind(scene->game, date);
    return kind ? tr(kind->title) : "";
}

static Phrase day_tooltip(const Scene *scene, int date) {
    Phrase when = date == scene->today
                      ? phrase(tr("The same for everyone until %s"), calendar_turning_time().text)
                      : date_in_words(date, scene->today);
    return phrase_join(kind_title(scene, date), when.text);
}

// Returns "Wednesday, 6 January, Jars", with "Today" before it on that day.
static Phrase spoken_day(const Scene *scene, int date) {
    Phrase day = day_in_words(date, scene->today);
    if (date == scene->today)
        day = phrase("%s, %s", tr("Today"), day.text);
    return *kind_title(scene, date) ? phrase("%s, %s", day.text, kind_title(scene, date)) : day;
}

Days days_of(Scene *scene) {
    return (Days){scene, progress_mending(scene->progress, scene->today)};
}

// Draws a day's result, or how far it has got. Where the words do not fit, a figure or a sign does.
static void draw_day_state(const Scene *scene, Rect rect, const DayState *state) {
    Ui *ui = scene->ui;
    int stars = day_stars(scene->game, state->day);
    bool has_figure = stars == DONE_UNRATED && state->day.best;
    Look look = look_aligned(
        look_colored(look_small(ui), has_figure ? COLOR_GOLD : COLOR_TEXT_SOFT), ALIGN_CENTER);
    bool fits = text_width(ui, look, state->words.text) * 9 / 10 <= rect.width;
    if (state->day.finished && !has_figure)
        draw_stars_won(ui, rect_inset(rect, ui_px(ui, 1)), stars);
    else if (fits || has_figure)
        draw_text(ui, rect, look, fits ? state->words.text : phrase("%d", state->day.best).text);
    else
        draw_icon(ui, rect, "pause", COLOR_GOLD);
}

bool day_card(const Days *days, int date, Rect rect, const char *name, const char *title) {
    const Scene *scene = days->scene;
    Ui *ui = scene->ui;
    int radius = ui_px(ui, THEME_RADIUS);
    DayState state = day_state(scene, date);
    bool is_shown = is_on_screen(scene, date);
    bool has_mark = state.words.text[0];
    const char *result = has_mark ? state.words.text : tr("not done");
    Response response =
        card(ui, (Widget){.name = name,
                          .rect = rect,
                          .text = phrase("%s: %s", title, result).text,
                          .tooltip = day_tooltip(scene, date).text,
                          .spoken = phrase("%s: %s", spoken_day(scene, date).text, result).text,
                          .flags = is_shown ? WIDGET_SELECTED : 0});
    Look look = look_aligned(look_strong(ui), ALIGN_CENTER);
    Rect inside = rect_centered(rect, rect.width - ui_px(ui, 6),
                                int_min(rect.height - ui_px(ui, 4), 2 * ui_px(ui, LINE + 1)));
    if (date == scene->today && !has_mark && !is_shown) {
        draw_box(ui, rect, radius, response.hovered ? COLOR_GOLD_HOVER : COLOR_GOLD);
        draw_text(ui, inside, look_colored(look, COLOR_INK), title);
        return response.fired;
    }
    if (state.day.finished && !response.hovered)
        draw_box(ui, rect_inset(rect, is_shown ? ui_px(ui, 2) : 0), radius, COLOR_CONTROL);
    if (date == days->mending.date)
        draw_outline(ui, rect, radius, ui_px(ui, 2), COLOR_TEXT);
    draw_text(ui, has_mark ? rect_cut_top(&inside, inside.height / 2, 0) : inside, look, title);
    if (has_mark)
        draw_day_state(scene, inside, &state);
    if (state.is_under_way && state.day.finished)
        draw_under_way(ui, rect);
    return response.fired;
}

void days_mending_row(const Days *days, Column *rows, const char *name, Look look) {
    Phrase words = mending_in_words(days->mending, days->scene->today);
    if (words.text[0]) {
        column_text(rows, name, look_aligned(look, ALIGN_CENTER), words.text);
        ui_announce(days->scene->ui, words.text);
    }
}
