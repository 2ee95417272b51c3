// The Café's overlay: the list of levels, with the latest days and the buttons for another deal.
#include "games/cafe/view.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/cafe/deals.h"
#include "games/days.h"

enum { WIDTH = 700, DAYS = 7, DAY_LEAST = 40, DAY_MOST = 56, TODAY_LEAST = 84, FOOT = 34 };

static void last_days(Scene *scene, Column *rows) {
    Ui *ui = scene->ui;
    Days days = days_of(scene);
    Rect row = column_flex(rows, DAY_LEAST, DAY_MOST);
    if (button(ui, rect_cut_right(&row, ui_px(ui, DAY_LEAST), rows->gap),
               (ButtonSpec){"cafe.calendar", .icon = "calendar", .tooltip = tr("Calendar")}))
        scene_ask(scene, (Ask){.kind = ASK_CALENDAR});
    int gap = ui_px(ui, 4);
    int today_width = int_clamp(ui_px(ui, TODAY_LEAST), row.width / DAYS, row.width / 4);
    Rect today = rect_cut_right(&row, today_width, gap);
    for (int ago = DAYS - 1; ago >= 0; ago--) {
        int date = calendar_days_before(scene->today, ago);
        Rect place = ago ? rect_column(row, DAYS - 1 - ago, DAYS - 1, gap) : today;
        Phrase name = ago ? phrase("cafe.day.%d", ago) : phrase("cafe.daily");
        const char *title = ago ? weekday_name(calendar_weekday(date)) : tr("Today");
        if (day_is_open(date, scene->today) && day_card(&days, date, place, name.text, title))
            scene_ask(scene, (Ask){ASK_DAY, .value = date});
    }
    days_mending_row(&days, rows, "cafe.mend", look_colored(look_small(ui), COLOR_GOLD));
}

// Shows the buttons for other deals, which have the ideas of the open chapter. Only deals without
// any have four guests.
static void other_deals(Scene *scene, Rect row, int gap, CafeIdeas ideas) {
    enum { KINDS = GUEST_LIMIT - CAFE_LEAST_GUESTS + 1 };
    Ui *ui = scene->ui;
    Phrase caption = ideas ? phrase(tr("More “%s”:"), tr(cafe_levels.chapters[ideas].title))
                           : phrase("%s", tr("Another deal:"));
    draw_text(ui, rect_column(row, 0, KINDS + 1, gap), look_small(ui), caption.text);
    for (int guests = CAFE_LEAST_GUESTS; guests <= GUEST_LIMIT; guests++) {
        Phrase words = phrase(tr_plural("%d guest", "%d guests", guests), guests);
        if (button(ui, rect_column(row, 1 + guests - CAFE_LEAST_GUESTS, KINDS + 1, gap),
                   (ButtonSpec){phrase("deal.%d", guests).text, words.text,
                                .spoken = phrase("%s %s", caption.text, words.text).text,
                                .disabled = ideas && guests == GUEST_LIMIT})) {
            scene_ask(scene, (Ask){ASK_CHOOSE, .option = CAFE_GUESTS, .value = guests});
            scene_ask(scene, (Ask){ASK_DEAL, .option = CAFE_IDEAS, .value = (int)ideas});
        }
    }
}

static void view(Scene *scene) {
    Ui *ui = scene->ui;
    Phrase title = phrase_join(tr("Levels and deals"), streak_in_words(scene).text);
    Column rows = dialog_begin(ui, scene->area, "levels", title.text, WIDTH);
    Rect foot = column_pin(&rows, ui_px(ui, FOOT));
    if (*scene->page == 0 && cafe_ideas(scene->state) && !scene->daily)
        *scene->page = 1 + (int)cafe_ideas(scene->state);
    last_days(scene, &rows);
    other_deals(scene, foot, rows.gap, (CafeIdeas)levels_list(scene, &rows, &cafe_levels));
    if (dialog_end(&rows) || command_pressed(ui, &cafe_commands[CAFE_KEY_LEVELS]))
        scene_ask(scene, (Ask){.kind = ASK_CLOSE});
}

const GameOverlay cafe_list = {"levels", view};
