#include "games/cafe/list.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/cafe/deals.h"
#include "games/cafe/lessons.h"
#include "games/cafe/table.h"

enum { WIDTH = 700, DAYS = 7, DAY_LEAST = 40, DAY_MOST = 56, FOOT = 34, LINE = 16 };

Phrase cafe_streak_text(const Scene *scene) {
    int streak = cafe_streak(scene);
    return streak ? phrase(tr_plural("%d day in a row", "%d days in a row", streak), streak)
                  : (Phrase){""};
}

static const char *weekday(int date) {
    static const char *const names[DAYS] = {
        TRANSLATABLE("Mon"), TRANSLATABLE("Tue"), TRANSLATABLE("Wed"), TRANSLATABLE("Thu"),
        TRANSLATABLE("Fri"), TRANSLATABLE("Sat"), TRANSLATABLE("Sun")};
    return tr(names[calendar_weekday(date)]);
}

int cafe_day_stars(Day day) {
    if (!day.finished)
        return LEVEL_NOT_DONE;
    if (!day.best)
        return DONE_UNRATED;
    return day.best_helped ? DONE_WITH_HELP : cafe_stars(day.best, day.par);
}

static void day_card(Scene *scene, Rect rect, int ago) {
    Ui *ui = scene->ui;
    Day day = progress_day(scene->progress, calendar_days_before(scene->today, ago));
    const char *title = ago ? weekday(day.date) : tr("Today");
    Phrase tooltip = phrase(tr("The same for everyone until %s"), calendar_turning_time().text);
    bool playing = scene->daily && scene->transcript->setup.seed == (uint64_t)day.date;
    Response response = card(
        ui, (Widget){.name = ago ? phrase("cafe.day.%d", ago).text : "cafe.daily",
                     .rect = rect,
                     .text = phrase("%s: %s", title, stars_in_words(cafe_day_stars(day)).text).text,
                     .tooltip = ago ? calendar_text(day.date).text : tooltip.text,
                     .flags = playing ? WIDGET_SELECTED : 0});
    if (response.fired)
        scene_ask(scene, (Ask){ASK_DAY, .value = day.date});

    Look look = look_aligned(look_strong(ui), ALIGN_CENTER);
    if (ago == 0 && !day.finished && !playing) {
        draw_box(ui, rect, ui_px(ui, THEME_RADIUS),
                 response.hovered ? COLOR_GOLD_HOVER : COLOR_GOLD);
        draw_text(ui, rect_inset(rect, ui_px(ui, 3)), look_colored(look, COLOR_INK), title);
        return;
    }
    Rect inside = rect_centered(rect, rect.width - ui_px(ui, 6), 2 * ui_px(ui, LINE));
    draw_text(ui, rect_cut_top(&inside, ui_px(ui, LINE), ui_px(ui, 2)), look, title);
    draw_stars_won(ui, inside, cafe_day_stars(day));
    if (progress_kept_turn(scene->progress, 0, day.date))
        draw_under_way(ui, rect);
}

static void week(Scene *scene, Column *rows) {
    Rect row = column_flex(rows, DAY_LEAST, DAY_MOST);
    for (int i = 0; i < DAYS; i++)
        if (calendar_day_number(scene->today) >= DAYS - 1 - i) // a clock may stand at 1970
            day_card(scene, rect_column(row, i, DAYS, rows->gap), DAYS - 1 - i);
}

static void other_deals(Scene *scene, Rect row, int gap) {
    enum { KINDS = GUEST_LIMIT - CAFE_LEAST_GUESTS + 1 };
    Ui *ui = scene->ui;
    draw_text(ui, rect_column(row, 0, KINDS + 1, gap), look_small(ui), tr("Another deal:"));
    for (int guests = CAFE_LEAST_GUESTS; guests <= GUEST_LIMIT; guests++) {
        Phrase words = phrase(tr_plural("%d guest", "%d guests", guests), guests);
        if (button(ui, rect_column(row, 1 + guests - CAFE_LEAST_GUESTS, KINDS + 1, gap),
                   (ButtonSpec){phrase("deal.%d", guests).text, .label = words.text})) {
            scene_ask(scene, (Ask){ASK_CHOOSE, .option = CAFE_GUESTS, .value = guests});
            scene_ask(scene, (Ask){ASK_DEAL, .option = CAFE_LEVEL, .value = 0});
        }
    }
}

static void view(Scene *scene) {
    Ui *ui = scene->ui;
    Phrase title = phrase_join(tr("This week"), cafe_streak_text(scene).text);
    Column rows = dialog_begin(ui, scene->area, "levels", title.text, WIDTH);
    Rect foot = column_pin(&rows, ui_px(ui, FOOT));
    week(scene, &rows);
    levels_list(scene, &rows, &cafe_levels);
    other_deals(scene, foot, rows.gap);
    if (dialog_end(&rows) || command_pressed(ui, &cafe_commands[CAFE_KEY_LEVELS]))
        scene_ask(scene, (Ask){.kind = ASK_CLOSE});
}

const GameOverlay cafe_list = {"levels", view};
