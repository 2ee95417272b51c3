// The Records screen: the ten best of a mode with its averages and its progress, beside the modes
// that have been played.
#include "base/numbers.h"
#include "base/utf8.h"
#include "games/days.h"
#include "games/levels.h"
#include "shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 740, MODES_WIDTH = 170, CONTROL = 30, LINE = 18, ROW = 27, MODE_ROW = 40, GAP = 6 };

// What the table of a level shows of one record. Without stars, it is a run that was lost.
typedef struct {
    int steps, stars;
    const char *speed;
} LevelRun;

typedef struct {
    int game;
    Phrase *modes;
    int mode_count, mode;
    bool by_time, lists_modes; // `lists_modes` is for a dialog too narrow for both lists
    RecordTable table;
    bool shows_runs;
    LevelRun runs[RECORD_LIMIT];
    bool lists_all;
    PastGames latest, all; // `all` is loaded only while it is listed
    ListState list, mode_list, all_list;
    const Record *chosen; // a record of `table` to watch or race once this pass is over
    bool races, plays, opens_calendar;
} Page;

// The columns of one row.
typedef struct {
    Rect place, name, score, stars, par, time, date, race, watch;
} Columns;

static LevelRun read_run(App *app, const Game *game, const Record *record) {
    LevelRun run = {.speed = ""};
    Transcript transcript = {0};
    if (session_read_record(&app->session, game, record->id, &transcript)) {
        Standing end = transcript_standing(&transcript, game->rules, &app->session.items);
        run = (LevelRun){end.steps, end.stars, game->scoring->speed(&transcript.setup)};
    }
    transcript_free(&transcript);
    return run;
}

static void load(App *app, Page *page) {
    Category category = {games[page->game]->name, page->modes[page->mode].text};
    page->by_time &= games[page->game]->scoring->timed;
    records_load(app->session.store, category, page->by_time, &page->table);
    page->shows_runs = games[page->game]->scoring->speed && level_of_mode(category.mode);
    for (int i = 0; page->shows_runs && i < page->table.count; i++)
        page->runs[i] = read_run(app, games[page->game], &page->table.best[i]);
    finished_list_free(&page->latest);
    finished_list_free(&page->all);
    page->latest = finished_list(app->session.store, category, CHARTED_GAMES, true);
    if (page->lists_all)
        page->all = finished_list(app->session.store, category, INT32_MAX, false);
}

static void release(void *state) {
    Page *page = state;
    free(page->modes);
    finished_list_free(&page->latest);
    finished_list_free(&page->all);
}

static void turn_to_game(App *app, Page *page, int game) {
    Phrase mode = play_mode(&app->session.slots[game].play);
    release(page);
    *page = (Page){.game = game};
    page->modes = records_modes(app->session.store, (Category){games[game]->name, mode.text},
                                &page->mode_count);
    Phrase last = records_last_mode(app->session.store, games[game]->name);
    if (last.text[0] &&
        !finished_count(app->session.store, (Category){games[game]->name, mode.text}))
        mode = last; // rather than an empty table
    for (int i = 0; i < page->mode_count; i++)
        if (strcmp(page->modes[i].text, mode.text) == 0)
            page->mode = i;
    page->mode_list.first = page->mode - 4;
    load(app, page);
}

static void turn_to_mode(App *app, Page *page, int mode) {
    page->mode = mode;
    page->lists_modes = false;
    load(app, page);
}

static void tabs(App *app, Page *page, Rect row) {
    int count = 0;
    for (int game = 0; game < game_count; game++)
        count += games[game]->scoring != NULL;
    for (int game = 0, shown = 0; game < game_count; game++)
        if (games[game]->scoring &&
            button(app->ui, rect_column(row, shown++, count, ui_px(app->ui, GAP)),
                   (ButtonSpec){phrase("records.%s", games[game]->name).text,
                                tr(games[game]->title), .selected = game == page->game}))
            turn_to_game(app, page, game);
}

static void copy_all(App *app, const Page *page) {
    Category category = {games[page->game]->name, page->modes[page->mode].text};
    PastGames all = finished_list(app->session.store, category, INT32_MAX, false);
    if (all.partial) {
        app_tell(app, TRANSLATABLE("The save is busy. Try again in a moment."));
    } else {
        solves_write(&app->ui->copied, games[page->game]->scoring, &all);
        app_tell_good_news(app, TRANSLATABLE("Copied: paste it into a spreadsheet."));
    }
    finished_list_free(&all);
}

static void list_buttons(App *app, Page *page, Rect *row) {
    Ui *ui = app->ui;
    int gap = ui_px(ui, GAP);
    ButtonSpec copy = {.name = "records.copy",
                       .icon = "share",
                       .tooltip = tr("Copy every game of this mode"),
                       .quiet = true};
    if (button(ui, rect_cut_right(row, row->height, gap), copy))
        copy_all(app, page);
    ButtonSpec all = {.name = "records.all",
                      .label = tr("All"),
                      .tooltip = tr("Every game of this mode"),
                      .selected = page->lists_all};
    if (button(ui, rect_cut_right(row, button_width(ui, all), gap), all)) {
        page->lists_all = !page->lists_all;
        load(app, page);
    }
    ButtonSpec order = {
        .name = "records.by-time", .label = tr("By time"), .selected = page->by_time};
    if (games[page->game]->scoring->timed &&
        button(ui, rect_cut_right(row, button_width(ui, order), gap), order)) {
        page->by_time = !page->by_time;
        load(app, page);
    }
}

static bool has_games(const Page *page) {
    return page->table.played > 0 || page->table.count > 0;
}

static void mode_row(App *app, Page *page, Rect row, bool narrow) {
    Ui *ui = app->ui;
    Phrase title = games[page->game]->scoring->mode_title(page->modes[page->mode].text);
    int gap = ui_px(ui, GAP);
    if (page->mode_count == 1 && !has_games(page)) {
        label(ui, row, "records.mode", look_aligned(look_strong(ui), ALIGN_CENTER), title.text);
        return;
    }
    if (narrow &&
        button(ui, rect_cut_left(&row, row.height + gap, gap),
               (ButtonSpec){"records.modes", .icon = "menu", .tooltip = tr("The modes played"),
                            .selected = page->lists_modes}))
        page->lists_modes = !page->lists_modes;
    if (has_games(page))
        list_buttons(app, page, &row);
    int step = stepper(ui, row, "records.mode", title.text, page->mode == 0,
                       page->mode == page->mode_count - 1);
    if (step)
        turn_to_mode(app, page, page->mode + step);
}

static void mode_list(App *app, Page *page, Rect rect) {
    Ui *ui = app->ui;
    List rows = list(ui, rect, "records.modes.list", &page->mode_list, page->mode_count,
                     ui_px(ui, MODE_ROW));
    for (int i = rows.first; i < rows.end; i++) {
        Phrase title = games[page->game]->scoring->mode_title(page->modes[i].text);
        Rect row = list_row(&rows, i);
        Response response = ui_widget(
            ui, &(Widget){phrase("records.mode.%d", i).text, row, title.text,
                          .flags = WIDGET_MOUSE_ONLY | (i == page->mode ? WIDGET_SELECTED : 0),
                          .pointer = POINTER_HAND});
        if (response.hovered || i == page->mode)
            draw_box(ui, row, ui_px(ui, GAP),
                     response.hovered ? COLOR_CONTROL_HOVER : COLOR_CONTROL);
        draw_fitted(ui, rect_centered(row, row.width - 2 * ui_px(ui, GAP), row.height),
                    look_colored(look_small(ui), COLOR_TEXT), title.text);
        if (response.fired ||
            (rows.focused && i == page->mode_list.selected && ui_key(ui, KEY_ENTER, 0)))
            turn_to_mode(app, page, i);
    }
}

static Columns columns_of(const Ui *ui, const Page *page, Rect row) {
    int gap = ui_px(ui, GAP);
    Columns columns = {.place = rect_cut_left(&row, ui_px(ui, 22), gap)};
    columns.watch = rect_cut_right(&row, ui_px(ui, ROW), 0);
    if (games[page->game]->rules->tick_verb)
        columns.race = rect_cut_right(&row, ui_px(ui, ROW), 0);
    rect_cut_right(&row, 0, gap);
    columns.date = rect_cut_right(&row, ui_px(ui, 100), gap);
    columns.time = rect_cut_right(&row, ui_px(ui, 66), gap);
    if (page->table.best[0].par)
        columns.par = rect_cut_right(&row, ui_px(ui, 62), gap);
    if (page->shows_runs)
        columns.stars = rect_cut_right(&row, ui_px(ui, 48), gap);
    columns.score = rect_cut_right(&row, ui_px(ui, 48), gap);
    columns.name = row;
    return columns;
}

static void record_buttons(Ui *ui, Page *page, const Columns *columns, int index) {
    bool races = columns->race.width &&
                 button(ui, columns->race,
                        (ButtonSpec){phrase("record.%d.race", index).text, .icon = "flag",
                                     .tooltip = level_of_mode(page->modes[page->mode].text)
                                                    ? tr("Race")
                                                    : tr("Race its ghost, not ranked"),
                                     .quiet = true});
    bool watches = button(ui, columns->watch,
                          (ButtonSpec){phrase("record.%d.watch", index).text, .icon = "play",
                                       .tooltip = tr("Watch"), .quiet = true});
    if (races || watches) {
        page->chosen = &page->table.best[index];
        page->races = races;
    }
}

// The speed stands in the place of the time, which follows from it and the steps.
static void run_figures(Ui *ui, const Columns *columns, Look strong, LevelRun run, int index) {
    label(ui, columns->score, phrase("record.%d.score", index).text, strong,
          run.stars ? phrase("%d", run.steps).text : "—");
    readout(ui, columns->stars, phrase("record.%d.stars", index).text,
            stars_in_words(run.stars ? run.stars : LEVEL_NOT_DONE).text);
    draw_stars(ui, columns->stars, run.stars);
    label(ui, columns->time, phrase("record.%d.speed", index).text,
          look_aligned(look_small(ui), ALIGN_RIGHT), run.speed);
}

static void score_figures(Ui *ui, const Columns *columns, Look strong, const Page *page,
                          int index) {
    const Record *record = &page->table.best[index];
    Look small = look_aligned(look_small(ui), ALIGN_RIGHT);
    label(ui, columns->score, phrase("record.%d.score", index).text, page->by_time ? small : strong,
          phrase("%d", record->score).text);
    if (record->par)
        label(ui, columns->par, phrase("record.%d.par", index).text, small,
              phrase("%+d", record->score - record->par).text);
    label(ui, columns->time, phrase("record.%d.time", index).text, page->by_time ? strong : small,
          phrase_hundredths(record->elapsed).text);
}

static void record_row(App *app, Page *page, Rect row, int index) {
    Ui *ui = app->ui;
    Record *record = &page->table.best[index];
    Columns columns = columns_of(ui, page, row);
    Look small = look_aligned(look_small(ui), ALIGN_RIGHT);
    Look strong =
        look_colored(look_aligned(look_strong(ui), ALIGN_RIGHT), index ? COLOR_TEXT : COLOR_GOLD);
    draw_text(ui, columns.place, small, phrase("%d", index + 1).text);
    ui->caption = tr("Name");
    FieldEvent name = field(ui, columns.name,
                            (FieldSpec){phrase("record.%d.name", index).text, record->name,
                                        RECORD_NAME_LIMIT, true, true});
    ui->caption = NULL;
    if (name.changed) {
        utf8_copy(record->name, sizeof record->name, name.changed);
        session_rename_record(&app->session, record->id, record->name);
    }
    if (page->shows_runs)
        run_figures(ui, &columns, strong, page->runs[index], index);
    else
        score_figures(ui, &columns, strong, page, index);
    draw_text(ui, columns.date, small, saved_date_in_words(record->date).text);
    record_buttons(ui, page, &columns, index);
}

static void invitation(Ui *ui, Page *page, Rect area) {
    Rect foot = rect_cut_bottom(&area, ui_px(ui, THEME_BUTTON), 0);
    empty_state(ui, area, "records.empty", games[page->game]->card,
                has_games(page) ? tr("A record needs a ranked game: no help, retry or chosen seed.")
                                : tr("No records here yet. Finish a game to set the first."));
    page->plays = button(ui, rect_centered(foot, ui_px(ui, 200), foot.height),
                         (ButtonSpec){"records.play", tr("Play"), .primary = true});
}

static void ten_best(App *app, Page *page, Rect area) {
    Ui *ui = app->ui;
    Look right = look_aligned(look_small(ui), ALIGN_RIGHT);
    Rect titles = rect_cut_top(&area, ui_px(ui, LINE), 0);
    List rows = list(ui, area, "records.list", &page->list, page->table.count, ui_px(ui, ROW));
    Columns columns = columns_of(ui, page, list_heading(&rows, titles));
    draw_text(ui, rect_moved(columns.name, ui_px(ui, THEME_GAP), 0), look_small(ui), tr("Name"));
    draw_text(ui, columns.score, right,
              page->shows_runs ? tr("Steps") : tr(games[page->game]->scoring->title));
    draw_text(ui, columns.par, right, tr("Over par"));
    draw_text(ui, columns.time, right, page->shows_runs ? tr("Speed") : tr("Time"));
    draw_text(ui, columns.date, right, tr("Date"));
    for (int i = rows.first; i < rows.end; i++)
        record_row(app, page, list_row(&rows, i), i);
}

// The list of modes stands beside the games or, in a narrow dialog, in their place.
static void body(App *app, Page *page, Column *rows, bool modes_beside) {
    Ui *ui = app->ui;
    int least_lines = modes_beside || page->table.count == 0 ? 7 : 3;
    int lines = int_clamp(int_max(page->table.count, page->all.count), least_lines, RECORD_LIMIT);
    Rect area = column_flex(rows, LINE + 3 * ROW + 10, LINE + lines * (ROW + 1) + 10);
    if (modes_beside)
        mode_list(app, page, rect_cut_left(&area, ui_px(ui, MODES_WIDTH), ui_px(ui, GAP)));

    if (page->lists_modes && !modes_beside)
        mode_list(app, page, area);
    else if (page->all.count > 0)
        solves_list(ui, area, games[page->game]->scoring, &page->all, &page->all_list);
    else if (page->table.count > 0)
        ten_best(app, page, area);
    else
        invitation(ui, page, area);
}

// Deals that differ make no curve, so a game with a streak has its calendar in place of the chart.
static void summary(App *app, Page *page, Column *rows) {
    Ui *ui = app->ui;
    const RecordTable *shown = &page->table;
    // A chart of scores says nothing where they go by a par, or by steps.
    bool has_chart =
        !games[page->game]->scoring->ranks_every_try && !page->shows_runs && page->latest.count > 1;
    Rect rect = column_row(rows, 4 * LINE);
    Rect right = rect_cut_right(&rect, rect.width / 2, ui_px(ui, GAP));
    if (has_chart)
        solves_chart(ui, right, &page->latest, page->by_time);
    else
        page->opens_calendar = calendar_glance(app, page->game, right);
    label(ui, rect_cut_top(&rect, ui_px(ui, LINE), 0), "records.played", look_small(ui),
          phrase(tr("Games played: %d"), shown->played).text);
    for (int i = 0; i < AVERAGE_KINDS && games[page->game]->scoring->timed; i++) {
        Average average = shown->bests.averages[i];
        if (average.games)
            label(ui, rect_cut_top(&rect, ui_px(ui, LINE), 0),
                  phrase("records.ao%d", average.games).text, look_small(ui),
                  average_text(average).text);
    }
}

static void watch(App *app, const Page *page, const Record *record, const Transcript *transcript) {
    GameSlot *slot = &app->session.slots[page->game];
    Scene scene = app_scene(app, slot);
    scene.transcript = transcript;
    scene.unranked = NULL;
    scene.bests = page->table.bests;
    scene.elapsed = record->elapsed;
    scene.daily = record->daily;
    replay_show(app, slot->game, &scene);
}

static void open_chosen_record(App *app, Page *page) {
    GameSlot *slot = &app->session.slots[page->game];
    const Record *record = page->chosen;
    Transcript transcript = {0};
    page->chosen = NULL;
    if (!session_read_record(&app->session, slot->game, record->id, &transcript)) {
        app_tell(app, TRANSLATABLE("The moves of this record are not valid."));
    } else if (page->races) {
        app_enter(app, page->game);
        session_start_race(&app->session, slot, &transcript);
    } else {
        watch(app, page, record, &transcript);
    }
    transcript_free(&transcript);
}

static void load_what_was_locked(App *app, Page *page) {
    if ((page->latest.partial || page->all.partial) && !store_is_unreadable(app->session.store))
        load(app, page);
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    Page *page = state;
    load_what_was_locked(app, page);
    bool has_modes = page->mode_count > 1;
    Column rows =
        dialog_begin(ui, area, "records", tr("Records"), has_modes ? WIDTH : WIDTH - MODES_WIDTH);
    bool modes_beside = has_modes && rows.rect.width > ui_px(ui, WIDTH - 60);
    focus_start_at(ui, "dialog.close");
    tabs(app, page, column_row(&rows, CONTROL));
    mode_row(app, page, column_row(&rows, CONTROL), has_modes && !modes_beside);
    body(app, page, &rows, modes_beside);
    summary(app, page, &rows);
    if (dialog_end(&rows))
        app_close_overlay(app);
    else if (page->opens_calendar)
        calendar_show(app, page->game);
    else if (page->plays)
        app_continue_or_start(app, page->game);
    else if (page->chosen)
        open_chosen_record(app, page);
}

void records_show(App *app, int game) {
    static const Overlay records = {
        .name = "records",
        .state_size = sizeof(Page),
        .view = view,
        .is_screen = true,
        .release = release,
    };
    for (int i = 0; !games[game]->scoring && i < game_count; i++)
        game = i;
    turn_to_game(app, app_show(app, &records), game);
}
