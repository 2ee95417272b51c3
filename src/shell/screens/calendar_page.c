// A game's calendar: a month of its daily games, each of which can be opened.
#include "base/calendar.h"
#include "games/days.h"
#include "shell/screens/screens.h"

enum { WIDTH = 700, WEEKDAYS = 7, MOST_WEEKS = 6, GAP = 4, LINE = 16 };
enum { FIGURES = 42, KIND_LEAST = 16, KIND_MOST = 54, DAY_LEAST = 30, DAY_MOST = 56 };

// In a window of this height, the rows of the days and of the kinds never shrink below these.
enum { ROOMY = 470, DAY_ROOMY = 38, KIND_ROOMY = 42 };

typedef struct {
    int game;
    int month; // counted from January of the year 0
} CalendarPage;

static int month_of(int date) {
    return date / 10000 * 12 + date / 100 % 100 - 1;
}

static int first_day_of(int month) {
    return month / 12 * 10000 + (month % 12 + 1) * 100 + 1;
}

static Phrase month_title(int month) {
    static const char *const names[] = {
        TRANSLATABLE("January"), TRANSLATABLE("February"), TRANSLATABLE("March"),
        TRANSLATABLE("April"),   TRANSLATABLE("May"),      TRANSLATABLE("June"),
        TRANSLATABLE("July"),    TRANSLATABLE("August"),   TRANSLATABLE("September"),
        TRANSLATABLE("October"), TRANSLATABLE("November"), TRANSLATABLE("December")};
    return phrase("%s %d", tr(names[month % 12]), month / 12);
}

static void figures(const Scene *scene, Rect row) {
    Ui *ui = scene->ui;
    int streak = progress_streak(scene->progress, scene->today);
    const Week *week = scene->game->scoring->week;
    bool has_par = week && week->stars;
    int days = has_par ? progress_days_at_par(scene->progress) : scene->progress->day_count;
    const struct {
        const char *name, *caption;
        int value;
    } all[] = {
        {"calendar.streak", tr_plural("day in a row", "days in a row", streak), streak},
        {"calendar.best", tr("best streak"), progress_best_streak(scene->progress)},
        {has_par ? "calendar.par" : "calendar.days",
         has_par ? tr_plural("day at par", "days at par", days)
                 : tr_plural("day played", "days played", days),
         days},
    };
    for (int i = 0; i < COUNT(all); i++) {
        Rect place = rect_column(row, i, COUNT(all), ui_px(ui, GAP));
        Phrase number = phrase("%d", all[i].value);
        ui->caption = all[i].caption;
        readout(ui, place, all[i].name, number.text);
        ui->caption = NULL;
        ui_announce(ui, phrase("%s %s.", number.text, all[i].caption).text);
        draw_figure(ui, place, number.text, all[i].caption,
                    i == 0 && streak ? COLOR_GOLD : COLOR_TEXT);
    }
}

static void month_and_figures(const Scene *scene, CalendarPage *page, Column *rows) {
    Ui *ui = scene->ui;
    Rect row = column_row(rows, FIGURES);
    bool is_narrow =
        row.width < ui_px(ui, (double)WIDTH * 0.75) && ui->size.height > ui->size.width;
    Rect month = is_narrow ? column_row(rows, THEME_BUTTON)
                           : rect_cut_left(&row, row.width * 2 / 5, ui_px(ui, GAP));
    page->month +=
        stepper(ui, rect_centered(month, month.width, ui_px(ui, THEME_ROW + 2)), "calendar.month",
                month_title(page->month).text, page->month <= month_of(FIRST_DAY),
                page->month >= month_of(scene->today));
    ui_announce(ui, month_title(page->month).text);
    figures(scene, row);
}

static void weekdays(Ui *ui, Rect row) {
    for (int i = 0; i < WEEKDAYS; i++)
        draw_text(ui, rect_column(row, i, WEEKDAYS, ui_px(ui, GAP)),
                  look_aligned(look_strong(ui), ALIGN_CENTER), weekday_name(i));
}

// Shows the kinds of the week that begins on that Monday. Before there are any, it says when they
// come.
static void kinds(const Scene *scene, Rect row, int monday) {
    Ui *ui = scene->ui;
    const Week *week = scene->game->scoring->week;
    Look look = look_aligned(look_small(ui), ALIGN_CENTER);
    if (monday < week->since) {
        label(ui, row, "calendar.since", look,
              phrase(tr("From %s, each day has a kind of its own."),
                     date_in_words(week->since, scene->today).text)
                  .text);
        return;
    }
    for (int i = 0; i < WEEKDAYS; i++) {
        Rect place = rect_column(row, i, WEEKDAYS, ui_px(ui, GAP));
        Setup setup = game_daily_setup(scene->game, calendar_days_before(monday, -i));
        label(ui, rect_cut_bottom(&place, ui_px(ui, LINE), 0), phrase("calendar.kind.%d", i).text,
              look, tr(week->days[i].title));
        if (place.height >= ui_px(ui, LINE) && week->sketch)
            week->sketch(ui, rect_square(place), &setup);
        else if (place.height >= ui_px(ui, LINE))
            draw_picture(ui, rect_square(place), week->days[i].picture, 1);
    }
}

// Returns the Monday over whose week the kinds stand: the month's first, or the one on which they
// begin.
static int monday_under_kinds(const Week *week, int month) {
    int first = first_day_of(month);
    return month_of(week->since) == month ? week->since
                                          : calendar_days_before(first, calendar_weekday(first));
}

// Shows the days of a month, and returns the date that was pressed, or 0. Every month has six rows,
// so that nothing moves.
static int days_of_month(const Days *days, int month, Column *rows) {
    const Scene *scene = days->scene;
    Ui *ui = scene->ui;
    int first = first_day_of(month);
    const Week *week = scene->game->scoring->week;
    bool is_roomy = ui->size.height >= ui_px(ui, ROOMY);
    int chosen = 0;
    Rect row = {0};
    for (int i = 0; i < MOST_WEEKS * WEEKDAYS; i++) {
        int date = calendar_days_before(first, calendar_weekday(first) - i);
        if (week && date == monday_under_kinds(week, month))
            kinds(scene, column_flex(rows, is_roomy ? KIND_ROOMY : KIND_LEAST, KIND_MOST), date);
        if (i % WEEKDAYS == 0)
            row = column_flex(rows, is_roomy ? DAY_ROOMY : DAY_LEAST, DAY_MOST);
        Rect place = rect_column(row, i % WEEKDAYS, WEEKDAYS, ui_px(ui, GAP));
        Phrase number = date == scene->today ? phrase("%s", tr("Today")) : phrase("%d", date % 100);
        if (month_of(date) != month)
            continue;
        if (!day_is_open(date, scene->today))
            draw_text(ui, place,
                      look_aligned(look_colored(look_body(ui), COLOR_TEXT_DISABLED), ALIGN_CENTER),
                      number.text);
        else if (day_card(days, date, place, phrase("day.%d", date).text, number.text))
            chosen = date;
    }
    return chosen;
}

// The arrows go by the calendar, and stop at the last day that is open. Only Up leaves the days.
static void step_through_days(const Scene *scene, int month) {
    static const int steps[] = {-WEEKDAYS, 1, WEEKDAYS, -1}; // clockwise from up
    Ui *ui = scene->ui;
    const Input *key = ui_pending_key(ui);
    if (!key || key->key < KEY_UP || key->key > KEY_LEFT)
        return;
    for (int date = first_day_of(month); month_of(date) == month;
         date = calendar_days_before(date, -1)) {
        if (focus_current(ui) != ui_id(phrase("day.%d", date).text))
            continue;
        int next = calendar_days_before(date, -steps[key->key - KEY_UP]);
        bool is_there = month_of(next) == month && day_is_open(next, scene->today);
        if (!is_there && key->key == KEY_UP)
            return;
        focus_move_to(ui, ui_id(phrase("day.%d", is_there ? next : date).text));
        ui->focus_shown = true;
        ui_use_key(ui);
        return;
    }
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    CalendarPage *page = state;
    Scene scene = app_scene(app, &app->session.slots[page->game]);
    Column rows = dialog_begin(ui, area, "calendar", tr("Calendar"), WIDTH);
    rows.gap = ui_px(ui, GAP);
    bool is_this_month = page->month == month_of(scene.today);
    focus_start_at(ui, is_this_month ? phrase("day.%d", scene.today).text : "dialog.close");
    month_and_figures(&scene, page, &rows);
    weekdays(ui, column_row(&rows, LINE + 2));
    Days days = days_of(&scene);
    int chosen = days_of_month(&days, page->month, &rows);
    step_through_days(&scene, page->month);
    days_mending_row(&days, &rows, "calendar.mend", look_body(ui));
    if (dialog_end(&rows))
        app_close_overlay(app);
    else if (chosen)
        app_open_day(app, page->game, chosen);
}

void calendar_show(App *app, int game) {
    static const Overlay overlay = {"calendar", sizeof(CalendarPage), .view = view};
    *(CalendarPage *)app_show(app, &overlay) = (CalendarPage){game, month_of(calendar_today())};
}

bool calendar_glance(App *app, int game, Rect rect) {
    enum { WEEKS = 4 };
    Ui *ui = app->ui;
    Scene scene = app_scene(app, &app->session.slots[game]);
    Phrase streak = streak_in_words(&scene);
    Response response = card(ui, (Widget){.name = phrase("%s.calendar", games[game]->name).text,
                                          .rect = rect,
                                          .text = phrase_join(tr("Calendar"), streak.text).text});
    Rect inside = rect_inset(rect, ui_px(ui, 2 * GAP));
    Rect room = rect_cut_left(&inside, inside.height * WEEKDAYS / WEEKS, ui_px(ui, THEME_GAP));
    Grid grid = grid_fit(room, WEEKDAYS, WEEKS, (Size){1, 1}, ui_px(ui, 2));
    int todays_cell = (WEEKS - 1) * WEEKDAYS + calendar_weekday(scene.today);
    for (int cell = 0; cell <= todays_cell; cell++) {
        Day day =
            progress_day(scene.progress, calendar_days_before(scene.today, todays_cell - cell));
        Color color = day_stars(games[game], day) == MOST_STARS ? COLOR_GOLD : COLOR_LEAF;
        draw_box(ui, grid_cell_at(&grid, cell), ui_px(ui, 3), day.finished ? color : COLOR_EDGE);
    }
    if (streak.text[0])
        draw_text(ui, rect_cut_bottom(&inside, inside.height / 2, 0), look_small(ui), streak.text);
    draw_text(ui, inside, look_strong(ui), tr("Calendar"));
    return response.fired;
}
